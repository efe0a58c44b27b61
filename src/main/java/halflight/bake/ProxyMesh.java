package halflight.bake;

import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.geometry.UnionFind;
import halflight.scene.geometry.Vectors;
import halflight.scene.geometry.Weld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A dense model with its small triangles collapsed, so that a bake's time and memory do not follow
 * the count. Vertices merge where edges join them within one cell of a grid: the two sides of a
 * thin wall stay apart, and large triangles stay as they are.
 */
final class ProxyMesh {
  /** A two-hundredth of the model's diagonal. */
  private static final double CELL = 0.01;

  /** The square of how far a merged vertex's values reach. */
  private static final double REACH = 1.5 * CELL * CELL;

  final Model model;
  private final float[] finePositions;

  /** For each fine vertex, the proxy's. */
  final int[] merged;

  ProxyMesh(Model fine) {
    finePositions = fine.mesh().positions();
    Weld weld = Weld.of(finePositions);
    merged = weld.points();
    int count = merge(fine.mesh().indices(), weld.count());
    float[] positions = new float[3 * count];
    float[] fineUvs = fine.mesh().uvs();
    float[] uvs = new float[fineUvs.length > 0 ? 2 * count : 0];
    int[] members = new int[count];
    for (int vertex : merged) {
      members[vertex]++;
    }
    for (int i = 0; i < merged.length; i++) {
      Vectors.add(positions, 3 * merged[i], finePositions, 3 * i, 3, 1.0 / members[merged[i]]);
      if (uvs.length > 0) {
        uvs[2 * merged[i]] = fineUvs[2 * i];
        uvs[2 * merged[i] + 1] = fineUvs[2 * i + 1];
      }
    }
    List<Part> parts = new ArrayList<>();
    int[] indices = survivors(fine, parts);
    Mesh mesh = Mesh.forRays(positions, uvs, indices);
    model = new Model(mesh, parts, Bake.NONE, fine.size(), indices.length / 3, fine.warnings());
  }

  /** Gives each fine vertex a blend of its proxy vertex's values and those of the neighbours. */
  Bake spread(Bake coarse) {
    int[] indices = model.mesh().indices();
    // The corners at each vertex, as linked lists of corners plus one.
    int[] last = new int[model.mesh().vertexCount()];
    int[] previous = new int[indices.length];
    for (int corner = 0; corner < indices.length; corner++) {
      previous[corner] = last[indices[corner]];
      last[indices[corner]] = corner + 1;
    }
    short[] values = new short[merged.length * Bake.STRIDE];
    double[] sums = new double[Bake.STRIDE];
    for (int i = 0; i < merged.length; i++) {
      double total = weigh(i, merged[i], coarse.values(), sums);
      for (int link = last[merged[i]]; link > 0; link = previous[link - 1]) {
        total += weigh(i, indices[link % 3 == 0 ? link - 3 : link], coarse.values(), sums);
      }
      for (int k = 0; k < Bake.STRIDE; k++) {
        values[i * Bake.STRIDE + k] = (short) (int) (sums[k] / total);
        sums[k] = 0;
      }
    }
    return new Bake(values);
  }

  /** Adds a proxy vertex's values by its nearness to a fine one, and returns the weight. */
  private double weigh(int fine, int vertex, short[] values, double[] sums) {
    double nearness = 1;
    for (int axis = 0; axis < 3; axis++) {
      double gap = finePositions[3 * fine + axis] - model.mesh().positions()[3 * vertex + axis];
      nearness -= gap * gap / REACH;
    }
    // A vertex's own proxy vertex always has some weight, so the total is never zero.
    double weight = nearness > 0 ? nearness * nearness : vertex == merged[fine] ? 1e-6 : 0;
    for (int k = 0; weight > 0 && k < Bake.STRIDE; k++) {
      sums[k] += weight * values[vertex * Bake.STRIDE + k];
    }
    return weight;
  }

  /** Turns {@link #merged} from welded points into the proxy's vertices, and counts those. */
  private int merge(int[] indices, int points) {
    int[] cells = new int[points];
    int[] parents = new int[points];
    for (int i = 0; i < merged.length; i++) {
      int cell = 0;
      for (int axis = 0; axis < 3; axis++) {
        cell = (cell << 8) | (int) ((finePositions[3 * i + axis] + 1.01) / CELL);
      }
      cells[merged[i]] = cell;
      parents[merged[i]] = merged[i];
    }
    for (int i = 0; i < indices.length; i++) {
      int a = merged[indices[i]];
      int b = merged[indices[i % 3 == 2 ? i - 2 : i + 1]];
      if (cells[a] == cells[b]) {
        UnionFind.join(parents, a, b);
      }
    }
    // A parent comes before its children, so it is numbered before they look it up.
    int count = 0;
    for (int point = 0; point < points; point++) {
      parents[point] = parents[point] == point ? count++ : parents[parents[point]];
    }
    for (int i = 0; i < merged.length; i++) {
      merged[i] = parents[merged[i]];
    }
    return count;
  }

  /**
   * The triangles that are not degenerate. The array is oversized, but untouched pages use no
   * memory.
   */
  private int[] survivors(Model fine, List<Part> parts) {
    int[] from = fine.mesh().indices();
    int[] to = new int[from.length];
    int end = 0;
    for (Part part : fine.parts()) {
      int first = end;
      for (int i = part.firstIndex(); i < part.firstIndex() + part.indexCount(); i += 3) {
        for (int k = 0; k < 3; k++) {
          to[end + k] = merged[from[i + k]];
        }
        end +=
            to[end] != to[end + 1] && to[end] != to[end + 2] && to[end + 1] != to[end + 2] ? 3 : 0;
      }
      parts.add(new Part(part.name(), first, end - first, part.material()));
    }
    // If every triangle has collapsed, one degenerate triangle is kept so that there is a mesh to
    // bake.
    return Arrays.copyOf(to, Math.max(end, 3));
  }
}
