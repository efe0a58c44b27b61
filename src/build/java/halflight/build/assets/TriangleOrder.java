package halflight.build.assets;

import halflight.build.generate.Edge;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Orders triangles so that most start with an edge of the one before. The walk spirals outward,
 * keeping to the edge of what it has covered, as in Rossignac's Edgebreaker.
 */
final class TriangleOrder {
  private final int[] indices;
  private final Map<Edge, Integer> cornerByEdge = new HashMap<>();
  private final boolean[] visited;
  private final IntStream.Builder ordered = IntStream.builder();

  private TriangleOrder(int[] indices) {
    this.indices = indices;
    visited = new boolean[indices.length / 3];
    for (int corner = 0; corner < indices.length; corner++) {
      cornerByEdge.put(new Edge(indices[corner], indices[next(corner)]), corner);
    }
  }

  /** The same triangles with the same winding. */
  static int[] of(int[] indices) {
    TriangleOrder order = new TriangleOrder(indices);
    for (int corner = 0; corner < indices.length; corner += 3) {
      order.walkFrom(corner);
    }
    return order.ordered.build().toArray();
  }

  private void walkFrom(int start) {
    Deque<Integer> pending = new ArrayDeque<>();
    pending.push(start);
    while (!pending.isEmpty()) {
      int first = pending.pop();
      if (first >= 0 && !visited[first / 3]) {
        visited[first / 3] = true;
        int second = next(first);
        int third = next(second);
        ordered.add(indices[first]).add(indices[second]).add(indices[third]);
        pending.push(across(third));
        pending.push(across(second));
      }
    }
  }

  private int across(int corner) {
    return cornerByEdge.getOrDefault(new Edge(indices[next(corner)], indices[corner]), -1);
  }

  private static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }
}
