package halflight.mesh.read;

import halflight.io.file.NamedBytes;
import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.json.JsonParser;
import halflight.mesh.Model;
import halflight.mesh.ModelFiles;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads an ordinary GLB: lists of opaque triangles in a tree of nodes, with one set of UVs, and few
 * enough to bake as they are.
 */
public final class GlbReader {
  /** Keys that call for {@link ModelReader}, as does any extension not named below. */
  private static final String UNUSUAL =
      " uri sparse skin weights mode texCoord alphaMode COLOR_0 specularTexture extensionsRequired halflight ";

  private static final String HARMLESS =
      " KHR_materials_specular KHR_materials_ior KHR_materials_clearcoat KHR_materials_sheen ";

  private static final int MAX_TRIANGLES = 200_000;

  private GlbReader() {}

  /**
   * The model, or null if the file is anything but an ordinary GLB.
   *
   * @throws BadInputException naming the file and the cause
   */
  public static @Nullable Model read(NamedBytes glb, JsonParser json) {
    try {
      if (!GltfFile.isBinary(glb.bytes())) {
        return null;
      }
      GltfFile file = new GltfFile(glb.bytes(), json);
      if (file.root.list("scenes").isEmpty() || !isOrdinary(file.root.members())) {
        return null;
      }
      ModelBuilder model = new ModelBuilder();
      GltfScene scene = new GltfScene(file, new GltfMaterials(file, model), model);
      if (scene.walk() > MAX_TRIANGLES) {
        return null;
      }
      scene.read();
      return model.build().withFiles(new ModelFiles(List.of(glb.name()), List.of()));
    } catch (BadInputException e) {
      throw e.in(glb.name());
    }
  }

  private static boolean isOrdinary(Object node) {
    boolean isOrdinary = true;
    if (node instanceof List<?> items) {
      for (Object item : items) {
        isOrdinary &= isOrdinary(item);
      }
    } else if (node instanceof Map) {
      for (Map.Entry<String, Object> member : Json.object(node, "").entrySet()) {
        String key = " " + member.getKey() + " ";
        isOrdinary &=
            UNUSUAL.contains(key)
                ? member.getValue().equals(usualValue(member.getKey()))
                : (!(key.startsWith(" KHR_") || key.startsWith(" EXT_")) || HARMLESS.contains(key))
                    && isOrdinary(member.getValue());
      }
    }
    return isOrdinary;
  }

  /** What some exporters spell out, though it is the default. */
  private static Object usualValue(String key) {
    return key.equals("mode") ? (Object) 4.0 : key.equals("texCoord") ? (Object) 0.0 : "OPAQUE";
  }
}
