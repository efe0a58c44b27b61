package halflight.io.gltf;

import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.scene.Primitive;
import java.util.LinkedHashMap;
import java.util.Map;

/** Counts triangles from the JSON alone, so that a limit can be held before any data is read. */
final class TriangleCounter {
  /** A primitive's modes. Those below are points and lines. */
  static final int TRIANGLES = 4;

  static final int STRIP = 5;
  static final int FAN = 6;

  private final GltfDocument file;

  /** By the mesh's path. */
  private final Map<String, Double> counts = new LinkedHashMap<>();

  TriangleCounter(GltfDocument file) {
    this.file = file;
  }

  double ofVisible(GltfHierarchy hierarchy) {
    double count = 0;
    for (GltfHierarchy.Link link : hierarchy.links) {
      count += link.isVisible && link.json.has("mesh") ? ofNode(link.json) : 0;
    }
    return count;
  }

  /** Of a node that has a mesh, in all its instances. */
  double ofNode(GltfObject node) {
    GltfObject mesh = file.follow(node, "mesh", "meshes");
    Double count = counts.get(mesh.path());
    if (count == null) {
      count = 0.0;
      for (GltfObject primitive : mesh.children("primitives")) {
        count += ofPrimitive(file, primitive);
      }
      counts.put(mesh.path(), count);
    }
    return count * file.instanceCount(node);
  }

  static int ofPrimitive(GltfDocument file, GltfObject primitive) {
    int mode = primitive.whole("mode", TRIANGLES);
    GltfObject attributes = primitive.child("attributes");
    if (mode > FAN) {
      throw primitive.refusal("there is no mode " + mode);
    }
    if (mode < TRIANGLES || !attributes.has(Primitive.POSITION)) {
      return 0;
    }
    int corners =
        (primitive.has("indices")
                ? file.follow(primitive, "indices", "accessors")
                : file.follow(attributes, Primitive.POSITION, "accessors"))
            .whole("count");
    return mode == TRIANGLES ? corners / 3 : Math.max(corners - 2, 0);
  }
}
