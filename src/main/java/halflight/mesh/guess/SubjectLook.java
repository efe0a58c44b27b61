package halflight.mesh.guess;

import static halflight.look.param.RampParam.stop;
import static halflight.look.param.RampParam.withStops;
import static java.util.Map.entry;

import java.util.ArrayList;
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

  private static final Map<String, Object> ROOM =
      Map.of(
          "zenith", "#8a8c90",
          "horizon", "#787674",
          "ground", "#646464",
          "softbox", 3.8,
          "strips", 1.0,
          "boxColor", "#fbfaf8");

  private static final String WARM = "#fffaf2";

  /** A directional light. Its place and its size are in degrees. */
  private record Lamp(
      double azimuth, double elevation, double intensity, double size, String color) {
    Map<String, Object> json(double gain) {
      return new LinkedHashMap<>(
          Map.of(
              "azimuth",
              azimuth,
              "elevation",
              elevation,
              "intensity",
              rounded(gain * intensity),
              "size",
              size,
              "color",
              color));
    }
  }

  /** The room is turned so that its softbox fills the side that the key leaves dark. */
  private record Rig(Lamp key, List<Lamp> rims, double roomRotation, double ambient) {}

  /**
   * A cool one and a warm one. They are wide, and well round from straight behind, where a rim
   * would be a thin line that breaks at each fold.
   */
  private static final List<Lamp> RIMS =
      List.of(new Lamp(-142, 20, 3.1, 18, "#ccdeff"), new Lamp(135, 16, 2.0, 18, "#ffe6c8"));

  /** From the far side, and low enough to get under a fringe and to light both eyes. */
  private static final Rig PORTRAIT = new Rig(new Lamp(28, 34, 2.25, 9, WARM), RIMS, -75, 0.56);

  /**
   * Nearly from the front, since a terminator across a cartoon's flat face looks like dirt. It is
   * strong, for the clothes' flat colours: {@link PartValues} dims the skin and the hair to match.
   */
  private static final Rig CARTOON = new Rig(new Lamp(8, 34, 2.75, 9, WARM), RIMS, -75, 0.55);

  /** A high, strong sun, under which a crown's masses shade each other. */
  private static final Rig PLANT =
      new Rig(
          new Lamp(42, 42, 2.1, 12, WARM),
          List.of(new Lamp(-132, 30, 1.6, 20, "#faf8f6")),
          -75,
          1.1);

  /** Light enough to show black hair, and the shadow on the floor. */
  private static final Map<String, Object> BACKDROP =
      Map.of("color", "#68707c", "edgeColor", "#3a3f48", "floor", 1.0);

  /** The default ramp cools a scan's ruddy map. It would bleach the lit side of a painted face. */
  private static final Map<String, Object> PAINTED_RAMP =
      withStops(
          stop(-0.35, "#000000"),
          stop(-0.1, "#261614"),
          stop(0.08, "#604a42"),
          stop(0.35, "#a89a90"),
          stop(0.7, "#d6ccc4"),
          stop(1, "#eee6de"));

  /**
   * A painted map has no oily patches, so its highlight is tighter than the scanned head's. In a
   * tight highlight, deep pores would look like scars. Its shadows are lighter and cooler, or a
   * neck would turn orange.
   */
  private static final Map<String, Object> SKIN =
      Map.ofEntries(
          entry("ramp", PAINTED_RAMP),
          entry("rampBlend", 1.0),
          entry("shadowPosition", -0.2),
          entry("scatterMm", 8.0),
          entry("pores", 0.3),
          entry("flatStrength", 2.6),
          entry("flatRoughness", 0.48),
          entry("rimStrength", 5.0),
          entry("glancingStrength", 1.5),
          entry("bounce", 0.5),
          entry("bounceColor", "#b0d0e8"));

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
  static Map<String, Object> ofFigure(double skinRed, double skinGreen, boolean isCartoon) {
    double metered = skinGreen == 0 ? 1 : MIDDLE_SKIN / Math.pow(skinGreen, 2.2);
    double gain = Math.max(0.8, Math.min(1.2, metered));
    Map<String, Object> look = lit(isCartoon ? CARTOON : PORTRAIT, gain);
    Map<String, Object> skin = new LinkedHashMap<>(SKIN);
    // Shadows deepen a colour, so a strong one would turn orange. A pale one has none to spare.
    boolean isStrong = skinGreen < 0.78 * skinRed;
    skin.put("saturation", isStrong ? 0.8 : 1.0);
    skin.put("tint", isStrong ? "#f0f2f2" : "#f0f0f8");
    look.put("skin", skin);
    // At full strength, the bake turns a neck the colour of brick.
    look.put("surface", Map.of("occlusion", 0.5));
    return look;
  }

  static Map<String, Object> ofPlant() {
    Map<String, Object> look = lit(PLANT, 1);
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

  private static Map<String, Object> lit(Rig rig, double gain) {
    Map<String, Object> key = rig.key().json(gain);
    key.putAll(Map.of("orbit", 6.0, "swing", 15.0));
    Map<String, Object> room = new LinkedHashMap<>(ROOM);
    room.put("rotation", rig.roomRotation());
    Map<String, Object> look = new LinkedHashMap<>();
    List<Object> lights = new ArrayList<>(List.of(key));
    rig.rims().forEach(rim -> lights.add(rim.json(1)));
    look.put("lights", lights);
    look.put("environment", room);
    look.put("display", Map.of("ambient", rounded(gain * rig.ambient())));
    look.put("backdrop", BACKDROP);
    return look;
  }
}
