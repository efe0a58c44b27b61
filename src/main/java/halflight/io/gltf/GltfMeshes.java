package halflight.io.gltf;

import static halflight.io.gltf.TriangleCounter.STRIP;
import static halflight.io.gltf.TriangleCounter.TRIANGLES;

import halflight.io.file.Limits;
import halflight.io.gltf.document.Accessor;
import halflight.io.gltf.document.GltfAccessors;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.scene.Attribute;
import halflight.scene.Geometry;
import halflight.scene.Primitive;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads a file's meshes, each once. */
final class GltfMeshes {
  private final GltfDocument file;
  private final GltfAccessors accessors;
  private final GltfMaterials materials;
  private final GltfWarnings warnings;

  /** By their paths. */
  private final Map<String, Geometry> read = new LinkedHashMap<>();

  GltfMeshes(
      GltfDocument file, GltfAccessors accessors, GltfMaterials materials, GltfWarnings warnings) {
    this.file = file;
    this.accessors = accessors;
    this.materials = materials;
    this.warnings = warnings;
  }

  /** Joints and morph targets are needed only if the node that asks deforms the mesh by them. */
  Geometry get(GltfObject mesh, boolean isSkinned, double[] morphWeights) {
    Geometry geometry = read.get(mesh.path());
    if (geometry == null) {
      geometry = new Geometry(mesh.name(), new ArrayList<>());
      for (GltfObject json : mesh.children("primitives")) {
        if (TriangleCounter.ofPrimitive(file, json) > 0) {
          Primitive primitive = primitive(json, isSkinned);
          for (GltfPlugin plugin : file.plugins) {
            plugin.addMorphTargets(mesh, json, primitive, morphWeights);
          }
          geometry.primitives().add(primitive);
        } else if (json.whole("mode", TRIANGLES) < TRIANGLES) {
          warnings.list.add("Points and lines are left out");
        }
      }
      read.put(mesh.path(), geometry);
    }
    return geometry;
  }

  private Primitive primitive(GltfObject json, boolean isSkinned) {
    int material = materials.indexOf(json);
    int count = attribute(json, Primitive.POSITION, 0).count;
    Limits.checkVertices(count);
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    for (String name : json.child("attributes").members().keySet()) {
      boolean isNeeded =
          name.equals(Primitive.POSITION)
              || name.equals(Primitive.NORMAL)
              || name.equals(Primitive.COLOR + 0)
              || materials.readsUvs(material, name)
              || (isSkinned && isInfluence(name));
      warnings.attempt(
          isNeeded,
          "The attribute " + name,
          () -> attributes.put(name, attribute(json, name, count)));
    }
    int[] indices = indices(json, count);
    for (int index : indices) {
      if (index < 0 || index >= count) {
        throw json.refusal("an index is out of range of its " + count + " vertices");
      }
    }
    return new Primitive(attributes, indices, material, new ArrayList<>());
  }

  private Attribute attribute(GltfObject primitive, String name, int count) {
    Attribute unpacked = file.ask(plugin -> plugin.attribute(primitive, name));
    return unpacked != null
        ? GltfAccessors.covering(unpacked, primitive, count, leastWidth(name))
        : accessors.get(primitive.child("attributes"), name, count, leastWidth(name));
  }

  private int[] indices(GltfObject primitive, int vertexCount) {
    Attribute unpacked = file.ask(plugin -> plugin.attribute(primitive, "indices"));
    Attribute list =
        unpacked == null && primitive.has("indices")
            ? accessors.get(primitive, "indices", 0, 1)
            : unpacked;
    int mode = unpacked != null ? TRIANGLES : primitive.whole("mode", TRIANGLES);
    int length = list == null ? vertexCount : list.count;
    length -= mode == TRIANGLES ? length % 3 : 0;
    int[] listed;
    if (list instanceof Accessor dense) {
      listed = dense.integers(length);
    } else {
      listed = new int[length];
      for (int i = 0; i < length; i++) {
        listed[i] = list == null ? i : (int) list.get(i, 0);
      }
    }
    if (length < 3) {
      throw primitive.refusal("it has fewer than three vertices");
    }
    return mode == TRIANGLES ? listed : unroll(listed, mode);
  }

  /** The triangles of a strip or a fan: glTF 2.0, section 3.7.2.1. */
  private static int[] unroll(int[] listed, int mode) {
    int[] corners = new int[3 * (listed.length - 2)];
    for (int i = 0; i < corners.length; i++) {
      int triangle = i / 3;
      int corner = i % 3;
      int element =
          mode == STRIP
              ? triangle + (triangle % 2 == 1 && corner > 0 ? 3 - corner : corner)
              : corner == 2 ? 0 : triangle + corner + 1;
      corners[i] = listed[element];
    }
    return corners;
  }

  private static boolean isInfluence(String name) {
    return name.startsWith(Primitive.JOINTS) || name.startsWith(Primitive.WEIGHTS);
  }

  private static int leastWidth(String name) {
    if (isInfluence(name) || name.equals(Primitive.TANGENT)) {
      return 4;
    }
    boolean isTriple =
        name.equals(Primitive.POSITION)
            || name.equals(Primitive.NORMAL)
            || name.startsWith(Primitive.COLOR);
    return isTriple ? 3 : name.startsWith(Primitive.TEXCOORD) ? 2 : 1;
  }
}
