package halflight.mesh.read;

import halflight.io.file.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Walks a glTF file's scene, and hands each mesh to the model at each of its places. */
class GltfScene {
  private record Use(int node, GltfPrimitive primitive, List<Transform> places) {}

  /** For each node; null for one that is not in the scene. */
  final @Nullable Transform[] worlds;

  final ModelBuilder model;
  private final GltfFile file;
  private final GltfMaterials materials;
  private final List<Use> uses = new ArrayList<>();
  private double triangles;

  /** By their paths. */
  private final Map<String, List<GltfPrimitive>> meshes = new HashMap<>();

  GltfScene(GltfFile file, GltfMaterials materials, ModelBuilder model) {
    this.file = file;
    this.materials = materials;
    this.model = model;
    worlds = new Transform[file.root.list("nodes").size()];
  }

  /** Finds what is shown and counts its triangles, from the JSON alone. */
  final double walk() {
    for (int node : roots()) {
      visit(node, Transform.IDENTITY, 1);
    }
    return triangles;
  }

  /** Reads what the walk found. */
  final void read() {
    Map<String, ModelBuilder.Draft> parts = new HashMap<>();
    for (Use use : uses) {
      Entry material = materials.of(use.primitive.entry);
      ModelBuilder.Draft part = parts.get(material.path());
      if (part == null) {
        part = model.addPart(material.text("name", ""), materials.read(material));
        parts.put(material.path(), part);
      }
      GltfPrimitive primitive = posed(use.primitive, use.node);
      primitive.read();
      part.label(file.root.item("nodes", use.node).text("name", ""));
      model.add(part, primitive, use.places);
    }
  }

  int[] roots() {
    return file.root.item("scenes", file.root.whole("scene", 0)).wholes("nodes");
  }

  /** Where a node's mesh is drawn. */
  List<Transform> places(int node, Transform world) {
    return List.of(world);
  }

  GltfPrimitive primitive(Entry entry) {
    return new GltfPrimitive(file, entry);
  }

  /** The primitive as this node shows it. */
  GltfPrimitive posed(GltfPrimitive primitive, int node) {
    return primitive;
  }

  private void visit(int index, Transform parent, int depth) {
    Limits.checkNodeDepth(depth);
    Entry node = file.root.item("nodes", index);
    if (worlds[index] != null) {
      throw node.refusal("it is in a cycle of nodes, or has two parents");
    }
    Transform world = parent.times(Transform.of(node));
    worlds[index] = world;
    if (node.has("mesh")) {
      use(index, file.follow(node, "mesh", "meshes"), places(index, world));
    }
    for (int child : node.wholes("children")) {
      visit(child, world, depth + 1);
    }
  }

  private void use(int node, Entry mesh, List<Transform> places) {
    for (GltfPrimitive primitive : primitives(mesh)) {
      if (!places.isEmpty()) {
        triangles += (double) primitive.triangleCount() * places.size();
        Limits.checkTriangles(triangles);
        uses.add(new Use(node, primitive, places));
      }
    }
  }

  /** Those that have triangles. */
  private List<GltfPrimitive> primitives(Entry mesh) {
    List<GltfPrimitive> primitives = meshes.get(mesh.path());
    if (primitives == null) {
      primitives = new ArrayList<>();
      meshes.put(mesh.path(), primitives);
      for (Entry entry : mesh.children("primitives")) {
        GltfPrimitive primitive = primitive(entry);
        if (primitive.triangleCount() > 0) {
          primitives.add(primitive);
        }
      }
    }
    return primitives;
  }
}
