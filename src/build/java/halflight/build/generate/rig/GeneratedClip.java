package halflight.build.generate.rig;

import halflight.scene.Clip;
import halflight.scene.FloatAttribute;
import halflight.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A clip as functions of its seconds, by the names of joints and morph targets.
 *
 * @param turns degrees about X, Y and Z; the turn about Y is the outermost
 * @param moves from the joint's rest
 */
public record GeneratedClip(
    String name,
    double seconds,
    Map<String, DoubleFunction<Vector3d>> turns,
    Map<String, DoubleFunction<Vector3d>> moves,
    Map<String, DoubleFunction<Vector3d>> scales,
    Map<String, DoubleUnaryOperator> weights) {

  private static final int KEYS_A_SECOND = 20;

  /** A hundredth of a degree, in a quaternion. Rounded keys compress better. */
  private static final double STEPS = 16384;

  /** The first node has the morph targets. */
  Clip sampled(List<Node> nodes, List<String> morphs) {
    List<Clip.Channel> channels = new ArrayList<>();
    for (int i = 0; i < nodes.size(); i++) {
      String joint = nodes.get(i).name();
      Vector3d rest = new Vector3d(nodes.get(i).transform().translation());
      DoubleFunction<Vector3d> turn = turns.get(joint);
      DoubleFunction<Vector3d> move = moves.get(joint);
      DoubleFunction<Vector3d> scale = scales.get(joint);
      if (turn != null) {
        channels.add(channel(i, Clip.Property.ROTATION, t -> quaternion(turn.apply(t))));
      }
      if (move != null) {
        channels.add(channel(i, Clip.Property.TRANSLATION, t -> xyz(move.apply(t).add(rest))));
      }
      if (scale != null) {
        channels.add(channel(i, Clip.Property.SCALE, t -> xyz(scale.apply(t))));
      }
    }
    DoubleFunction<double[]> all =
        t ->
            morphs.stream()
                .mapToDouble(morph -> weights.getOrDefault(morph, any -> 0).applyAsDouble(t))
                .toArray();
    channels.add(channel(0, Clip.Property.MORPH_WEIGHTS, all));
    return new Clip(name, channels);
  }

  private Clip.Channel channel(int node, Clip.Property property, DoubleFunction<double[]> value) {
    int width = value.apply(0).length;
    float[] times = new float[(int) Math.round(seconds * KEYS_A_SECOND) + 1];
    float[] values = new float[width * times.length];
    for (int key = 0; key < times.length; key++) {
      times[key] = (float) key / KEYS_A_SECOND;
      double[] now = value.apply(times[key]);
      for (int i = 0; i < width; i++) {
        values[key * width + i] = (float) (Math.rint(now[i] * STEPS) / STEPS);
      }
    }
    return new Clip.Channel(
        node,
        property,
        Clip.Interpolation.LINEAR,
        new FloatAttribute(times, 1),
        new FloatAttribute(values, property == Clip.Property.MORPH_WEIGHTS ? 1 : width));
  }

  private static double[] quaternion(Vector3d degrees) {
    Vector3d radians = degrees.mul(Math.PI / 180);
    Quaterniond q = new Quaterniond().rotationYXZ(radians.y, radians.x, radians.z);
    return new double[] {q.x, q.y, q.z, q.w};
  }

  private static double[] xyz(Vector3d v) {
    return new double[] {v.x, v.y, v.z};
  }
}
