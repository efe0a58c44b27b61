package halflight.mesh;

import halflight.io.file.ModelFiles;
import halflight.scene.Affine;
import halflight.scene.Material;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a scene's vertices are in its merged mesh, so that an export can give them their bake.
 *
 * @param toModel from the file's world to model space
 * @param runs one for each primitive that is shown, however many nodes show it
 * @param vertexCount of the merged mesh
 */
public record MergedScene(Affine toModel, List<Run> runs, int vertexCount) {
  /**
   * A primitive's vertices in the merged mesh, as the first node that shows it has them.
   *
   * @param sources the primitive's number for each
   * @param indices the triangles over them
   * @param tangents MikkTSpace's, in the primitive's space; empty if the merge found none
   */
  public record Run(
      int node,
      Primitive primitive,
      int firstVertex,
      int[] sources,
      int[] indices,
      float[] tangents) {
    /** The vertices that a primitive uses, without merging it. */
    public static Run of(int node, Primitive primitive) {
      return of(node, primitive, 0, new UsedVertices(primitive), new float[0]);
    }

    private static Run of(
        int node, Primitive primitive, int firstVertex, UsedVertices used, float[] tangents) {
      return new Run(
          node,
          primitive,
          firstVertex,
          used.numbers != null ? used.numbers : IntStream.range(0, used.count).toArray(),
          used.indices != null ? used.indices : IntStream.range(0, used.count).toArray(),
          tangents);
    }
  }

  /** Merges the scene as the viewer does, and keeps only where everything went. */
  public static MergedScene of(Scene scene) {
    SceneMerger merger = new SceneMerger(scene);
    merger.build(ModelFiles.NONE);
    IdentityHashMap<Primitive, Boolean> seen = new IdentityHashMap<>();
    List<Run> runs = new ArrayList<>();
    int first = 0;
    for (PlacedPrimitive placed : merger.primitives) {
      if (placed.vertices.count > 0 && seen.put(placed.primitive, true) == null) {
        runs.add(
            Run.of(
                placed.nodeIndex, placed.primitive, first, placed.vertices, placed.foundTangents));
      }
      first += placed.vertices.count * placed.node.instances().size();
    }
    return new MergedScene(merger.toModel, runs, first);
  }

  /** For each UV set of a material's merged part, a map that has its set and transform. */
  public static List<Texture> layouts(Material material) {
    return new UvLayouts(material, warning -> {}).sets;
  }
}
