package halflight.shading.reference;

import halflight.mesh.Mesh;
import halflight.scene.geometry.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Closed, flat-shaded solids of few triangles, in model space. */
public final class Prisms {
  private Prisms() {}

  /**
   * A thick block with a thin fin, and an arm that overhangs: it has shadows, hollows and edges.
   */
  public static Mesh bracket() {
    double[] outline = {0, 0, 10, 0, 10, 7, 9.5, 7, 9.5, 3.5, 3, 3.5, 3, 8, 7.5, 8, 7.5, 9, 0, 9};
    int[] cap = {0, 1, 4, 1, 2, 3, 1, 3, 4, 0, 4, 5, 0, 5, 9, 5, 6, 9, 6, 7, 8, 6, 8, 9};
    return extruded(outline, cap, 10, 9, 5);
  }

  public static Mesh cube() {
    return extruded(new double[] {0, 0, 1, 0, 1, 1, 0, 1}, new int[] {0, 1, 2, 0, 2, 3}, 1, 1, 1);
  }

  /** The outline runs counter-clockwise, and {@code cap} lists its triangles. */
  private static Mesh extruded(double[] outline, int[] cap, double... size) {
    int count = outline.length / 2;
    // Twice a point of the outline, plus one at the back.
    List<Integer> corners = new ArrayList<>();
    for (int i = 0; i < cap.length; i += 3) {
      corners.addAll(List.of(2 * cap[i], 2 * cap[i + 1], 2 * cap[i + 2]));
      corners.addAll(List.of(2 * cap[i] + 1, 2 * cap[i + 2] + 1, 2 * cap[i + 1] + 1));
    }
    for (int a = 0; a < 2 * count; a += 2) {
      int b = (a + 2) % (2 * count);
      corners.addAll(List.of(a, a + 1, b + 1, a, b + 1, b));
    }
    double scale = 2 / GlslBuiltins.length(Vec3.of(size));
    float[] positions = new float[3 * corners.size()];
    for (int i = 0; i < positions.length; i++) {
      int corner = corners.get(i / 3);
      double place = i % 3 < 2 ? outline[corner / 2 * 2 + i % 3] : size[2] * (1 - corner % 2);
      positions[i] = (float) (scale * (place - size[i % 3] / 2));
    }
    float[] normals = new float[positions.length];
    for (int at = 0; at < normals.length; at += 3) {
      Vectors.cross(positions, at / 9 * 9, at / 9 * 9 + 3, at / 9 * 9 + 6, normals, at);
    }
    Vectors.normalizeAll(normals, corners.size());
    return new Mesh(
        positions,
        normals,
        new float[0],
        new byte[0],
        new byte[0],
        IntStream.range(0, corners.size()).toArray());
  }
}
