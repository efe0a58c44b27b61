package halflight.scene;

import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** Linear blend skinning of one primitive, on the CPU. */
public final class Skinning {
  private final List<Affine> matrices;
  private final List<Attribute> joints = new ArrayList<>();
  private final List<Attribute> weights = new ArrayList<>();
  private final Affine blended = new Affine();

  /** Takes a matrix for each joint. */
  Skinning(Primitive primitive, List<Affine> matrices) {
    this.matrices = matrices;
    while (true) {
      Attribute fourJoints = primitive.attributes().get(Primitive.JOINTS + joints.size());
      Attribute fourWeights = primitive.attributes().get(Primitive.WEIGHTS + joints.size());
      if (fourJoints == null || fourWeights == null) {
        break;
      }
      joints.add(fourJoints);
      weights.add(fourWeights);
    }
  }

  /**
   * The weighted mean of a vertex's joints, which the next call overwrites. With no weight at all,
   * a vertex follows the first joint.
   */
  public Affine blend(int vertex) {
    double[] sum = blended.m;
    for (int i = 0; i < 16; i++) {
      sum[i] = 0;
    }
    double total = 0;
    for (int influence = 0; influence < influences(); influence++) {
      double weight = weight(vertex, influence);
      if (weight > 0) {
        total += weight;
        double[] matrix = matrices.get(joint(vertex, influence)).m;
        for (int i = 0; i < 16; i++) {
          sum[i] += weight * matrix[i];
        }
      }
    }
    for (int i = 0; i < 16; i++) {
      sum[i] /= total;
    }
    return total > 0 ? blended : matrices.get(0);
  }

  /** How many each vertex has, counting those of no weight. */
  public int influences() {
    return 4 * joints.size();
  }

  public double weight(int vertex, int influence) {
    return weights.get(influence >> 2).get(vertex, influence & 3);
  }

  /** Its index among the skin's joints. */
  public int joint(int vertex, int influence) {
    double index = joints.get(influence >> 2).get(vertex, influence & 3);
    if (!(index >= 0 && index < matrices.size())) {
      throw new BadInputException("a joint is out of range of its skin's " + matrices.size());
    }
    return (int) index;
  }
}
