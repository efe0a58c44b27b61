package halflight.io;

import halflight.scene.Clip;
import halflight.scene.Node;
import halflight.scene.Scene;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;

/** Poses a scene by one of its clips, as the glTF specification plays them. */
public final class ClipPlayer {
  private ClipPlayer() {}

  /** A scene whose own pose is the clip's at that time. */
  public static Scene posed(Scene scene, int clip, double seconds) {
    List<Node> nodes = new ArrayList<>(scene.nodes());
    for (Clip.Channel channel : scene.clips().get(clip).channels()) {
      Node node = nodes.get(channel.node());
      Transform old = node.transform();
      double[] value = value(channel, seconds);
      Clip.Property property = channel.property();
      nodes.set(
          channel.node(),
          new Node(
              node.name(),
              node.parent(),
              new Transform(
                  property == Clip.Property.TRANSLATION ? value : old.translation(),
                  property == Clip.Property.ROTATION ? value : old.rotation(),
                  property == Clip.Property.SCALE ? value : old.scale(),
                  old.matrix()),
              node.isVisible(),
              node.geometry(),
              node.skin(),
              property == Clip.Property.MORPH_WEIGHTS ? value : node.morphWeights(),
              node.instances()));
    }
    return new Scene(
        nodes, scene.materials(), scene.skins(), List.of(), scene.warnings(), scene.look());
  }

  static double[] value(Clip.Channel channel, double seconds) {
    int key = 0;
    while (key + 1 < channel.times().count && channel.times().get(key + 1, 0) <= seconds) {
      key++;
    }
    double start = channel.times().get(key, 0);
    boolean isCubic = channel.interpolation() == Clip.Interpolation.CUBIC;
    double[] from = element(channel, isCubic ? 3 * key + 1 : key);
    if (key + 1 == channel.times().count
        || seconds <= start
        || channel.interpolation() == Clip.Interpolation.STEP) {
      return from;
    }
    double span = channel.times().get(key + 1, 0) - start;
    double t = (seconds - start) / span;
    double[] to = element(channel, isCubic ? 3 * key + 4 : key + 1);
    if (!isCubic && channel.property() == Clip.Property.ROTATION) {
      Quaterniond q = quaternion(from).slerp(quaternion(to), t);
      return new double[] {q.x, q.y, q.z, q.w};
    }
    for (int i = 0; i < from.length; i++) {
      from[i] += (to[i] - from[i]) * (isCubic ? t * t * (3 - 2 * t) : t);
      if (isCubic) {
        double out = element(channel, 3 * key + 2)[i];
        double in = element(channel, 3 * key + 3)[i];
        from[i] += span * t * (1 - t) * ((1 - t) * out - t * in);
      }
    }
    return from;
  }

  private static double[] element(Clip.Channel channel, int number) {
    int elements =
        channel.times().count * (channel.interpolation() == Clip.Interpolation.CUBIC ? 3 : 1);
    boolean isRun = channel.property() == Clip.Property.MORPH_WEIGHTS;
    double[] value = new double[isRun ? channel.values().count / elements : channel.values().width];
    for (int i = 0; i < value.length; i++) {
      value[i] = channel.values().get(isRun ? number * value.length + i : number, isRun ? 0 : i);
    }
    return value;
  }

  private static Quaterniond quaternion(double[] q) {
    return new Quaterniond(q[0], q[1], q[2], q[3]);
  }
}
