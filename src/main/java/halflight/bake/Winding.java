package halflight.bake;

/** Joins triangles into pieces across their edges, and finds which are wound against the rest. */
final class Winding {
  /**
   * The search for an edge's twin stops after this many, so that a huge triangle fan takes linear
   * time.
   */
  private static final int MAX_VALENCE = 64;

  private final int[] corners;

  /** A union-find forest: twice the parent, plus one if the triangle is wound against it. */
  private final int[] parents;

  /**
   * @param corners the welded point at each corner of each triangle
   */
  Winding(int[] corners, int pointCount) {
    this.corners = corners;
    parents = new int[corners.length / 3];
    for (int triangle = 0; triangle < parents.length; triangle++) {
      parents[triangle] = triangle * 2;
    }
    // An edge is named by the corner that it starts at, plus one, and listed at its lower point.
    int[] lists = new int[pointCount];
    int[] next = new int[corners.length];
    for (int edge = 0; edge < corners.length; edge++) {
      int low = Math.min(corners[edge], end(edge));
      next[edge] = lists[low];
      lists[low] = edge + 1;
    }
    for (int edge = 0; edge < corners.length; edge++) {
      joinTwin(edge, lists[Math.min(corners[edge], end(edge))] - 1, next);
    }
  }

  /** Twice the first triangle of this one's piece, plus one if the two are wound differently. */
  int find(int triangle) {
    int link = triangle * 2;
    while (parents[link >> 1] >> 1 != link >> 1) {
      int parent = parents[link >> 1];
      parents[link >> 1] = parents[parent >> 1] ^ (parent & 1);
      link = parents[link >> 1] ^ (link & 1);
    }
    return link;
  }

  /**
   * An edge shared by three or more triangles does not determine their winding, so it joins none.
   */
  private void joinTwin(int edge, int first, int[] next) {
    int twin = 0;
    int twins = 0;
    for (int other = first, n = 0; other >= 0 && n < MAX_VALENCE; other = next[other] - 1, n++) {
      if (other != edge && corners[other] + end(other) == corners[edge] + end(edge)) {
        twin = other;
        twins++;
      }
    }
    if (twins == 1 && corners[edge] != end(edge)) {
      int a = find(edge / 3);
      int b = find(twin / 3) ^ (corners[edge] == corners[twin] ? 1 : 0);
      if (a >> 1 != b >> 1) {
        parents[Math.max(a, b) >> 1] = Math.min(a, b) ^ (Math.max(a, b) & 1);
      }
    }
  }

  private int end(int edge) {
    return corners[edge % 3 == 2 ? edge - 2 : edge + 1];
  }
}
