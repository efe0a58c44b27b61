package halflight.rig;

import halflight.scene.geometry.Vectors;
import java.util.Arrays;

/**
 * Chooses the vertices that bound a mesh in any pose: those that lie farthest out, in a spread of
 * directions, among each joint's vertices and in each morph target.
 */
final class Hull {
  /** About how many are chosen. Each is posed on the CPU in every frame. */
  private static final int WANTED = 3000;

  /** For a rig of very many joints, only some of the chosen are kept. */
  private static final int MOST = 12_000;

  private static final int AXES = 6;
  private static final int MOST_DIRECTIONS = 96;

  /** Keeps the search of a large mesh under a tenth of a second. */
  private static final int MOST_TESTS = 30_000_000;

  private final float[] directions;
  private final int directionCount;

  /** For each group and direction: the farthest vertex so far, and how far it lies. */
  private final int[] farthest;

  private final float[] reach;

  private Hull(int groups, int points) {
    directionCount =
        Math.max(AXES, Math.min(Math.min(WANTED / groups, MOST_TESTS / points), MOST_DIRECTIONS));
    directions = directions(directionCount);
    farthest = new int[groups * directionCount];
    reach = new float[farthest.length];
    Arrays.fill(reach, Float.NEGATIVE_INFINITY);
  }

  static int[] of(RigVertices vertices, int jointCount, int morphCount) {
    Hull hull = new Hull(jointCount + morphCount, vertices.count() + vertices.morphs().length);
    float[] point = new float[3];
    for (int vertex = 0; vertex < vertices.count(); vertex++) {
      hull.offer(vertices.mainJoint(vertex), vertex, vertices.positions(), 3 * vertex);
      for (int i = vertices.offsetStarts()[vertex]; i < vertices.offsetStarts()[vertex + 1]; i++) {
        System.arraycopy(vertices.positions(), 3 * vertex, point, 0, 3);
        Vectors.add(point, 0, vertices.offsets(), RigVertices.OFFSET_STRIDE * i, 3, 1);
        hull.offer(jointCount + vertices.morphs()[i], vertex, point, 0);
      }
    }
    return hull.chosen(vertices.count());
  }

  private void offer(int group, int vertex, float[] points, int at) {
    for (int i = 0, slot = group * directionCount; i < directionCount; i++, slot++) {
      float distance = (float) Vectors.dot(directions, 3 * i, points, at);
      if (distance > reach[slot]) {
        reach[slot] = distance;
        farthest[slot] = vertex;
      }
    }
  }

  private int[] chosen(int vertexCount) {
    boolean[] isChosen = new boolean[vertexCount];
    int[] chosen = new int[farthest.length];
    int count = 0;
    for (int vertex : farthest) {
      if (!isChosen[vertex]) {
        isChosen[vertex] = true;
        chosen[count++] = vertex;
      }
    }
    int[] kept = new int[Math.min(count, MOST)];
    for (int i = 0; i < kept.length; i++) {
      kept[i] = chosen[(int) ((double) i * count / kept.length)];
    }
    return kept;
  }

  /** The axes, then a Fibonacci spiral. */
  private static float[] directions(int count) {
    float[] xyz = new float[3 * count];
    for (int i = 0; i < AXES; i++) {
      xyz[3 * i + i / 2] = 1 - 2 * (i % 2);
    }
    for (int i = AXES; i < count; i++) {
      double y = 1 - (2.0 * (i - AXES) + 1) / (count - AXES);
      double angle = i * Math.PI * (3 - Math.sqrt(5));
      xyz[3 * i] = (float) (Math.cos(angle) * Math.sqrt(1 - y * y));
      xyz[3 * i + 1] = (float) y;
      xyz[3 * i + 2] = (float) (Math.sin(angle) * Math.sqrt(1 - y * y));
    }
    return xyz;
  }
}
