package halflight.io.gltf;

import halflight.io.gltf.document.GltfDocument;
import halflight.json.JsonParser;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A GLB that the viewer's own script can read and bake. It needs no plugin, no skin or morph weight
 * deforms it, and it has neither the alpha nor the count of triangles for which a bake takes more
 * code.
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
            && !anyHas(file, "nodes", "skin", "")
            && !anyHas(file, "nodes", "weights", "")
            && !anyHas(file, "meshes", "weights", "")
            && !anyHas(file, "materials", "alphaMode", "OPAQUE")
            && new TriangleCounter(file).ofVisible(new GltfHierarchy(file.root)) <= MAX_TRIANGLES;
    return isSimple ? file : null;
  }

  /** Whether an item of one of the file's lists has a key, with other than its default value. */
  private static boolean anyHas(GltfDocument file, String list, String key, String usual) {
    for (Object item : file.root.list(list)) {
      Object value = item instanceof Map<?, ?> members ? members.get(key) : null;
      if (value != null && !usual.equals(value)) {
        return true;
      }
    }
    return false;
  }
}
