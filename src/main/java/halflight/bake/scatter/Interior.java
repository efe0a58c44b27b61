package halflight.bake.scatter;

/**
 * Finds which of the lattice's nodes lie inside the body, where a lamp shines through the medium.
 */
final class Interior {
  /**
   * Keeps the lines off the edges of a regular mesh, where they would cross two triangles or none.
   */
  private static final double ASIDE = 0.0123;

  private Interior() {}

  /** 1 or 0 for each node. Lines along the three axes vote, since one may pass through a hole. */
  static float[] of(Body body, Lattice lattice) {
    float[] votes = new float[lattice.nodeCount()];
    int[] counts = lattice.counts();
    for (int axis = 0; axis < 3; axis++) {
      int[] node = new int[3];
      for (int line = 0; line < votes.length / counts[axis]; line++) {
        node[(axis + 1) % 3] = line % counts[(axis + 1) % 3];
        node[(axis + 2) % 3] = line / counts[(axis + 1) % 3];
        vote(body, lattice, node, axis, votes);
      }
    }
    for (int i = 0; i < votes.length; i++) {
      votes[i] = votes[i] >= 2 ? 1 : 0;
    }
    return votes;
  }

  /** A node is inside if more of the crossings before it went in than out. */
  private static void vote(Body body, Lattice lattice, int[] node, int axis, float[] votes) {
    double[] at = new double[3];
    node[axis] = 0;
    for (int i = 0; i < 3; i++) {
      at[i] = lattice.position(node[i] + ASIDE * (i + 1), i);
    }
    TriangleGrid grid = body.grid;
    int entered = 0;
    while (grid.cross(
        at[0], at[1], at[2], axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0, 3)) {
      at[axis] += grid.distance + 1e-5;
      for (; node[axis] < lattice.coordinate(at[axis], axis); node[axis]++) {
        votes[lattice.node(node[0], node[1], node[2])] += entered > 0 ? 1 : 0;
      }
      if (!body.mesh.isSheet()[grid.triangle]) {
        entered = Math.max(0, entered + (grid.isLeaving ? -1 : 1));
      }
    }
  }
}
