package halflight.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a glTF file has beyond its scene, for an export to give back. It is empty for other formats.
 *
 * @param root the file's JSON
 * @param nodes the JSON of each of the scene's
 * @param materials in the order of the scene's
 */
public record OriginalGltf(
    Map<String, Object> root, List<Map<String, Object>> nodes, List<OriginalMaterial> materials) {
  /** For a reader to fill. */
  public static OriginalGltf empty() {
    return new OriginalGltf(new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
  }

  public OriginalMaterial material(int index) {
    return index < materials.size() ? materials.get(index) : OriginalMaterial.NONE;
  }
}
