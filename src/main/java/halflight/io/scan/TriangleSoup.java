package halflight.io.scan;

/** Gathers triangles that each state their own corners, with one vertex for equal positions. */
final class TriangleSoup {
  private static final int NEGATIVE_ZERO = 1 << 31;

  /**
   * A slot of the table holds a vertex plus one in these bits, and the top of its hash in the rest.
   * So a search passes other vertices without fetching their coordinates, which would miss the
   * cache.
   */
  private static final int VERTEX_BITS = (1 << 25) - 1;

  final IntList indices;

  /** The bits of each vertex's x, y and z. */
  private final IntList coordinates;

  /** Open addressing, at most half full. */
  private int[] table;

  /** A closed mesh has half as many vertices as triangles. */
  TriangleSoup(int expectedTriangles) {
    indices = new IntList(3 * expectedTriangles);
    coordinates = new IntList(2 * expectedTriangles);
    table = new int[2 * Integer.highestOneBit(expectedTriangles + expectedTriangles / 32 + 8)];
  }

  /** Takes the bits of nine floats: the x, y and z of each corner. */
  void addTriangle(int[] bits, int first) {
    int next = indices.extend(3);
    int[] out = indices.values;
    for (int at = first; at < first + 9; at += 3) {
      int x = bits[at] == NEGATIVE_ZERO ? 0 : bits[at];
      int y = bits[at + 1] == NEGATIVE_ZERO ? 0 : bits[at + 1];
      int z = bits[at + 2] == NEGATIVE_ZERO ? 0 : bits[at + 2];
      out[next++] = vertexAt(x, y, z);
    }
  }

  float[] positions() {
    int[] bits = coordinates.values;
    float[] positions = new float[coordinates.size];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = Float.intBitsToFloat(bits[i]);
    }
    return positions;
  }

  /** It is added if it is new. */
  private int vertexAt(int x, int y, int z) {
    int[] slots = table;
    int[] known = coordinates.values;
    int hash = hash(x, y, z);
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (int entry = slots[slot]; entry != 0; entry = slots[slot]) {
      int vertex = (entry & VERTEX_BITS) - 1;
      if (((entry ^ hash) & ~VERTEX_BITS) == 0
          && known[3 * vertex] == x
          && known[3 * vertex + 1] == y
          && known[3 * vertex + 2] == z) {
        return vertex;
      }
      slot = (slot + 1) & mask;
    }
    int vertex = add(x, y, z);
    slots[slot] = (hash & ~VERTEX_BITS) | (vertex + 1);
    if (2 * vertex > mask) {
      grow();
    }
    return vertex;
  }

  private int add(int x, int y, int z) {
    int at = coordinates.extend(3);
    coordinates.values[at] = x;
    coordinates.values[at + 1] = y;
    coordinates.values[at + 2] = z;
    return at / 3;
  }

  /** Adds each vertex again, in its order, to a larger table. */
  private void grow() {
    table = new int[4 * table.length];
    int[] known = coordinates.values;
    int end = coordinates.size;
    coordinates.size = 0;
    for (int at = 0; at < end; at += 3) {
      vertexAt(known[at], known[at + 1], known[at + 2]);
    }
  }

  /** Round numbers differ only in their high bits, so those are folded down, before and after. */
  private static int hash(int x, int y, int z) {
    int sum =
        (x ^ (x >>> 16)) * 0x9e3779b1
            + (y ^ (y >>> 16)) * 0x85ebca77
            + (z ^ (z >>> 16)) * 0xc2b2ae3d;
    return sum ^ (sum >>> 15);
  }
}
