package halflight.io.polygon;

import halflight.scene.CornerAttribute;
import java.util.List;

/** Makes one vertex of the corners at a point that are alike. Numbers run on across pieces. */
public final class VertexTable {
  /** The search for a like corner gives up here, so that the tip of a cone takes linear time. */
  private static final int MAX_SEARCH = 32;

  /** An attribute. {@code indices} has an element's number for each corner, or −1 for zeros. */
  public record Layer(float[] values, int width, int[] indices) {}

  private final int[] points;
  private final Layer[] compared;

  /** For each point its last vertex, plus one; for each vertex the one before it there. */
  private final int[] last;

  private final int[] previous;

  /** For each vertex, one of its corners. */
  private final int[] corners;

  private int count;

  /**
   * Pages of memory that no vertex reaches are never touched, and cost nothing.
   *
   * @param points for each corner, the number of its position
   * @param compared the attributes that may differ between the corners at a point
   */
  public VertexTable(int[] points, int pointCount, int mostVertices, List<Layer> compared) {
    this.points = points;
    this.compared = compared.toArray(new Layer[0]);
    last = new int[pointCount];
    previous = new int[mostVertices];
    corners = new int[mostVertices];
  }

  /** Turns the corners of a piece's triangles into indices, in place. */
  public CornerAttribute.Vertices index(int[] piece) {
    int first = count;
    for (int i = 0; i < piece.length; i++) {
      piece[i] = vertexOf(piece[i], first) - first;
    }
    return new CornerAttribute.Vertices(corners, first, count - first);
  }

  /** Among the vertices from {@code first} on. It is made if there is none. */
  private int vertexOf(int corner, int first) {
    int point = points[corner];
    int vertex = last[point] - 1;
    for (int n = 0; vertex >= first && n < MAX_SEARCH; n++, vertex = previous[vertex]) {
      if (alike(corners[vertex], corner)) {
        return vertex;
      }
    }
    corners[count] = corner;
    previous[count] = last[point] - 1;
    last[point] = ++count;
    return count - 1;
  }

  /** By value too, since most exporters write a normal and a UV for every corner. */
  private boolean alike(int one, int other) {
    for (Layer layer : compared) {
      int a = layer.indices[one];
      int b = layer.indices[other];
      if (a != b && !hasEqualValues(layer, a, b)) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasEqualValues(Layer layer, int a, int b) {
    boolean isEqual = a >= 0 && b >= 0;
    for (int i = 0; isEqual && i < layer.width; i++) {
      isEqual = layer.values[a * layer.width + i] == layer.values[b * layer.width + i];
    }
    return isEqual;
  }
}
