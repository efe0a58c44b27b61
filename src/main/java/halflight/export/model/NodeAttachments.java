package halflight.export.model;

import halflight.json.Json;
import halflight.scene.OriginalGltf;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user's glTF hangs on its nodes, and the viewer does not use: extras, cameras, lights.
 */
final class NodeAttachments {
  private static final String LIGHTS = "KHR_lights_punctual";

  private NodeAttachments() {}

  /** The file's first nodes are the scene's. In an engine, the Look has the camera and lights. */
  static void copy(OriginalGltf original, GltfBuilder file, boolean isForEngine) {
    List<?> cameras = items(original.root().get("cameras"));
    List<?> lights = items(member(member(original.root().get("extensions"), LIGHTS), "lights"));
    Map<Double, Integer> added = new HashMap<>();
    for (int i = 0; i < original.nodes().size(); i++) {
      Map<String, Object> own = original.nodes().get(i);
      Map<String, Object> node = Json.object(file.list("nodes").get(i), "nodes");
      if (own.get("extras") instanceof Map<?, ?> extras) {
        node.put("extras", extras);
      }
      if (!isForEngine && own.get("camera") instanceof Double camera && isIn(camera, cameras)) {
        Object json = cameras.get(camera.intValue());
        node.put("camera", added.computeIfAbsent(camera, unused -> file.add("cameras", json)));
      }
      Object light = member(member(own.get("extensions"), LIGHTS), "light");
      if (!isForEngine && light instanceof Double index && isIn(index, lights)) {
        file.extension(file.root, LIGHTS).put("lights", lights);
        file.extension(node, LIGHTS).put("light", index.intValue());
      }
    }
  }

  /** The viewer never checked these, so any value may be of any type. */
  static Object member(@Nullable Object owner, String key) {
    Object value = owner instanceof Map<?, ?> members ? members.get(key) : null;
    return value == null ? Json.NULL : value;
  }

  private static List<?> items(@Nullable Object value) {
    return value instanceof List<?> items ? items : List.of();
  }

  private static boolean isIn(double index, List<?> items) {
    return index >= 0 && index < items.size();
  }
}
