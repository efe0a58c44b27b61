package halflight.io.gltf;

import java.util.List;

/** The keys of a glTF material's maps, and in the same order the slots that they fill. */
public final class GltfMaps {
  public static final List<String> KEYS =
      List.of(
          "baseColorTexture",
          "normalTexture",
          "metallicRoughnessTexture",
          "occlusionTexture",
          "emissiveTexture",
          "specularColorTexture");
  public static final List<String> SLOTS =
      List.of("color", "normal", "roughness", "occlusion", "emission", "specular");

  /** The slots that glTF has no place for. An export lists their maps in a material's extras. */
  public static final List<String> IN_EXTRAS =
      List.of("height", "thinness", "mask", "clouds", "night", "rings");

  private GltfMaps() {}
}
