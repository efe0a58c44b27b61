package halflight.mesh;

import halflight.io.file.Limits;
import halflight.io.file.ModelFiles;
import halflight.json.BadInputException;
import halflight.scene.Affine;
import halflight.scene.Geometry;
import halflight.scene.Material;
import halflight.scene.NamedMaterial;
import halflight.scene.Node;
import halflight.scene.Pose;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Merges a scene, in the file's own pose, into one static mesh with a part for each material. */
public final class SceneMerger {
  private static final int MAX_WARNINGS = 100;

  /** A limit on a part's labels: the first few node names are enough to guess what it is. */
  private static final int MAX_LABEL_LETTERS = 200;

  /** A part so far. */
  private static final class Batch {
    final List<PlacedPrimitive> primitives = new ArrayList<>();
    String labels = "";
    int indexCount;
  }

  /** In the order of their vertices in the mesh. */
  final List<PlacedPrimitive> primitives = new ArrayList<>();

  /** From the file's world to model space, once the mesh is built. */
  final Affine toModel = new Affine();

  private final Scene scene;
  private final List<Batch> batches = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private double triangles;

  /** Of the parts that have been laid out. */
  private int indexCount;

  SceneMerger(Scene scene) {
    this.scene = scene;
    for (String warning : scene.warnings()) {
      warn(warning);
    }
    collect();
  }

  /**
   * The scene is left as it is, but the mesh may share an array of indices with it.
   *
   * @throws BadInputException if there is nothing to draw, or too much
   */
  public static Model merge(Scene scene, ModelFiles files) {
    return new SceneMerger(scene).build(files);
  }

  /** The parts of the model that {@link #merge} makes, without the work of its mesh. */
  public static List<Part> parts(Scene scene) {
    return new SceneMerger(scene).layOutParts();
  }

  private void collect() {
    while (batches.size() < scene.materials().size()) {
      batches.add(new Batch());
    }
    Pose pose = new Pose(scene);
    for (int i = 0; i < scene.nodes().size(); i++) {
      Node node = scene.nodes().get(i);
      int copies = node.isVisible() ? node.instances().size() : 0;
      for (Primitive primitive : (copies == 0 ? Geometry.EMPTY : node.geometry()).primitives()) {
        triangles += primitive.indices().length / 3.0 * copies;
        Limits.checkTriangles(triangles);
        Batch batch = batches.get(primitive.material());
        batch.primitives.add(new PlacedPrimitive(primitive, node, i, pose));
        batch.indexCount += primitive.indices().length * copies;
        if (batch.labels.length() < MAX_LABEL_LETTERS) {
          batch.labels += "\n" + node.name() + " " + node.geometry().name();
        }
      }
    }
    if (triangles == 0) {
      throw new BadInputException("it has no triangles");
    }
  }

  Model build(ModelFiles files) {
    List<Part> parts = layOutParts();
    MeshJoiner joiner = new MeshJoiner(primitives, indexCount);
    double[] size = joiner.join(toModel).size();
    return new Model(
        joiner.mesh,
        parts,
        Bake.NONE,
        size,
        (int) triangles,
        warnings,
        files,
        scene.look(),
        new byte[0]);
  }

  private List<Part> layOutParts() {
    Map<String, Part> parts = new LinkedHashMap<>();
    for (int i = 0; i < batches.size(); i++) {
      Batch batch = batches.get(i);
      if (batch.indexCount > 0) {
        NamedMaterial given = scene.materials().get(i);
        String name = NamedMaterial.uniqueName(given.name(), parts);
        Material material = layOut(name, given.material(), batch);
        parts.put(
            name,
            new Part(name, indexCount, batch.indexCount, material, given.name() + batch.labels));
        indexCount += batch.indexCount;
        primitives.addAll(batch.primitives);
      }
    }
    return new ArrayList<>(parts.values());
  }

  /**
   * Chooses a part's UV sets, and returns its material with the maps that can be drawn on those.
   */
  private Material layOut(String name, Material material, Batch batch) {
    UvLayouts layouts = new UvLayouts(material, this::warn);
    boolean hasUvs = false;
    for (PlacedPrimitive primitive : batch.primitives) {
      primitive.use(layouts);
      hasUvs |= primitive.uvSets() > 0;
    }
    if (!hasUvs && !layouts.maps.isEmpty()) {
      warn(name + " has no UVs, so it is drawn without its maps");
      layouts.maps.clear();
    }
    return material.withMaps(layouts.maps);
  }

  void warn(String warning) {
    if (warnings.size() < MAX_WARNINGS && !warnings.contains(warning)) {
      warnings.add(warning);
    }
  }
}
