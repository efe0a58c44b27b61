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

  /** The maps that no slot of a Look replaces. */
  public static final List<String> FILES_OWN_MAPS = List.of("emission", "occlusion");

  /**
   * What only users' files have.
   *
   * @param emission linear RGB, which may pass 1
   * @param occlusion the strength of the occlusion map
   * @param isUnlit as {@code plain}, it shows its colour whatever the light
   */
  public record Extras(float[] emission, float occlusion, boolean isBlended, boolean isUnlit) {}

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
        new Extras(
            isUnmasked ? new float[3] : extras.emission.clone(),
            extras.occlusion,
            extras.isBlended,
            extras.isUnlit));
  }
}
