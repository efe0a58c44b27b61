package halflight.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * What the file says of a part's surface, in glTF's terms.
 *
 * @param baseColor linear RGBA
 * @param alphaCutoff texels with less alpha are cut out; 0 for an opaque part. A blended part is
 *     cut only for shadows, picks and the bake
 * @param maps by a Look's name for the slot: {@code color}, {@code normal} (green is up), {@code
 *     height}, {@code specular}, {@code roughness} (green, with metalness in blue), {@code
 *     thinness}; and {@code emission} and {@code occlusion} (red)
 */
public record Material(
    float[] baseColor,
    float metallic,
    float roughness,
    float normalScale,
    float alphaCutoff,
    boolean doubleSided,
    Map<String, Texture> maps,
    Extras extras) {

  /** The name of a part whose material has none. */
  public static final String UNNAMED = "Material";

  /** The maps of {@link Extras#extensions}, which no slot of a Look replaces. */
  public static final List<String> FILES_OWN_MAPS =
      List.of(
          "specularColor",
          "specularStrength",
          "clearcoat",
          "clearcoatNormal",
          "sheenColor",
          "clearcoatRoughness",
          "sheenRoughness");

  /**
   * What only users' files have.
   *
   * @param emission linear RGB, which may pass 1
   * @param occlusion the strength of the occlusion map
   * @param isUnlit as {@code plain}, it shows its colour whatever the light
   * @param extensions the struct {@code Extensions} of {@code lib/surface.glsl}, number by number;
   *     empty if the file's extensions change nothing
   * @param defaultPart for a mesh that has no material, the name that a Look may give to all such
   *     meshes at once; otherwise empty
   */
  public record Extras(
      float[] emission,
      float occlusion,
      boolean isBlended,
      boolean isUnlit,
      float[] extensions,
      String defaultPart) {
    public Extras(float[] emission, float occlusion, boolean isBlended, boolean isUnlit) {
      this(emission, occlusion, isBlended, isUnlit, new float[0], "");
    }

    /** With another emission, which it owns. */
    public Extras with(float[] light, float occlusionStrength, boolean blends) {
      return new Extras(light, occlusionStrength, blends, isUnlit, extensions, defaultPart);
    }

    public boolean hasSheen() {
      return extensions.length > 0 && extensions[4] + extensions[5] + extensions[6] > 0;
    }

    public boolean hasClearcoat() {
      return extensions.length > 0 && extensions[9] > 0;
    }
  }

  /** Whether a slot's image is in sRGB. */
  public static boolean isColor(String slot) {
    return slot.equals("color") || slot.equals("emission") || slot.endsWith("Color");
  }

  public Material(
      float[] baseColor,
      float metallic,
      float roughness,
      float normalScale,
      float alphaCutoff,
      boolean doubleSided,
      Map<String, Texture> maps) {
    this(
        baseColor,
        metallic,
        roughness,
        normalScale,
        alphaCutoff,
        doubleSided,
        maps,
        new Extras(new float[3], 1, false, false));
  }

  /**
   * Records that a map which the file names is missing. Emission is then switched off, since
   * without its map it would light the whole part.
   */
  public void lose(String slot) {
    if (slot.equals("emission")) {
      Arrays.fill(extras.emission, 0);
    }
  }

  /** A copy with other maps. It does not emit if it has lost the map of its emission. */
  public Material withMaps(Map<String, Texture> others) {
    boolean isUnmasked = maps.containsKey("emission") && !others.containsKey("emission");
    return new Material(
        baseColor,
        metallic,
        roughness,
        normalScale,
        alphaCutoff,
        doubleSided,
        others,
        extras.with(
            isUnmasked ? new float[3] : extras.emission.clone(),
            extras.occlusion,
            extras.isBlended));
  }

  /** A copy that stands in for the material which a mesh lacks. See {@link Extras#defaultPart}. */
  public Material asDefault(String part) {
    Extras marked =
        new Extras(
            extras.emission.clone(),
            extras.occlusion,
            extras.isBlended,
            extras.isUnlit,
            extras.extensions,
            part);
    return new Material(
        baseColor, metallic, roughness, normalScale, alphaCutoff, doubleSided, maps, marked);
  }
}
