package halflight.bake.scatter;

import static halflight.shading.reference.MediumGlsl.SHALLOW_RADIUS;

import halflight.bake.scatter.PatchLevel.Patch;
import java.util.function.DoubleConsumer;

/**
 * Walks light between patches. Its matrices give the light that leaves a patch as a share of the
 * medium's colour, less the shallow share that the pixel shades.
 */
final class Subsurface {
  /** How much light leaves the body in all is averaged over this level's patches. */
  private static final int POOLED = 1;

  private static final int MOST_ROUNDS = 7;

  /** From all the light on each patch to what it sends each other patch of its level. */
  final SparseMatrix transfer;

  /** From those sums, at all levels, to each of the finest patches. */
  final SparseMatrix sum;

  private final SparseMatrix walked;
  private final Body body;
  private final PatchTree tree;
  private final RandomWalk walk;

  /** The column of the first patch's light; the rest follow. */
  private final int firstColumn;

  /** Three for each patch: how many walks began on it, and how much of them left the body. */
  private final float[] begun;

  private final float[] returned;

  /** {@code work} is the {@link TriangleGrid#work} that each channel may take. */
  Subsurface(Body body, PatchTree tree, int firstColumn, double work, DoubleConsumer progress) {
    this.body = body;
    this.tree = tree;
    this.firstColumn = firstColumn;
    walk = new RandomWalk(body);
    walked = new SparseMatrix(tree.all.size());
    sum = new SparseMatrix(tree.finest.size());
    begun = new float[3 * tree.all.size()];
    returned = new float[begun.length];
    for (int channel = 0; channel < 3; channel++) {
      walkChannel(channel, work, progress);
    }
    transfer = walked.thinned();
    float[] rowSums = transfer.rowSums();
    for (Patch patch : tree.finest) {
      if (patch.bodyPoints > 0) {
        finish(patch, rowSums);
      }
    }
  }

  private void walkChannel(int channel, double work, DoubleConsumer progress) {
    body.grid.work = 0;
    int rounds = 0;
    for (double done = 0; done < 1; progress.accept((channel + done) / 3)) {
      body.spread(rounds++, (point, number) -> walkFrom(point, number, channel));
      done = Math.min(1, Math.max(body.grid.work / work, (double) rounds / MOST_ROUNDS));
    }
    walked.scale(channel, (double) PatchTree.ROUNDS / rounds);
  }

  private void walkFrom(Body.Point point, int number, int channel) {
    Medium medium = body.mediumOf(point.triangle);
    int from = medium.isOpaque() ? -1 : tree.levels[0].find(point);
    if (from < 0) {
      return;
    }
    Patch start = tree.finest.get(from);
    double weight = walk.walkIn(point, number, channel) / medium.color()[channel];
    int pooled = 3 * start.numbers[POOLED] + channel;
    begun[pooled]++;
    returned[pooled] += (float) weight;
    double squared = 0;
    double agreement = 0;
    for (int axis = 0; axis < 3; axis++) {
      double gap = walk.end.position[axis] - point.position[axis];
      squared += gap * gap;
      agreement += walk.end.normal[axis] * point.normal[axis];
    }
    // What leaves close by, on the same side, is the patch's own light: see finish.
    boolean isShallow = squared < SHALLOW_RADIUS * SHALLOW_RADIUS && agreement > 0.7;
    int to = weight == 0 || isShallow ? -1 : tree.levels[0].find(walk.end);
    if (to >= 0) {
      int level = tree.levelFor(Math.sqrt(squared));
      int[] end = tree.finest.get(to).numbers;
      // Light takes the same path the other way, which doubles the samples.
      boolean isReversible =
          body.mesh.parts()[point.triangle] == body.mesh.parts()[walk.end.triangle];
      add(start.numbers[level], end[level], channel, isReversible ? weight / 2 : weight);
      if (isReversible) {
        add(end[level], start.numbers[level], channel, weight / 2);
      }
    }
  }

  private void add(int row, int source, int channel, double weight) {
    walked.add(
        row, firstColumn + source, channel, weight / Math.max(tree.all.get(row).bodyPoints, 1));
  }

  /**
   * Interpolates the coarser levels at a patch. Its own light gets the weight that brings the whole
   * to what its walks returned, which cancels most of their noise wherever the light is even.
   */
  private void finish(Patch patch, float[] rowSums) {
    int row = patch.numbers[0];
    double[] own = new double[3];
    for (int level = 0; level < PatchTree.LEVELS; level++) {
      PatchLevel patches = tree.levels[level];
      int count = level == 0 ? 0 : patches.interpolate(patch.center, patch.normal);
      if (count == 0) {
        patches.found[0] = patch.numbers[level] - tree.firsts[level];
        patches.weights[count++] = 1;
      }
      for (int i = 0; i < count; i++) {
        int other = tree.firsts[level] + patches.found[i];
        sum.add(row, firstColumn + other, patches.weights[i]);
        for (int channel = 0; channel < 3; channel++) {
          int at = 3 * other + channel;
          double whole = level != POOLED ? 0 : begun[at] == 0 ? 1 : returned[at] / begun[at];
          own[channel] += patches.weights[i] * (whole - rowSums[at]);
        }
      }
    }
    transfer.add(row, firstColumn + row, own, 1);
    for (int channel = 0; channel < 3; channel++) {
      sum.add(row, row, channel, -patch.medium.shallow()[channel]);
      sum.add(row, tree.finest.size() + row, channel, 1 / patch.medium.color()[channel]);
    }
  }
}
