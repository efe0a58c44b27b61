package halflight.io.scan;

/** Gathers triangles that each state their own corners, with one vertex for equal positions. */
final class TriangleSoup {
  private static final int NEGATIVE_ZERO = 1 << 31;

  final IntList indices;

  /** The bits of each vertex's x, y and z. */
  private final IntList coordinates;

  /** Open addressing; a slot holds a vertex plus one. */
  private int[] table;

  private int count;

  /** A closed mesh has half as many vertices as triangles. */
  TriangleSoup(int expectedTriangles) {
    indices = new IntList(3 * expectedTriangles);
    coordinates = new IntList(2 * expectedTriangles);
    table = new int[2 * Integer.highestOneBit(expectedTriangles + 8)];
  }

  /** Takes the bits of three floats. */
  void addCorner(int bitsX, int bitsY, int bitsZ) {
    int x = bitsX == NEGATIVE_ZERO ? 0 : bitsX;
    int y = bitsY == NEGATIVE_ZERO ? 0 : bitsY;
    int z = bitsZ == NEGATIVE_ZERO ? 0 : bitsZ;
    int slot = find(x, y, z);
    int vertex = table[slot] - 1;
    if (vertex < 0) {
      vertex = count++;
      table[slot] = count;
      coordinates.add(x);
      coordinates.add(y);
      coordinates.add(z);
      if (count > table.length / 3 * 2) {
        grow();
      }
    }
    indices.add(vertex);
  }

  float[] positions() {
    int[] bits = coordinates.values;
    float[] positions = new float[coordinates.size];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = Float.intBitsToFloat(bits[i]);
    }
    return positions;
  }

  /** The slot of a position, or the empty one where it belongs. */
  private int find(int x, int y, int z) {
    int[] slots = table;
    int[] known = coordinates.values;
    int slot = mix(mix(mix(x) ^ y) ^ z) & (slots.length - 1);
    for (int at = 3 * slots[slot] - 3;
        at >= 0 && (known[at] != x || known[at + 1] != y || known[at + 2] != z);
        at = 3 * slots[slot] - 3) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    table = new int[4 * table.length];
    int[] known = coordinates.values;
    for (int vertex = 0; vertex < count; vertex++) {
      table[find(known[3 * vertex], known[3 * vertex + 1], known[3 * vertex + 2])] = vertex + 1;
    }
  }

  /** Round numbers differ only in their high bits, so those are folded down, before and after. */
  private static int mix(int bits) {
    int mixed = (bits ^ (bits >>> 16)) * 0x9e3779b1;
    return mixed ^ (mixed >>> 15);
  }
}
