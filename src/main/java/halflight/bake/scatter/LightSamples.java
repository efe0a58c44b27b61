package halflight.bake.scatter;

import halflight.bake.scatter.PatchLevel.Patch;
import halflight.mesh.Mesh;
import halflight.scene.geometry.Vectors;
import java.util.Arrays;

/**
 * Where the viewer samples the light. Each of the finest patches has a row for the light that lands
 * on it, and then one for that of a lamp inside the body.
 *
 * <p>A row starts with a texel of its own: the mean direction of the sky that the patch sees, and
 * its share; or the medium's decay. Three texels follow for each sample: its position, its normal,
 * and the position and number of the vertex that it moves with.
 */
final class LightSamples {
  private static final int MOST_SAMPLES = 4;

  private LightSamples() {}

  static SparseMatrix of(Body body, PatchTree tree, float[] blocked, Mesh mesh) {
    int count = tree.finest.size();
    SparseMatrix rows = new SparseMatrix(2 * count);
    for (int row = 0; row < count; row++) {
      Patch patch = tree.finest.get(row);
      // All of Lambert's directions sum to two thirds of the normal. Taking away those that are
      // blocked leaves no noise on an open surface.
      float[] sky = new float[3];
      Vectors.add(sky, 0, patch.normal, 0, 3, 2.0 / 3 * patch.points);
      Vectors.add(sky, 0, blocked, 4 * row, 3, -1);
      rows.append(row, Vectors.normalizeAll(sky, 1), 1 - blocked[4 * row + 3] / patch.points);
      double[] decay = patch.medium.decay();
      rows.append(
          count + row, new float[] {(float) decay[0], (float) decay[1], (float) decay[2]}, 0);
    }
    int[] taken = new int[count];
    for (int round = 0; round < PatchTree.ROUNDS; round++) {
      body.spread(
          round,
          (point, number) -> {
            int row = tree.levels[0].find(point);
            Patch patch = tree.finest.get(row);
            // A sliver counts for little, so it gets fewer samples.
            if (taken[row] < MOST_SAMPLES && taken[row] * PatchTree.ROUNDS < patch.points) {
              int vertex = body.anchorOf(point);
              float[] anchor = Arrays.copyOfRange(mesh.positions(), 3 * vertex, 3 * vertex + 3);
              rows.append(row, point.position, 0);
              rows.append(row, body.shadingNormal(point, mesh.normals()), 0);
              rows.append(row, anchor, vertex);
              if (taken[row]++ == 0) {
                rows.append(count + row, patch.center, 0);
                rows.append(count + row, patch.normal, 0);
                rows.append(count + row, anchor, vertex);
              }
            }
          });
    }
    return rows;
  }
}
