package halflight.mesh.guess;

import static halflight.look.param.RampParam.stop;
import static halflight.look.param.RampParam.withStops;

import java.util.LinkedHashMap;
import java.util.Map;

/** The values that suit each kind of part. {@link PartGuess} chooses among them. */
final class PartValues {
  static final Map<String, Object> HIDDEN = Map.of("surface", Map.of("visible", false));

  /** Fuzz leaves what is smooth or metal alone. Satin shows the form that flat colours lack. */
  static final Map<String, Object> CLOTH = Map.of("fuzz", 0.6, "satin", 0.75);

  static final String BARE_HAIR = "#5a3c28";
  static final String BARE_LEAF = "#5c8044";
  static final String BARE_BARK = "#7a6048";

  /** The bake takes leaves for opaque, which would turn the branches black. */
  static final Map<String, Object> AMONG_LEAVES = Map.of("occlusion", 0.7);

  /**
   * Nearly even by day, with a warm terminator, so that a simple face keeps its painted colours.
   */
  private static final Map<String, Object> CARTOON_RAMP =
      withStops(
          stop(-1, "#000000"),
          stop(-0.5, "#201814"),
          stop(-0.08, "#846e66"),
          stop(0.25, "#b4aaa2"),
          stop(0.6, "#d4d2ca"),
          stop(1, "#ecece4"));

  private static final Map<String, Object> CARTOON_BODY_RAMP =
      withStops(
          stop(-0.4, "#000000"),
          stop(-0.05, "#584840"),
          stop(0.3, "#a09488"),
          stop(0.7, "#d0ccc0"),
          stop(1, "#e8e8de"));

  /** Bright in shadow too, since a cartoon's eyes lie under its fringe. */
  private static final Map<String, Object> CARTOON_EYE_RAMP =
      withStops(stop(-1, "#000000"), stop(-0.15, "#a8acb4"), stop(1, "#e0e0e0"));

  static final Map<String, Object> CARTOON_FACE =
      cartoonSkin(
          CARTOON_RAMP,
          Map.of("flatStrength", 1.0, "flatRoughness", 0.42, "scatterMm", 6.0, "saturation", 0.88),
          /* occlusion= */ 0.4);

  /** Limbs need more of a gradient than a face can take, and a gleam, or they look flat. */
  static final Map<String, Object> CARTOON_BODY =
      cartoonSkin(
          CARTOON_BODY_RAMP,
          Map.of(
              "flatStrength",
              2.8,
              "flatRoughness",
              0.38,
              "flatColor",
              "#fff4f0",
              "scatterMm",
              10.0,
              "saturation",
              0.82),
          /* occlusion= */ 0.45);

  /** Its white lies deep behind the face, where the bake would turn it grey. */
  static final Map<String, Object> CARTOON_EYE =
      Map.of("lidShade", 0.0, "glintSize", 10.0, "irisBrightness", 1.4, "ramp", CARTOON_EYE_RAMP);

  /**
   * A normal map also shows the ends of locks, which run across the strands and would break the
   * band into facets.
   */
  static final Map<String, Object> SCULPTED_HAIR =
      Map.of(
          "fall",
          1.0,
          "bump",
          0.35,
          "strands",
          1.6,
          "strandMm",
          1.2,
          "roughness",
          0.22,
          "shine",
          0.9,
          "sheen",
          0.4);

  /**
   * It has strands and highlights of its own, and a narrow band would show each doubt as a blot.
   */
  static final Map<String, Object> PAINTED_HAIR =
      Map.of(
          "fall",
          0.12,
          "strands",
          0.6,
          "shine",
          0.9,
          "sheen",
          0.4,
          "glow",
          0.4,
          "wrap",
          0.3,
          "roughness",
          0.34);

  static final String CARTOON_HAIR_COLOR = "#c8c2b6";

  /** A clean, bright band, with little grain. */
  static final Map<String, Object> CARTOON_HAIR =
      Map.of(
          "color",
          CARTOON_HAIR_COLOR,
          "shine",
          4.0,
          "sheen",
          0.8,
          "roughness",
          0.13,
          "strands",
          0.4,
          "glow",
          1.6,
          "wrap",
          0.5);

  private PartValues() {}

  /** Smooth, with soft shadows no darker than its terminator, which would else be ragged. */
  private static Map<String, Object> cartoonSkin(
      Map<String, Object> ramp, Map<String, Object> own, double occlusion) {
    Map<String, Object> skin = new LinkedHashMap<>(own);
    skin.putAll(Map.of("ramp", ramp, "pores", 0.0, "shadowPosition", -0.08, "tint", "#ece8ea"));
    return Map.of("skin", skin, "surface", Map.of("occlusion", occlusion));
  }
}
