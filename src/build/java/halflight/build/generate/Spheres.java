package halflight.build.generate;

import halflight.mesh.Model;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3i;

/** Two spheres, each of radius 1/√3 once its box is scaled. */
public final class Spheres {
  private Spheres() {}

  /** With equirectangular UVs whose middle faces +Z. */
  public static Model uvSphere(int columns, int rows) {
    ModelBuilder model = new ModelBuilder();
    model.grid(
        columns,
        rows,
        (column, row) -> {
          double u = (double) column / columns;
          double v = 1 - (double) row / rows;
          Vector3d direction = direction(u, v);
          return new Vertex(direction).normal(direction).uv(u, v);
        });
    model.endPart("Sphere", GeneratedMaterials.solid(1, 1, 1, 0.5f));
    return model.model();
  }

  /** Where a point of an equirectangular map lies on the unit sphere. East of +Z is +X. */
  public static Vector3d direction(double u, double v) {
    double longitude = 2 * Math.PI * (u - 0.5);
    double ring = Math.sin(Math.PI * v);
    return new Vector3d(
        ring * Math.sin(longitude), Math.cos(Math.PI * v), ring * Math.cos(longitude));
  }

  /** A cube sphere with {@code cells} to a side, spaced so that the cells span equal angles. */
  public static Model globe(int cells) {
    ModelBuilder model = new ModelBuilder();
    Map<Vector3i, Integer> shared = new HashMap<>();
    for (int face = 0; face < 6; face++) {
      for (int cell = 0; cell < cells * cells; cell++) {
        int[] quad = new int[4];
        for (int k = 0; k < 4; k++) {
          Vector3i node =
              onCube(face, cell % cells + ((k + 1) / 2) % 2, cell / cells + k / 2, cells);
          quad[k] = shared.computeIfAbsent(node, n -> model.add(blownUp(n, cells)));
        }
        model.quad(quad[0], quad[1], quad[2], quad[3]);
      }
    }
    model.endPart("Ground", GeneratedMaterials.solid(1, 1, 1, 0.9f));
    return model.model();
  }

  private static Vector3i onCube(int face, int column, int row, int cells) {
    int axis = face % 3;
    boolean far = face < 3;
    return new Vector3i()
        .setComponent(axis, far ? cells : 0)
        .setComponent((axis + 1) % 3, far ? column : row)
        .setComponent((axis + 2) % 3, far ? row : column);
  }

  private static Vertex blownUp(Vector3i node, int cells) {
    Vector3d angles = new Vector3d(node).div(cells).sub(0.5, 0.5, 0.5).mul(Math.PI / 2);
    Vector3d direction =
        new Vector3d(Math.tan(angles.x), Math.tan(angles.y), Math.tan(angles.z)).normalize();
    return new Vertex(direction).normal(direction);
  }
}
