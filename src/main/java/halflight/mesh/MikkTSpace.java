package halflight.mesh;

import halflight.scene.geometry.Vectors;
import java.util.Arrays;

/**
 * Morten Mikkelsen's tangents, which normal maps are baked against. Round each vertex, triangles
 * that share edges and whose UVs turn the same way form a group, and each group has one tangent. A
 * vertex with several groups, as on the seam of mirrored UVs, is split.
 */
public final class MikkTSpace {
  /** How many of a vertex's earlier corners are searched, so that a huge fan takes linear time. */
  private static final int MAX_VALENCE = 64;

  /** For each vertex, the one that it is a copy of. The given vertices come first, in order. */
  public final int[] sources;

  public final int[] indices;

  /** As in {@link Mesh}. */
  public final float[] tangents;

  private final float[] positions;
  private final float[] normals;
  private final float[] uvs;

  /** For each corner, another in its group. Following these ends at the group's root corner. */
  private final int[] parents;

  /** The tangent that each corner adds, and its handedness. A root gains those of its group. */
  private final float[] sums;

  /** The normals are of unit length. */
  public MikkTSpace(float[] positions, float[] normals, float[] uvs, int[] corners) {
    this.positions = positions;
    this.normals = normals;
    this.uvs = uvs;
    indices = corners.clone();
    parents = new int[corners.length];
    sums = new float[4 * corners.length];
    float[] vectors = new float[9];
    for (int corner = 0; corner < corners.length; corner++) {
      parents[corner] = corner;
      weigh(corner, vectors);
    }
    group(weld());
    int count = uvs.length / 2;
    int[] from = new int[count + corners.length];
    int[] roots = new int[from.length]; // Plus one, as are the copies.
    int[] copies = new int[corners.length];
    for (int corner = 0; corner < corners.length; corner++) {
      int vertex = corners[corner];
      int root = root(corner);
      int copy = vertex;
      if (roots[vertex] != 0 && roots[vertex] != root + 1) {
        copy = copies[root] != 0 && from[copies[root] - 1] == vertex ? copies[root] - 1 : count++;
        copies[root] = copy + 1;
      }
      roots[copy] = root + 1;
      from[copy] = vertex;
      indices[corner] = copy;
    }
    sources = Arrays.copyOf(from, count);
    tangents = new float[4 * count];
    for (int vertex = 0; vertex < count; vertex++) {
      Vectors.add(tangents, 4 * vertex, sums, 4 * Math.max(roots[vertex] - 1, 0), 4, 1);
      Vectors.normalize(tangents, 4 * vertex);
    }
  }

  /** A corner adds its triangle's direction of u, square to the normal, times its angle. */
  private void weigh(int corner, float[] vectors) {
    int a = indices[corner];
    int b = indices[after(corner, 1)];
    int c = indices[after(corner, 2)];
    double downToB = (double) uvs[2 * b + 1] - uvs[2 * a + 1];
    double downToC = (double) uvs[2 * c + 1] - uvs[2 * a + 1];
    double turn =
        Math.signum((uvs[2 * b] - uvs[2 * a]) * downToC - (uvs[2 * c] - uvs[2 * a]) * downToB);
    for (int i = 0; i < 3; i++) {
      vectors[i] = positions[3 * b + i] - positions[3 * a + i];
      vectors[3 + i] = positions[3 * c + i] - positions[3 * a + i];
      vectors[6 + i] = (float) (turn * (downToC * vectors[i] - downToB * vectors[3 + i]));
    }
    boolean hasArea = true;
    for (int at = 0; at < 9; at += 3) {
      Vectors.add(vectors, at, normals, 3 * a, 3, -Vectors.dot(vectors, at, normals, 3 * a));
      hasArea &= Vectors.normalize(vectors, at) > 0;
    }
    if (hasArea) {
      double angle = Math.acos(Math.max(-1, Math.min(Vectors.dot(vectors, 0, vectors, 3), 1)));
      Vectors.add(sums, 4 * corner, vectors, 6, 3, angle);
      // A normal map's green points up the image, and v runs down it.
      sums[4 * corner + 3] = (float) -turn;
    }
  }

  /** For each vertex, the first that has the same position, normal and UVs. */
  private int[] weld() {
    int[] firsts = new int[uvs.length / 2];
    int[] table = new int[2 * firsts.length]; // Open addressing; a slot holds a vertex plus one.
    for (int vertex = 0; vertex < firsts.length; vertex++) {
      int hash = 0;
      for (int i = 0; i < 8; i++) {
        hash = (hash ^ (hash >>> 15) ^ Float.floatToIntBits(value(vertex, i))) * 0x9e3779b1;
      }
      int slot = (hash >>> 1) % table.length;
      while (table[slot] != 0 && !isSame(vertex, table[slot] - 1)) {
        slot = (slot + 1) % table.length;
      }
      table[slot] = table[slot] == 0 ? vertex + 1 : table[slot];
      firsts[vertex] = table[slot] - 1;
    }
    return firsts;
  }

  private boolean isSame(int a, int b) {
    boolean isSame = true;
    for (int i = 0; isSame && i < 8; i++) {
      isSame = value(a, i) == value(b, i);
    }
    return isSame;
  }

  /** -0 and NaN count as 0, so that values are equal exactly when their bits are. */
  private float value(int vertex, int i) {
    float value =
        i < 3
            ? positions[3 * vertex + i]
            : i < 6 ? normals[3 * vertex + i - 3] : uvs[2 * vertex + i - 6];
    return Math.abs(value) > 0 ? value : 0;
  }

  private void group(int[] welded) {
    // Each vertex's corners, as a list from the latest. The links are corners plus one.
    int[] latest = new int[welded.length];
    int[] earlier = new int[indices.length];
    for (int corner = 0; corner < indices.length; corner++) {
      int vertex = welded[indices[corner]];
      int next = welded[indices[after(corner, 1)]];
      int previous = welded[indices[after(corner, 2)]];
      int other = latest[vertex] - 1;
      earlier[corner] = latest[vertex];
      latest[vertex] = corner + 1;
      for (int seen = 0; other >= 0 && seen < MAX_VALENCE; seen++, other = earlier[other] - 1) {
        if (welded[indices[after(other, 2)]] == next
            || welded[indices[after(other, 1)]] == previous) {
          join(root(corner), root(other));
        }
      }
    }
  }

  /** A triangle with no area, in space or in the image, has no handedness and joins either. */
  private void join(int root, int into) {
    float hand = sums[4 * root + 3];
    if (root != into && hand * sums[4 * into + 3] >= 0) {
      parents[root] = into;
      Vectors.add(sums, 4 * into, sums, 4 * root, sums[4 * into + 3] == 0 ? 4 : 3, 1);
    }
  }

  private int root(int corner) {
    int at = corner;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  private static int after(int corner, int steps) {
    return corner - corner % 3 + (corner + steps) % 3;
  }
}
