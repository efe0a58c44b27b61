package halflight.io.gltf;

import halflight.io.file.Limits;
import halflight.io.file.TypedViews;
import halflight.io.gltf.document.GltfAccessors;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.scene.Affine;
import halflight.scene.Attribute;
import halflight.scene.Clip;
import halflight.scene.Geometry;
import halflight.scene.Node;
import halflight.scene.Scene;
import halflight.scene.SkinBinding;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the scene of a glTF document. */
public final class GltfReader {
  private static final double[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

  private final GltfDocument file;
  private final GltfWarnings warnings;
  private final GltfAccessors accessors;
  private final GltfMaterials materials;
  private final GltfMeshes meshes;
  private final GltfHierarchy hierarchy;
  private final TriangleCounter counter;
  private final List<Node> nodes = new ArrayList<>();
  private final List<SkinBinding> skins = new ArrayList<>();

  /** By the skin's path. */
  private final Map<String, Integer> skinIndices = new HashMap<>();

  private double hiddenTriangles;

  private GltfReader(GltfDocument file, TypedViews views, List<String> warnings) {
    this.file = file;
    this.warnings = new GltfWarnings(warnings);
    accessors = new GltfAccessors(file, views);
    materials = new GltfMaterials(file, warnings);
    meshes = new GltfMeshes(file, accessors, materials, this.warnings);
    counter = new TriangleCounter(file);
    hierarchy = new GltfHierarchy(file.root);
  }

  /**
   * Adds to {@code warnings}, which becomes the scene's list.
   *
   * @throws BadInputException for a fault in what the file's own pose shows. Any other broken part,
   *     such as a clip, is left out with a warning
   */
  public static Scene read(GltfDocument file, TypedViews views, List<String> warnings) {
    return new GltfReader(file, views, warnings).scene();
  }

  private Scene scene() {
    Limits.checkTriangles(counter.ofVisible(hierarchy));
    int inScene = hierarchy.links.size();
    // Reading a skin may add links.
    while (nodes.size() < hierarchy.links.size()) {
      add(hierarchy.links.get(nodes.size()), nodes.size() < inScene);
    }
    List<Clip> clips = new GltfClips(accessors, hierarchy).read(file.root, warnings);
    return new Scene(
        nodes, materials.read, skins, clips, warnings.list, file.root.ownExtras().members());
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
    List<Transform> instances = file.ask(plugin -> plugin.instances(json, accessors));
    instances = instances != null ? instances : List.of(Transform.IDENTITY);
    Geometry geometry =
        instances.isEmpty() ? Geometry.EMPTY : meshes.get(mesh, json.has("skin"), weights);
    int skin =
        json.has("skin") && triangles > 0 ? skin(file.follow(json, "skin", "skins")) : Node.NONE;
    return new Node(
        json.name(), link.parent, transform, link.isVisible, geometry, skin, weights, instances);
  }

  private static Transform transform(GltfObject node) {
    GltfObject parts = node.has("matrix") ? new GltfObject(new HashMap<>(), "") : node;
    return new Transform(
        parts.numbers("translation", 0, 0, 0),
        parts.numbers("rotation", 0, 0, 0, 1),
        parts.numbers("scale", 1, 1, 1),
        node.has("matrix") ? node.numbers("matrix", IDENTITY) : new double[0]);
  }

  private int skin(GltfObject json) {
    Integer known = skinIndices.get(json.path());
    if (known != null) {
      return known;
    }
    int[] joints = json.wholes("joints");
    if (joints.length == 0) {
      throw json.refusal("it has no joints");
    }
    Attribute binds = accessors.optional(json, "inverseBindMatrices", joints.length, 16);
    List<Affine> matrices = new ArrayList<>();
    for (int i = 0; i < joints.length; i++) {
      joints[i] = hierarchy.placeJoint(joints[i], 1);
      matrices.add(new Affine(GltfAccessors.element(binds, i, IDENTITY)));
    }
    skinIndices.put(json.path(), skins.size());
    skins.add(new SkinBinding(json.name(), joints, matrices));
    return skins.size() - 1;
  }
}
