package halflight.bake.scatter;

import halflight.bake.scatter.PatchLevel.Patch;
import halflight.shading.reference.MathGlsl;

/**
 * Resamples the finest patches at the lattice's nodes, once for each facing. A pixel then finds its
 * light by position and normal, however fine or coarse the mesh is.
 */
final class NodeMatrix {
  /** A pixel hardly reads a facing that its normal has less of than this. */
  private static final double LEAST_FACING = 0.25;

  private static final int MOST_PATCHES = 7;

  private NodeMatrix() {}

  /** It has a row for each texel of the atlas. */
  static SparseMatrix of(PatchTree tree, int firstColumn) {
    Lattice lattice = tree.lattice;
    int[] counts = lattice.counts();
    int[] facings = facingsInUse(tree);
    SparseMatrix matrix = new SparseMatrix(lattice.atlasWidth() * lattice.atlasHeight());
    for (int node = 0; node < facings.length; node++) {
      if (facings[node] != 0) {
        int x = node % counts[0];
        int y = node / counts[0] % counts[1];
        int z = node / counts[0] / counts[1];
        float[] position = {
          (float) lattice.position(x, 0),
          (float) lattice.position(y, 1),
          (float) lattice.position(z, 2)
        };
        int count = tree.levels[0].gather(position);
        for (int facing = 0; facing < 6; facing++) {
          if (((facings[node] >> facing) & 1) == 1) {
            addRow(
                lattice.atlasTexel(x, y, z, facing),
                facing,
                tree.levels[0],
                count,
                firstColumn,
                matrix);
          }
        }
      }
    }
    return matrix;
  }

  /** For each node, a bit for each facing of the patches in the cells round it. */
  private static int[] facingsInUse(PatchTree tree) {
    Lattice lattice = tree.lattice;
    int[] facings = new int[lattice.nodeCount()];
    for (Patch patch : tree.finest) {
      int bits = 0;
      for (int facing = 0; facing < 6 && patch.bodyPoints > 0; facing++) {
        bits |= toward(patch, facing) > LEAST_FACING ? 1 << facing : 0;
      }
      int cell =
          lattice.node(
              (int) lattice.coordinate(patch.center[0], 0),
              (int) lattice.coordinate(patch.center[1], 1),
              (int) lattice.coordinate(patch.center[2], 2));
      for (int corner = 0; corner < 8; corner++) {
        facings[cell + lattice.node(corner & 1, (corner >> 1) & 1, corner >> 2)] |= bits;
      }
    }
    return facings;
  }

  private static void addRow(
      int row, int facing, PatchLevel level, int count, int firstColumn, SparseMatrix matrix) {
    double[] weights = new double[count];
    for (int i = 0; i < count; i++) {
      weights[i] =
          level.weights[i]
              * MathGlsl.ease(-0.1, 0.6, toward(level.patches.get(level.found[i]), facing));
    }
    PatchLevel.keepLargest(weights, count, MOST_PATCHES);
    for (int i = 0; i < count; i++) {
      if (weights[i] > 0) {
        matrix.add(row, firstColumn + level.found[i], weights[i]);
      }
    }
  }

  private static double toward(Patch patch, int facing) {
    return patch.normal[facing / 2] * (1 - facing % 2 * 2);
  }
}
