package halflight.io.gltf;

import halflight.io.gltf.document.GltfDocument;
import halflight.json.JsonParser;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A GLB that the viewer's own script can read and bake. It needs no plugin, and has neither the
 * alpha nor the count of triangles for which a bake takes more code.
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
    boolean isSimple = !file.needsPlugins();
    for (Object material : file.root.list("materials")) {
      Object mode = material instanceof Map<?, ?> members ? members.get("alphaMode") : null;
      isSimple &= mode == null || mode.equals("OPAQUE");
    }
    return isSimple
            && new TriangleCounter(file).ofVisible(new GltfHierarchy(file.root)) <= MAX_TRIANGLES
        ? file
        : null;
  }
}
