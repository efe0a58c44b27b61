package halflight.io.gltf;

import halflight.io.gltf.document.GltfDocument;
import halflight.json.JsonParser;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A GLB that the viewer's own script can read and bake. It needs no plugin, nothing in it can move,
 * and it has neither the alpha nor the count of triangles for which a bake takes more code.
 */
public final class SimpleGlb {
  /** As many as a quick bake takes without a proxy. */
  private static final int MAX_TRIANGLES = 200_000;

  private SimpleGlb() {}

  /** Null for any other file. */
  public static @Nullable GltfDocument open(byte[] bytes, JsonParser json) {
    if (!GltfDocument.isBinary(bytes)) {
      return null;
    }
    GltfDocument file = new GltfDocument(bytes, json);
    boolean isSimple =
        !file.needsPlugins()
            && !file.root.child("extensions").has(Vrm.OLD_EXTENSION)
            && file.root.list("animations").isEmpty()
            && !anyHas(file.root.list("nodes"), "skin", "")
            && hasSimplePrimitives(file)
            && hasCoreMaterials(file)
            && !anyHas(file.root.list("materials"), "alphaMode", "OPAQUE")
            && new TriangleCounter(file).ofVisible(new GltfHierarchy(file.root)) <= MAX_TRIANGLES;
    return isSimple ? file : null;
  }

  /** False for morph targets, an extension, or meshes that {@code BareMeshes} would part. */
  private static boolean hasSimplePrimitives(GltfDocument file) {
    int bare = 0;
    for (Object mesh : file.root.list("meshes")) {
      if (mesh instanceof Map<?, ?> members
          && members.get("primitives") instanceof List<?> primitives) {
        if (anyHas(primitives, "targets", "") || anyHas(primitives, "extensions", "")) {
          return false;
        }
        for (Object primitive : primitives) {
          bare += primitive instanceof Map<?, ?> keys && !keys.containsKey("material") ? 1 : 0;
        }
      }
    }
    return bare < 2;
  }

  /** False for an extension that needs a plugin or a warning. */
  private static boolean hasCoreMaterials(GltfDocument file) {
    boolean isCore = true;
    for (Object material : file.root.list("materials")) {
      if (material instanceof Map<?, ?> members
          && members.get("extensions") instanceof Map<?, ?> extensions) {
        for (Object name : extensions.keySet()) {
          isCore &=
              "KHR_materials_unlit".equals(name) || "KHR_materials_emissive_strength".equals(name);
        }
      }
    }
    return isCore;
  }

  /** Whether an item has a key, with other than its default value. */
  private static boolean anyHas(List<?> items, String key, String usual) {
    for (Object item : items) {
      Object value = item instanceof Map<?, ?> members ? members.get(key) : null;
      if (value != null && !usual.equals(value)) {
        return true;
      }
    }
    return false;
  }
}
