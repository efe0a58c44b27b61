package halflight.scene.geometry;

/**
 * Which vertices stand at the same place.
 *
 * @param points for each vertex, the number of its place, in order of first appearance
 * @param count how many places there are
 */
public record Weld(int[] points, int count) {

  /**
   * Positions are compared to a millionth of the mesh's extent, which tolerates rounding at a seam.
   */
  public static Weld of(float[] positions) {
    double reach = Float.MIN_NORMAL;
    for (float coordinate : positions) {
      reach = Math.abs(coordinate) > reach ? Math.abs(coordinate) : reach;
    }
    double scale = (1 << 20) / reach;
    int[] points = new int[positions.length / 3];
    int mask = Integer.highestOneBit(points.length + points.length / 4 + 1) * 2 - 1;
    int[] table = new int[mask + 1]; // Open addressing; a slot holds a vertex plus one.
    int count = 0;
    for (int vertex = 0; vertex < points.length; vertex++) {
      int slot = hash(positions, vertex * 3, scale) & mask;
      while (table[slot] != 0 && !same(positions, vertex * 3, table[slot] * 3 - 3, scale)) {
        slot = (slot + 1) & mask;
      }
      if (table[slot] == 0) {
        table[slot] = vertex + 1;
        points[vertex] = count++;
      } else {
        points[vertex] = points[table[slot] - 1];
      }
    }
    return new Weld(points, count);
  }

  private static int cell(float coordinate, double scale) {
    return (int) Math.floor(coordinate * scale + 0.5);
  }

  private static int hash(float[] positions, int at, double scale) {
    int hash = 0;
    for (int axis = 0; axis < 3; axis++) {
      hash = (hash ^ cell(positions[at + axis], scale)) * 0x9e3779b1;
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private static boolean same(float[] positions, int a, int b, double scale) {
    boolean same = true;
    for (int axis = 0; same && axis < 3; axis++) {
      same = cell(positions[a + axis], scale) == cell(positions[b + axis], scale);
    }
    return same;
  }
}
