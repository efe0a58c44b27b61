package halflight.bake.scatter;

import halflight.bake.scatter.PatchLevel.Patch;
import halflight.scene.geometry.Vectors;
import java.util.Arrays;
import java.util.function.DoubleConsumer;

/**
 * Casts rays between patches, for the light that bounces off the model before it enters. As in
 * Cycles, each bounce is Lambert's, with the colour of a thick block.
 */
final class Interreflection {
  private static final int BOUNCES = 3;

  /**
   * Four for each of the finest patches: the sum of the directions that are blocked, and their
   * count.
   */
  final float[] blocked;

  private final Body body;
  private final PatchTree tree;

  /**
   * A ray is a link in each direction. A patch's links form a ring, which {@link #cursors} go
   * round.
   */
  private final int[] next = new int[2 * PatchTree.ROUNDS * (Body.POINTS + 1)];

  private final int[] ends = new int[next.length];
  private final int[] endTriangles = new int[next.length];
  private final byte[] levels = new byte[next.length];
  private final int[] cursors;
  private final int[] linkCounts;
  private final double[] weights = new double[3];
  private int linkCount;

  Interreflection(Body body, PatchTree tree, DoubleConsumer progress) {
    this.body = body;
    this.tree = tree;
    blocked = new float[4 * tree.finest.size()];
    cursors = new int[tree.finest.size()];
    linkCounts = new int[cursors.length];
    RandomWalk rays = new RandomWalk(body);
    for (int round = 0; round < PatchTree.ROUNDS; round++) {
      body.spread(round, (point, number) -> cast(rays, point, number));
      progress.accept((round + 1.0) / PatchTree.ROUNDS);
    }
  }

  /** From the direct light on every patch, at {@code columns}, to all the light on it. */
  SparseMatrix matrix(int[] columns) {
    SparseMatrix matrix = new SparseMatrix(tree.all.size());
    for (int patch = 0; patch < tree.all.size(); patch++) {
      matrix.add(patch, columns[patch], 1);
    }
    // Links 2n and 2n + 1 are one ray, so each starts where the other ends.
    for (int link = 0; link < linkCount; link++) {
      addPath(link, tree.finest.get(ends[link ^ 1]), columns, matrix);
    }
    return matrix;
  }

  private void cast(RandomWalk rays, Body.Point point, int number) {
    if (!rays.castOut(point, number)) {
      return;
    }
    int start = tree.levels[0].find(point);
    Vectors.add(blocked, 4 * start, rays.direction, 0, 3, 1);
    blocked[4 * start + 3]++;
    int end = tree.levels[0].find(rays.end);
    if (body.grid.isLeaving && !body.mesh.isSheet()[rays.end.triangle]) {
      for (int patch : tree.finest.get(start).numbers) {
        tree.all.get(patch).buriedPoints++;
      }
    } else if (end >= 0) {
      link(start, end, rays.end.triangle);
      link(end, start, point.triangle);
    }
  }

  private void link(int start, int end, int endTriangle) {
    int link = linkCount++;
    ends[link] = end;
    endTriangles[link] = endTriangle;
    levels[link] = (byte) tree.levelFor(body.grid.distance);
    if (linkCounts[start]++ == 0) {
      cursors[start] = link;
      next[link] = link;
    }
    next[link] = next[cursors[start]];
    next[cursors[start]] = link;
  }

  /** Later bounces take the next of the links that start where the path has got to. */
  private void addPath(int first, Patch start, int[] columns, SparseMatrix matrix) {
    Arrays.fill(weights, 0.5);
    int link = first;
    for (int bounce = 0; bounce < BOUNCES; bounce++) {
      int end = ends[link];
      Patch source = tree.finest.get(end);
      double[] color = body.mediumOf(endTriangles[link]).albedo();
      for (int channel = 0; channel < 3; channel++) {
        weights[channel] *= color[channel];
      }
      for (int level = 0; level < PatchTree.LEVELS; level++) {
        int row = start.numbers[level];
        int sourceLevel =
            Math.max(
                level,
                bounce == 0 ? levels[link] : Math.max(levels[link], Math.max(levels[first], 2)));
        matrix.add(
            row, columns[source.numbers[sourceLevel]], weights, 1.0 / tree.all.get(row).points);
      }
      for (int channel = 0; channel < 3; channel++) {
        weights[channel] *= 0.5 * linkCounts[end] / source.points;
      }
      link = next[cursors[end]];
      cursors[end] = link;
    }
  }
}
