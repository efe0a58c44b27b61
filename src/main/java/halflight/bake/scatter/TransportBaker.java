package halflight.bake.scatter;

import halflight.bake.OrientedMesh;
import halflight.bake.scatter.PatchLevel.Patch;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Finds how light gets from any patch of a model's surface to any other, whatever lights it. */
public final class TransportBaker {
  /** How long the walks go on: see {@link Subsurface}. It is a count, so that a bake repeats. */
  private static final double WORK = 2.4e6;

  final Body body;
  final PatchTree tree;
  final TransportTable table;

  /** {@code effort} scales the number of walks. */
  TransportBaker(PartMedia parts, double effort, DoubleConsumer progress) {
    progress.accept(0);
    body = new Body(OrientedMesh.of(parts.model()), parts.media());
    progress.accept(0.1);
    tree = new PatchTree(body);
    int patchCount = tree.finest.size();
    int firstColumn = 2 * patchCount;
    Interreflection bounces =
        new Interreflection(body, tree, done -> progress.accept(0.15 + 0.15 * done));
    Subsurface walks =
        new Subsurface(
            body, tree, firstColumn, effort * WORK, done -> progress.accept(0.3 + 0.55 * done));
    int[] directColumns = new int[tree.all.size()];
    for (int patch = 0; patch < directColumns.length; patch++) {
      directColumns[patch] = patch < patchCount ? patch : firstColumn + patch - patchCount;
    }
    List<SparseMatrix> stages =
        List.of(
            LightSamples.of(body, tree, bounces.blocked, parts.model().mesh()),
            means(tree),
            bounces.matrix(directColumns).thinned(),
            walks.transfer,
            walks.sum,
            NodeMatrix.of(tree, firstColumn));
    table = TransportTable.of(tree.lattice, Interior.of(body, tree.lattice), stages);
    progress.accept(1);
  }

  /** Walks the light, and returns where it went. {@code progress} takes shares from 0 to 1. */
  public static TransportTable bake(PartMedia parts, DoubleConsumer progress) {
    return new TransportBaker(parts, 1, progress).table;
  }

  /** From the light on the finest patches to that on each coarser one. */
  private static SparseMatrix means(PatchTree tree) {
    int patchCount = tree.finest.size();
    SparseMatrix means = new SparseMatrix(tree.all.size() - patchCount);
    for (Patch patch : tree.finest) {
      for (int level = 1; level < PatchTree.LEVELS; level++) {
        int coarse = patch.numbers[level];
        means.add(
            coarse - patchCount,
            patch.numbers[0],
            (double) patch.points / tree.all.get(coarse).points);
      }
    }
    return means;
  }
}
