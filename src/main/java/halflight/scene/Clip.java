package halflight.scene;

import java.util.List;

/**
 * An animation: keyed values of nodes over time. It has at least one channel.
 *
 * @param duration in seconds, from 0
 */
public record Clip(String name, List<Channel> channels, double duration) {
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

  /** One that ends at its last key. */
  public Clip(String name, List<Channel> channels) {
    this(name, channels, lastKey(channels));
  }

  private static double lastKey(List<Channel> channels) {
    double end = 0;
    for (Channel channel : channels) {
      end = Math.max(end, channel.times.get(channel.times.count - 1, 0));
    }
    return end;
  }
}
