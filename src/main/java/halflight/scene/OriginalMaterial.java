package halflight.scene;

import java.util.Map;

/**
 * A glTF material as its file has it, with the extensions that the viewer does not draw.
 *
 * @param textures those of its extensions, each by the path of its reference from the material, as
 *     in {@code extensions/KHR_materials_sheen/sheenColorTexture}
 * @param isOfEarlierExport whether Halflight wrote it when all eight UV sets held bakes
 */
public record OriginalMaterial(
    Map<String, Object> json, Map<String, Texture> textures, boolean isOfEarlierExport) {
  /** For a material that no glTF file gave. */
  public static final OriginalMaterial NONE = new OriginalMaterial(Map.of(), Map.of(), false);
}
