package halflight.scene.geometry;

import halflight.json.BadInputException;

/** Cuts polygons, convex or not, into triangles by clipping their ears. */
public final class Triangulator {
  /** Clipping is quadratic or worse; this is about a second of it. */
  private static final int MAX_TESTS = 100_000_000;

  /**
   * The budget of tests grows by this much for each corner, so a file of many hard polygons takes
   * linear time too.
   */
  private static final int TESTS_A_CORNER = 1000;

  private static final int[] ONE_TRIANGLE = {0, 1, 2};
  private static final int[] TWO_TRIANGLES = {0, 1, 2, 0, 2, 3};

  private final int[] corners;
  private final int[] triangles;
  private final float[] positions;
  private final int[] next;
  private final float[] normal = new float[3];
  private final float[] cross = new float[3];
  private int tests;

  /** The caller fills {@code corners}: three numbers each, of which the first is its position's. */
  public Triangulator(float[] positions, int[] corners) {
    this.positions = positions;
    this.corners = corners;
    triangles = new int[corners.length];
    next = new int[corners.length / 3];
  }

  /** The corners of {@code count} − 2 triangles, in an array that the next call reuses. */
  public int[] triangulate(int count) {
    if (count == 3) {
      return ONE_TRIANGLE;
    }
    if (count == 4 && isFan()) {
      return TWO_TRIANGLES;
    }
    for (int i = 0; i < count; i++) {
      next[i] = i + 1 < count ? i + 1 : 0;
    }
    boolean concave = isConcave(count);
    int a = 0;
    for (int left = count; left > 2; left--) {
      // A polygon that crosses itself may have no ear. It is cut all the same, after one lap.
      for (int tried = 0; concave && tried < left && !isEar(a); tried++) {
        a = next[a];
      }
      for (int i = 0, corner = a; i < 3; i++, corner = next[corner]) {
        triangles[(count - left) * 3 + i] = corner;
      }
      next[a] = next[next[a]];
    }
    return triangles;
  }

  /** Whether a quad's halves face the same way when it is cut from its first corner, as most do. */
  private boolean isFan() {
    Vectors.cross(positions, 3 * corners[0], 3 * corners[3], 3 * corners[6], normal, 0);
    Vectors.cross(positions, 3 * corners[0], 3 * corners[6], 3 * corners[9], cross, 0);
    return Vectors.dot(normal, 0, cross, 0) > 0;
  }

  private boolean isConcave(int count) {
    normal[0] = normal[1] = normal[2] = 0;
    for (int i = 2; i < count; i++) {
      turn(0, i - 1, i);
      Vectors.add(normal, 0, cross, 0, 3, 1);
    }
    Vectors.normalize(normal, 0);
    tests = Math.max(tests - TESTS_A_CORNER * Math.min(count, 1 << 20), 0);
    boolean concave = false;
    for (int i = 0; i < count; i++) {
      concave |= turn(i, next[i], next[next[i]]) <= 0;
    }
    return concave;
  }

  /** Whether the corner after {@code a} is convex, and its triangle holds no other corner. */
  private boolean isEar(int a) {
    int b = next[a];
    int c = next[b];
    boolean ear = turn(a, b, c) > 0;
    for (int p = next[c]; ear && p != a; p = next[p]) {
      double ab = turn(a, b, p);
      double bc = turn(b, c, p);
      double ca = turn(c, a, p);
      // A point on two of the sides is a corner met again, as at the cut that leads to a hole.
      boolean repeated = (ab == 0 && (bc == 0 || ca == 0)) || (bc == 0 && ca == 0);
      ear = ab < 0 || bc < 0 || ca < 0 || repeated;
    }
    return ear;
  }

  /** Positive if three corners go round the way that the polygon does. */
  private double turn(int a, int b, int c) {
    if (tests++ > MAX_TESTS) {
      throw new BadInputException("a polygon has too many corners; export it as triangles");
    }
    Vectors.cross(positions, corners[a * 3] * 3, corners[b * 3] * 3, corners[c * 3] * 3, cross, 0);
    return Vectors.dot(cross, 0, normal, 0);
  }
}
