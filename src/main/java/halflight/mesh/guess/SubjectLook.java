package halflight.mesh.guess;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The lights, the camera and the material that suit a figure or a plant, as a partial Look. The
 * presets light a bald head. Under hair, or in a crown of leaves, they leave too little.
 */
final class SubjectLook {
  /** The linear green of the skin that needs no more light and no less. */
  private static final double MIDDLE_SKIN = 0.38;

  private static final double FOV = 20;

  private static final Map<String, Object> VIEW =
      Map.of("azimuth", -20.0, "elevation", 5.0, "fov", FOV, "target", List.of(0.0, 0.0, 0.0));

  private static final Map<String, Object> KEY =
      Map.of("color", "#fffaf2", "size", 12.0, "orbit", 6.0, "swing", 15.0);

  /** A bright room, with the softbox on the side that the key light leaves dark. */
  private static final Map<String, Object> ROOM =
      Map.of(
          "rotation", -75.0,
          "zenith", "#8a8c90",
          "horizon", "#787674",
          "ground", "#646464",
          "softbox", 3.8,
          "strips", 1.0,
          "boxColor", "#fbfaf8");

  /**
   * Wide, and well round from straight behind. From there it would only graze the outline, as a
   * thin white line that breaks at each fold.
   */
  private static final Map<String, Object> RIM =
      Map.of(
          "azimuth", -132.0, "elevation", 30.0, "color", "#faf8f6", "intensity", 1.6, "size", 20.0);

  /** Light enough to show black hair, and the shadow on the floor. */
  private static final Map<String, Object> BACKDROP =
      Map.of("color", "#68707c", "edgeColor", "#3a3f48", "floor", 0.9);

  /**
   * A painted map has no oily patches, so its highlight is tighter than the scanned head's. In a
   * tight highlight, deep pores would look like scars.
   */
  private static final Map<String, Object> SKIN =
      Map.of(
          "pores",
          0.3,
          "bounce",
          0.55,
          "flatStrength",
          2.6,
          "flatRoughness",
          0.48,
          "rimStrength",
          4.0,
          "glancingStrength",
          1.5,
          "bounceColor",
          "#c0c8d0");

  /**
   * Leaves that keep their own colour. They need their sheen: the neutral tone map takes a
   * dielectric's 4% from every colour, which turns a green that lacks it acid.
   */
  private static final Map<String, Object> LEAVES =
      Map.of(
          "normals", "keep",
          "specular", 0.8,
          "roughness", 0.6,
          "wrap", 0.5,
          "interiorColor", "#a8b860",
          "scale", 0.12,
          "lightTint", 0.3,
          "glowTexture", 0.5,
          "shadowAmount", 0.9,
          "ambientGlow", 0.05);

  private SubjectLook() {}

  /**
   * The lights are metered for the face, so that pale skin keeps its form and dark skin shows.
   *
   * @param skinRed with {@code skinGreen}, the skin's usual colour in sRGB; 0 if it is not known
   */
  static Map<String, Object> ofFigure(double skinRed, double skinGreen) {
    double metered = skinGreen == 0 ? 1 : MIDDLE_SKIN / Math.pow(skinGreen, 2.2);
    double gain = Math.max(0.8, Math.min(1.2, metered));
    // The key is low enough to get under a fringe, and to light both eyes.
    Map<String, Object> look = lit(36, 32, 1.48 * gain, 1.18 * gain);
    Map<String, Object> skin = new LinkedHashMap<>(SKIN);
    // Shadows deepen a colour, so a strong one would turn orange. A pale one has none to spare.
    skin.put("saturation", skinGreen < 0.78 * skinRed ? 0.88 : 1.0);
    look.put("skin", skin);
    // At full strength, the bake turns a neck the colour of brick.
    look.put("surface", Map.of("occlusion", 0.6));
    return look;
  }

  /** A high, strong sun, under which a crown's masses shade each other. */
  static Map<String, Object> ofPlant() {
    Map<String, Object> look = lit(42, 42, 2.1, 1.1);
    look.put("technique", "translucent");
    look.put("translucent", LEAVES);
    return look;
  }

  /** It shows all of a box of this size. The presets' cameras would cut off a figure's head. */
  static Map<String, Object> camera(double[] size) {
    double diagonal = Math.sqrt(size[0] * size[0] + size[1] * size[1] + size[2] * size[2]);
    double halfSide = Math.max(Math.hypot(size[0], size[2]), size[1]) / diagonal;
    double distance = 1.15 * halfSide / Math.tan(Math.toRadians(FOV / 2)) + size[2] / diagonal;
    Map<String, Object> camera = new LinkedHashMap<>(VIEW);
    camera.put("distance", rounded(distance));
    return camera;
  }

  private static double rounded(double value) {
    return Math.rint(100 * value) / 100;
  }

  private static Map<String, Object> lit(
      double azimuth, double elevation, double intensity, double ambient) {
    Map<String, Object> key = new LinkedHashMap<>(KEY);
    key.putAll(Map.of("azimuth", azimuth, "elevation", elevation, "intensity", rounded(intensity)));
    Map<String, Object> look = new LinkedHashMap<>();
    look.put("lights", List.of(key, RIM));
    look.put("environment", ROOM);
    look.put("display", Map.of("ambient", rounded(ambient)));
    look.put("backdrop", BACKDROP);
    return look;
  }
}
