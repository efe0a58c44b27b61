package halflight.rig;

/**
 * What each vertex of a merged mesh follows. A vertex has a run of influences and a run of morph
 * offsets, of any length; each list of starts has one more entry than there are vertices.
 *
 * @param positions xyz, in the space that the joints' {@code inner} matrices take, and not morphed
 * @param normals the same
 * @param joints for each influence, its index in the rig's joints. Every vertex has at least one
 * @param weights for each influence; a vertex's add up to 1
 * @param morphs for each offset, its index in the rig's morphs
 * @param offsets {@link #OFFSET_STRIDE} for each: what it adds to the position, then to the normal
 */
public record RigVertices(
    float[] positions,
    float[] normals,
    int[] influenceStarts,
    int[] joints,
    float[] weights,
    int[] offsetStarts,
    int[] morphs,
    float[] offsets) {

  public static final int OFFSET_STRIDE = 6;

  public int count() {
    return positions.length / 3;
  }

  /** The joint that has the most say over a vertex. */
  int mainJoint(int vertex) {
    int main = influenceStarts[vertex];
    for (int i = main + 1; i < influenceStarts[vertex + 1]; i++) {
      main = weights[i] > weights[main] ? i : main;
    }
    return joints[main];
  }
}
