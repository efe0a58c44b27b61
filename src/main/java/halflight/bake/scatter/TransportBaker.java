package halflight.bake.scatter;

import halflight.bake.OrientedMesh;
import halflight.bake.scatter.PatchLevel.Patch;
import halflight.mesh.Model;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Finds how light gets from any patch of a model's surface to any other, whatever lights it. */
public final class TransportBaker {
  private TransportBaker() {}

  /**
   * Walks the light, and returns where it went. The same model and media give the same table.
   *
   * @param model whose parts need not cover its mesh
   * @param media one for each of its parts
   * @param progress takes shares that rise from 0 to 1
   */
  public static TransportTable bake(Model model, List<Medium> media, DoubleConsumer progress) {
    progress.accept(0);
    Body body = new Body(OrientedMesh.of(model), media);
    progress.accept(0.1);
    PatchTree tree = new PatchTree(body);
    int patchCount = tree.finest.size();
    int firstColumn = 2 * patchCount;
    Interreflection bounces =
        new Interreflection(body, tree, done -> progress.accept(0.15 + 0.15 * done));
    Subsurface walks =
        new Subsurface(body, tree, firstColumn, done -> progress.accept(0.3 + 0.55 * done));
    int[] directColumns = new int[tree.all.size()];
    for (int patch = 0; patch < directColumns.length; patch++) {
      directColumns[patch] = patch < patchCount ? patch : firstColumn + patch - patchCount;
    }
    List<SparseMatrix> stages =
        List.of(
            LightSamples.of(body, tree, bounces.blocked, model.mesh()),
            means(tree),
            bounces.matrix(directColumns).thinned(),
            walks.transfer,
            walks.sum,
            NodeMatrix.of(tree, firstColumn));
    TransportTable transport =
        TransportTable.of(tree.lattice, Interior.of(body, tree.lattice), stages);
    progress.accept(1);
    return transport;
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
