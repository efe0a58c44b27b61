package halflight.bake;

import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.Texture;
import halflight.scene.geometry.Normals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Builds models of known shape from grids, each grid a part with vertices of its own. */
final class Shapes {
  interface Grid {
    Vector3d at(double u, double v);
  }

  private final List<Vector3d> points = new ArrayList<>();
  private final List<Double> uvs = new ArrayList<>();
  private final List<Integer> indices = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private int wrap = Texture.REPEAT;
  private double uvScale = 1;

  /** Later grids have UVs from 0 to {@code scale}, with this wrap mode. */
  Shapes mapped(double scale, int wrapMode) {
    uvScale = scale;
    wrap = wrapMode;
    return this;
  }

  /** Faces the way of du × dv. */
  Shapes grid(int cells, Grid grid) {
    Map<String, Texture> maps = Map.of("color", new Texture("", new byte[0], wrap, wrap));
    Material material = new Material(new float[] {1, 1, 1, 1}, 0, 1, 1, 0.5f, false, maps);
    parts.add(new Part("part " + parts.size(), indices.size(), cells * cells * 6, material));
    for (int j = 0; j <= cells; j++) {
      for (int i = 0; i <= cells; i++) {
        int a = points.size();
        int above = a + cells + 1;
        if (i < cells && j < cells) {
          indices.addAll(List.of(a, a + 1, above + 1, a, above + 1, above));
        }
        points.add(grid.at((double) i / cells, (double) j / cells));
        uvs.addAll(List.of(uvScale * i / cells, uvScale * j / cells));
      }
    }
    return this;
  }

  /** A level square round the Y axis that faces up, or down if {@code half} is negative. */
  Shapes floor(int cells, double y, double half) {
    return grid(cells, (u, v) -> new Vector3d(Math.abs(half) * (2 * u - 1), y, half * (1 - 2 * v)));
  }

  /** Faces inward if the radius is negative. It is open below {@code reach} of the way down. */
  Shapes sphere(int cells, double y, double radius, double reach) {
    return grid(
        cells,
        (u, v) ->
            new Vector3d(0, 1, 0)
                .rotateX(Math.PI * u * reach)
                .rotateY(2 * Math.PI * v)
                .mul(radius)
                .add(0, y, 0));
  }

  Shapes box(int cells, double... half) {
    for (int face = 0; face < 6; face++) {
      int axis = face / 2;
      int side = face % 2 * 2 - 1;
      grid(
          cells,
          (u, v) ->
              new Vector3d()
                  .setComponent(axis, side)
                  .setComponent((axis + 1) % 3, side * (2 * u - 1))
                  .setComponent((axis + 2) % 3, 2 * v - 1)
                  .mul(half[0], half[1], half[2]));
    }
    return this;
  }

  Shapes flip(IntPredicate triangles) {
    IntStream.range(0, indices.size() / 3)
        .filter(triangles)
        .forEach(t -> indices.set(t * 3, indices.set(t * 3 + 1, indices.get(t * 3))));
    return this;
  }

  Model model() {
    float[] positions = new float[points.size() * 3];
    float[] coordinates = new float[uvs.size()];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (float) points.get(i / 3).get(i % 3);
    }
    for (int i = 0; i < coordinates.length; i++) {
      coordinates[i] = uvs.get(i).floatValue();
    }
    int[] corners = indices.stream().mapToInt(i -> i).toArray();
    float[] normals = Normals.smooth(positions, corners);
    Mesh mesh = new Mesh(positions, normals, coordinates, new byte[0], new byte[0], corners);
    return new Model(mesh, parts, Bake.NONE, new double[3], corners.length / 3, List.of());
  }
}
