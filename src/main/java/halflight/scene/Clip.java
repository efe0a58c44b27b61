package halflight.scene;

import java.util.List;

/** An animation: keyed values of nodes over time. It has at least one channel. */
public record Clip(String name, List<Channel> channels) {
  /** What a channel drives. A rotation is a quaternion, xyzw. */
  public enum Property {
    TRANSLATION,
    ROTATION,
    SCALE,
    MORPH_WEIGHTS
  }

  /** How a value goes from one key to the next. */
  public enum Interpolation {
    STEP,
    LINEAR,
    CUBIC
  }

  /**
   * The keys of one property of one node.
   *
   * @param node its index in the scene's nodes
   * @param times of the keys, in seconds; at least one
   * @param values one for each key, or with {@code CUBIC} three: the tangent in, the value, and the
   *     tangent out. A value of {@code MORPH_WEIGHTS} is a run of scalars, one for each target
   */
  public record Channel(
      int node,
      Property property,
      Interpolation interpolation,
      Attribute times,
      Attribute values) {}

  /** In seconds, from 0 to its last key. */
  public double duration() {
    double end = 0;
    for (Channel channel : channels) {
      end = Math.max(end, channel.times.get(channel.times.count - 1, 0));
    }
    return end;
  }
}
