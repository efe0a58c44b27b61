package halflight.mesh.guess;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The lights and the material that suit a figure or a plant, as a partial Look. The presets light a
 * bald head. Under hair, or in a crown of leaves, they leave too little.
 */
final class SubjectLook {
  /** The linear green of the skin that a key light of intensity 1 suits. */
  private static final double MIDDLE_SKIN = 0.42;

  /** A bright room, with the softbox on the side that the key light leaves dark. */
  private static final Map<String, Object> ROOM =
      Map.of(
          "rotation", -75.0,
          "zenith", "#8a8c90",
          "horizon", "#77777a",
          "ground", "#665e58",
          "softbox", 3.8,
          "strips", 1.0,
          "boxColor", "#fbfaf8");

  private static final double ROOM_AMBIENT = 1.55;

  /**
   * Wide, and well round from straight behind. From there it would only graze the outline, as a
   * thin white line that breaks at each fold.
   */
  private static final Map<String, Object> RIM =
      Map.of(
          "azimuth", -138.0, "elevation", 22.0, "color", "#fff6ec", "intensity", 1.2, "size", 20.0);

  /** A painted map has no oily patches, so its highlight is tighter than the scanned head's. */
  private static final Map<String, Object> SKIN =
      Map.of(
          "saturation",
          1.0,
          "flatStrength",
          2.6,
          "flatRoughness",
          0.48,
          "rimStrength",
          4.0,
          "glancingStrength",
          1.5,
          "bounceColor",
          "#e0e0e0");

  /**
   * Leaves that keep their own colour. They need their sheen: the neutral tone map takes a
   * dielectric's 4% from every colour, which turns a green that lacks it acid.
   */
  private static final Map<String, Object> LEAVES =
      Map.of(
          "normals", "keep",
          "specular", 0.8,
          "roughness", 0.6,
          "wrap", 0.6,
          "interiorColor", "#b4c060",
          "scale", 0.2,
          "lightTint", 0.3,
          "glowTexture", 1.0,
          "shadowAmount", 0.8,
          "ambientGlow", 0.08);

  private SubjectLook() {}

  /**
   * The key light is metered for the face, so that pale skin keeps its form and dark skin shows.
   *
   * @param skinGreen the skin's usual green, in sRGB; 0 if it is not known
   */
  static Map<String, Object> ofFigure(double skinGreen) {
    double key = skinGreen == 0 ? 1 : MIDDLE_SKIN / Math.pow(skinGreen, 2.2);
    // It is low enough to get under a fringe, and to light both eyes.
    Map<String, Object> look = lit(28, Math.rint(100 * Math.max(0.8, Math.min(1.3, key))) / 100);
    look.put("skin", SKIN);
    return look;
  }

  static Map<String, Object> ofPlant() {
    Map<String, Object> look = lit(38, 1.3);
    look.put("technique", "translucent");
    look.put("translucent", LEAVES);
    return look;
  }

  private static Map<String, Object> lit(double elevation, double intensity) {
    Map<String, Object> key =
        Map.of(
            "azimuth", 32.0,
            "elevation", elevation,
            "color", "#fffaf2",
            "intensity", intensity,
            "size", 12.0,
            "orbit", 6.0,
            "swing", 15.0);
    Map<String, Object> look = new LinkedHashMap<>();
    look.put("lights", List.of(key, RIM));
    look.put("environment", ROOM);
    look.put("display", Map.of("ambient", ROOM_AMBIENT));
    return look;
  }
}
