package halflight.mesh.guess;

import halflight.mesh.Mesh;
import halflight.mesh.Part;
import halflight.scene.geometry.UnionFind;
import halflight.scene.geometry.Weld;
import java.util.ArrayList;
import java.util.List;

/** The bounding box of one connected piece of a part. */
final class PieceBox {
  /** A part with more triangles is no eye, and is not worth the time. */
  private static final int MOST_TRIANGLES = 50_000;

  private final double[] least = {1e9, 1e9, 1e9};
  private final double[] most = {-1e9, -1e9, -1e9};

  private PieceBox() {}

  /** None for a large part. Triangles that meet at a seam of the UVs are connected. */
  static List<PieceBox> of(Mesh mesh, Part part) {
    int corners = part.indexCount() > 3 * MOST_TRIANGLES ? 0 : part.indexCount();
    float[] positions = new float[3 * corners];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = mesh.positions()[3 * mesh.indices()[part.firstIndex() + i / 3] + i % 3];
    }
    Weld weld = Weld.of(positions);
    int[] parents = new int[weld.count()];
    for (int i = 0; i < parents.length; i++) {
      parents[i] = i;
    }
    for (int i = 0; i < corners; i++) {
      UnionFind.join(parents, weld.points()[i], weld.points()[i - i % 3]);
    }
    PieceBox[] byRoot = new PieceBox[parents.length];
    List<PieceBox> boxes = new ArrayList<>();
    for (int i = 0; i < positions.length; i++) {
      int root = UnionFind.root(parents, weld.points()[i / 3]);
      if (byRoot[root] == null) {
        byRoot[root] = new PieceBox();
        boxes.add(byRoot[root]);
      }
      byRoot[root].least[i % 3] = Math.min(byRoot[root].least[i % 3], positions[i]);
      byRoot[root].most[i % 3] = Math.max(byRoot[root].most[i % 3], positions[i]);
    }
    return boxes;
  }

  double width() {
    return Math.max(side(0), Math.max(side(1), side(2)));
  }

  /** Whether it may be a ball, or the front of one: round in outline, and not flat. */
  boolean isRound() {
    double shortest = Math.min(side(0), Math.min(side(1), side(2)));
    double middle = side(0) + side(1) + side(2) - shortest - width();
    return middle > 0.8 * width() && shortest > 0.25 * width();
  }

  /** Whether the other is as large, and lies beside it as a second eye would. */
  boolean pairsWith(PieceBox other) {
    double apart = Math.hypot(gap(other, 0), gap(other, 2));
    return Math.abs(width() - other.width()) < 0.1 * width()
        && gap(other, 1) < 0.4 * width()
        && apart > width()
        && apart < 5 * width();
  }

  /** Whether it has about the other's middle and size, as a cornea has its eyeball's. */
  boolean coincidesWith(PieceBox other) {
    return gap(other, 0) + gap(other, 1) + gap(other, 2) < 0.7 * other.width()
        && width() < 1.5 * other.width();
  }

  private double side(int axis) {
    return most[axis] - least[axis];
  }

  private double gap(PieceBox other, int axis) {
    return Math.abs(least[axis] + most[axis] - other.least[axis] - other.most[axis]) / 2;
  }
}
