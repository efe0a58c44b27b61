package halflight.mesh;

import halflight.scene.Primitive;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The vertices that a primitive puts in the merged mesh. Primitives often share one large
 * attribute, of which each needs only its own share. Without normals no vertex is shared between
 * triangles, which makes the faces flat.
 */
final class UsedVertices {
  final int count;

  /** The primitive's number for each of them; null if they are all of its vertices, in order. */
  final int @Nullable [] numbers;

  /** The triangles over them; null if each corner has the next vertex. */
  final int @Nullable [] indices;

  UsedVertices(Primitive primitive) {
    int[] corners = primitive.indices();
    if (!primitive.attributes().containsKey(Primitive.NORMAL)) {
      count = corners.length;
      numbers = corners;
      indices = null;
    } else if (usesAll(corners, primitive.positions().count)) {
      count = primitive.positions().count;
      numbers = null;
      indices = corners;
    } else {
      indices = new int[corners.length];
      numbers = renumber(corners, indices);
      count = numbers.length;
    }
  }

  /** Those of {@code whole}, with the copies that its tangents need. */
  UsedVertices(UsedVertices whole, MikkTSpace split) {
    count = split.sources.length;
    indices = split.indices;
    numbers = new int[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = whole.number(split.sources[i]);
    }
  }

  int number(int vertex) {
    return numbers == null ? vertex : numbers[vertex];
  }

  private static boolean usesAll(int[] corners, int vertexCount) {
    if (corners.length < vertexCount) {
      return false;
    }
    byte[] isUsed = new byte[vertexCount];
    int used = 0;
    for (int index : corners) {
      used += 1 - isUsed[index];
      isUsed[index] = 1;
    }
    return used == vertexCount;
  }

  /** Numbers the vertices in order of use, and returns the old number of each. */
  private static int[] renumber(int[] corners, int[] renumbered) {
    int low = corners[0];
    int high = low;
    for (int index : corners) {
      low = index < low ? index : low;
      high = index > high ? index : high;
    }
    // For each old vertex, its new number plus one.
    int[] fresh = new int[high + 1 - low];
    int[] old = new int[Math.min(corners.length, fresh.length)];
    int count = 0;
    for (int i = 0; i < corners.length; i++) {
      if (fresh[corners[i] - low] == 0) {
        old[count++] = corners[i];
        fresh[corners[i] - low] = count;
      }
      renumbered[i] = fresh[corners[i] - low] - 1;
    }
    return Arrays.copyOf(old, count);
  }
}
