package halflight.scene.geometry;

/** Disjoint sets, as a forest in an array of parents. A root is its own parent. */
public final class UnionFind {
  private UnionFind() {}

  /** Joins two sets under the lower of their roots, so a parent never comes after its child. */
  public static void join(int[] parents, int a, int b) {
    int first = root(parents, a);
    int second = root(parents, b);
    parents[Math.max(first, second)] = Math.min(first, second);
  }

  public static int root(int[] parents, int member) {
    int at = member;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
