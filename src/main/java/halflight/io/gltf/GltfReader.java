package halflight.io.gltf;

import halflight.io.file.Limits;
import halflight.io.file.TypedViews;
import halflight.io.gltf.document.GltfAccessors;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.scene.Geometry;
import halflight.scene.Node;
import halflight.scene.Scene;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the scene of a glTF document. */
public final class GltfReader {

  private final GltfDocument file;
  private final GltfWarnings warnings;
  final GltfAccessors accessors;
  private final GltfMaterials materials;
  private final GltfMeshes meshes;
  private final GltfHierarchy hierarchy;
  private final TriangleCounter counter;
  private final List<Node> nodes = new ArrayList<>();

  private double hiddenTriangles;

  /** It adds to {@code warnings}, which becomes the scene's list. */
  public GltfReader(GltfDocument file, TypedViews views, List<String> warnings) {
    this.file = file;
    this.warnings = new GltfWarnings(warnings);
    accessors = new GltfAccessors(file, views);
    materials = new GltfMaterials(file, warnings);
    meshes = new GltfMeshes(file, accessors, materials, this.warnings);
    counter = new TriangleCounter(file);
    hierarchy = new GltfHierarchy(file.root);
  }

  /** The JSON of the first of the nodes that {@link #read} will give. */
  List<Map<String, Object>> nodesOfScene() {
    List<Map<String, Object>> all = new ArrayList<>();
    hierarchy.links.forEach(link -> all.add(link.json.members()));
    return all;
  }

  /** The plugin that reads this reader's skins, morph targets and clips. */
  GltfPlugin rig() {
    return new RigPlugin(accessors, hierarchy, warnings);
  }

  /**
   * Reads the scene, once, with the document's plugins.
   *
   * @throws BadInputException for a fault in what the file's own pose shows. Any other broken part,
   *     such as a clip, is left out with a warning
   */
  public Scene read() {
    Limits.checkTriangles(counter.ofVisible(hierarchy));
    int inScene = hierarchy.links.size();
    // Reading a skin may add links.
    while (nodes.size() < hierarchy.links.size()) {
      add(hierarchy.links.get(nodes.size()), nodes.size() < inScene);
    }
    Scene scene =
        new Scene(
            nodes,
            materials.read,
            new ArrayList<>(),
            new ArrayList<>(),
            warnings.list,
            file.root.ownExtras().members());
    for (GltfPlugin plugin : file.plugins) {
      plugin.finish(file.root, scene);
    }
    return scene;
  }

  private void add(GltfHierarchy.Link link, boolean isInScene) {
    GltfObject json = link.json;
    Transform transform = transform(json);
    int place = nodes.size();
    nodes.add(
        new Node(
            json.name(),
            link.parent,
            transform,
            link.isVisible,
            Geometry.EMPTY,
            Node.NONE,
            new double[0],
            List.of()));
    if (isInScene && json.has("mesh")) {
      warnings.attempt(
          link.isVisible,
          "The hidden mesh of " + json.path(),
          () -> nodes.set(place, withMesh(link, transform)));
    }
  }

  private Node withMesh(GltfHierarchy.Link link, Transform transform) {
    GltfObject json = link.json;
    double triangles = counter.ofNode(json);
    if (!link.isVisible) {
      Limits.checkTriangles(hiddenTriangles + triangles);
      hiddenTriangles += triangles;
    }
    GltfObject mesh = file.follow(json, "mesh", "meshes");
    double[] weights = (json.has("weights") ? json : mesh).anyNumbers("weights");
    List<Transform> instances = file.ask(plugin -> plugin.instances(json));
    instances = instances != null ? instances : List.of(Transform.IDENTITY);
    Geometry geometry =
        instances.isEmpty() ? Geometry.EMPTY : meshes.get(mesh, json.has("skin"), weights);
    Integer skin =
        json.has("skin") && triangles > 0
            ? file.ask(plugin -> plugin.skinIndex(file.follow(json, "skin", "skins")))
            : null;
    return new Node(
        json.name(),
        link.parent,
        transform,
        link.isVisible,
        geometry,
        skin == null ? Node.NONE : skin,
        weights,
        instances);
  }

  private static Transform transform(GltfObject node) {
    GltfObject parts = node.has("matrix") ? GltfObject.empty("") : node;
    return new Transform(
        parts.numbers("translation", 0, 0, 0),
        parts.numbers("rotation", 0, 0, 0, 1),
        parts.numbers("scale", 1, 1, 1),
        node.has("matrix") ? node.numbers("matrix", new double[16]) : new double[0]);
  }
}
