package halflight.export.model;

import halflight.export.mesh.Piece;
import halflight.scene.Primitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A piece's joints and weights as glTF wants them: each joint once, with weights that add up to 1.
 * The heaviest come first, since many engines read only four.
 */
final class Influences {
  private final List<float[]> joints = new ArrayList<>();
  private final List<float[]> weights = new ArrayList<>();

  /** The most that any vertex has. */
  private int most = 1;

  Influences(Piece piece) {
    while (piece.has(Primitive.JOINTS + joints.size())
        && piece.has(Primitive.WEIGHTS + joints.size())) {
      weights.add(piece.floats(Primitive.WEIGHTS + joints.size(), 4));
      joints.add(piece.floats(Primitive.JOINTS + joints.size(), 4));
    }
    float[] ownJoints = new float[4 * joints.size()];
    float[] ownWeights = new float[ownJoints.length];
    for (int vertex = 0; vertex < piece.count(); vertex++) {
      tidy(vertex, ownJoints, ownWeights);
    }
  }

  static boolean areIn(Primitive primitive) {
    return primitive.attributes().containsKey(Primitive.JOINTS + 0)
        && primitive.attributes().containsKey(Primitive.WEIGHTS + 0);
  }

  void addTo(Map<String, Object> attributes, Accessors accessors) {
    for (int set = 0; 4 * set < most; set++) {
      float[] numbers = joints.get(set);
      short[] shorts = new short[numbers.length];
      for (int i = 0; i < shorts.length; i++) {
        shorts[i] = (short) (int) numbers[i];
      }
      attributes.put(Primitive.JOINTS + set, accessors.joints(shorts));
      attributes.put(Primitive.WEIGHTS + set, accessors.attribute(weights.get(set), 4));
    }
  }

  /** As in the viewer, a vertex with no weight follows the first joint. */
  private void tidy(int vertex, float[] ownJoints, float[] ownWeights) {
    int count = 0;
    double total = 0;
    for (int i = 0; i < ownJoints.length; i++) {
      float joint = joints.get(i >> 2)[4 * vertex + (i & 3)];
      float weight = weights.get(i >> 2)[4 * vertex + (i & 3)];
      if (weight > 0) {
        total += weight;
        int at = 0;
        while (at < count && ownJoints[at] != joint) {
          at++;
        }
        weight += at < count ? ownWeights[at] : 0;
        count = Math.max(count, at + 1);
        for (; at > 0 && ownWeights[at - 1] < weight; at--) {
          ownJoints[at] = ownJoints[at - 1];
          ownWeights[at] = ownWeights[at - 1];
        }
        ownJoints[at] = joint;
        ownWeights[at] = weight;
      }
    }
    most = Math.max(most, count);
    for (int i = 0; i < ownJoints.length; i++) {
      joints.get(i >> 2)[4 * vertex + (i & 3)] = i < count ? ownJoints[i] : 0;
      weights.get(i >> 2)[4 * vertex + (i & 3)] =
          i < count ? (float) (ownWeights[i] / total) : i == 0 ? 1 : 0;
    }
  }
}
