package halflight.look.technique;

import static halflight.look.param.RampParam.stop;

import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.RampParam;
import halflight.look.param.Values;
import java.util.List;

/** Steven Stahlberg's three tricks for skin: a ramp, two highlights, and bump by layer. */
public final class Skin implements Technique {
  public static final Group PARAMS = new Group("skin", "Skin, lit through a colour ramp");
  public static final ColorParam TINT =
      PARAMS.under("Colour").featured().color("tint", "#ffffff", "Multiplies the skin's colour");
  public static final ColorParam BARE_COLOR =
      PARAMS.color("bareColor", "#c49a88", "The skin's colour where it has no colour map");
  public static final NumberParam MELANIN =
      PARAMS.featured().number("melanin", -1, 1, 0, "Lighter or darker than the map");

  public static final NumberParam SATURATION =
      PARAMS.number("saturation", 0, 1, 1, "Lower takes colour out of the map");

  /** Cool by day, warm by night, and warmest between them. */
  static final List<Object> STOPS =
      List.of(
          stop(-1, "#000000"),
          stop(-0.35, "#0a0301"),
          stop(-0.12, "#290f08"),
          stop(0, "#523024"),
          stop(0.18, "#827a76"),
          stop(0.55, "#b6c2c8"),
          stop(1, "#e4f6ff"));

  public static final RampParam RAMP =
      PARAMS
          .under("Ramp and shadows")
          .featured()
          .ramp("ramp", STOPS, "The light's colour from night to day, in place of the cosine");
  public static final NumberParam RAMP_BLEND =
      PARAMS.number("rampBlend", 0, 1, 0.8, "How much of the ramp is laid over the Lambert base");
  public static final NumberParam THICK_FADE =
      PARAMS.number("thickFade", 0, 10, 0, "Fades the ramp to Lambert where the model is thick");
  public static final NumberParam SHADOW_POSITION =
      PARAMS.number("shadowPosition", -1, 0, -0.6, "Where on the ramp a cast shadow falls");
  public static final NumberParam SCATTER_MM =
      PARAMS.number("scatterMm", 0, 20, 2.5, "mm", "How far light spreads into a shadow's edge");

  public static final NumberParam FLAT_STRENGTH =
      PARAMS
          .under("Flat highlight")
          .featured()
          .number(
              "flatStrength", 0, 8, 2, "Brightness of the highlight from a light near the camera");
  public static final ColorParam FLAT_COLOR =
      PARAMS.color("flatColor", "#dceaff", "The flat highlight's tint");
  public static final NumberParam FLAT_ROUGHNESS =
      PARAMS.number("flatRoughness", 0.05, 1, 0.56, "The flat highlight's width");
  public static final NumberParam OILINESS =
      PARAMS.number(
          "oiliness", 0, 1, 0.4, "How far the specular map brightens and tightens highlights");
  public static final NumberParam FADE_START =
      PARAMS.number(
          "fadeStart",
          0,
          180,
          40,
          "°",
          "No glancing highlight below this angle from camera to light");
  public static final NumberParam FADE_END =
      PARAMS.number(
          "fadeEnd", 0, 180, 110, "°", "No flat highlight above this angle from camera to light");

  public static final NumberParam GLANCING_STRENGTH =
      PARAMS
          .under("Glancing highlight")
          .number(
              "glancingStrength",
              0,
              8,
              2,
              "Brightness of the glancing highlight as it first shows");
  public static final ColorParam GLANCING_COLOR =
      PARAMS.color("glancingColor", "#dceaff", "The glancing highlight's tint as it first shows");
  public static final NumberParam GLANCING_ROUGHNESS =
      PARAMS.number(
          "glancingRoughness", 0.05, 1, 0.52, "The glancing highlight's width as it first shows");
  public static final NumberParam RIM_STRENGTH =
      PARAMS
          .featured()
          .number(
              "rimStrength",
              0,
              60,
              13,
              "The glancing highlight's brightness with the light straight behind");
  public static final ColorParam RIM_COLOR =
      PARAMS.color(
          "rimColor", "#c4dfff", "The glancing highlight's tint with the light straight behind");
  public static final NumberParam RIM_ROUGHNESS =
      PARAMS.number(
          "rimRoughness",
          0.05,
          1,
          0.62,
          "The glancing highlight's width with the light straight behind");
  public static final NumberParam BRIGHTNESS_POWER =
      PARAMS
          .under("Fresnel powers")
          .number(
              "brightnessPower",
              0.1,
              10,
              4,
              "Fresnel power: higher keeps the glancing highlight dim for longer");
  public static final NumberParam TINT_POWER =
      PARAMS.number(
          "tintPower",
          0.1,
          10,
          1.5,
          "Fresnel power: higher keeps the glancing highlight's first tint for longer");
  public static final NumberParam WIDTH_POWER =
      PARAMS.number(
          "widthPower",
          0.1,
          10,
          2,
          "Fresnel power: higher keeps the glancing highlight narrow for longer");
  public static final NumberParam RIM_POWER =
      PARAMS.number("rimPower", 0, 10, 2.2, "Fresnel power: higher makes the rim a thinner line");

  public static final NumberParam BASE_BUMP =
      PARAMS
          .under("Bump and pores")
          .number("baseBump", 0, 4, 0.4, "Strength of the bump on the base");
  public static final NumberParam RAMP_BUMP =
      PARAMS.number("rampBump", 0, 4, 0.8, "Strength of the bump on the ramp");
  public static final NumberParam HIGHLIGHT_BUMP =
      PARAMS.number("highlightBump", 0, 4, 1.5, "Strength of the bump on the highlights");
  public static final NumberParam PORES =
      PARAMS.number("pores", 0, 2, 0.7, "Depth of generated pores");
  public static final NumberParam PORE_SIZE_MM =
      PARAMS.number("poreSizeMm", 0.1, 10, 0.62, "mm", "The spacing of the pores");

  public static final NumberParam GLOW =
      PARAMS
          .under("Glow and bounce")
          .featured()
          .number("glow", 0, 8, 0.55, "How brightly thin parts shine when lit from behind");
  public static final ColorParam GLOW_COLOR =
      PARAMS.color(
          "glowColor", "#ff8070", "How deep each colour gets, as a fraction of the glow depth");
  public static final NumberParam GLOW_DEPTH_MM =
      PARAMS.number(
          "glowDepthMm",
          0.1,
          50,
          6.5,
          "mm",
          "The thickness that lets a third of the light through");
  public static final NumberParam GLOW_FOCUS =
      PARAMS.number(
          "glowFocus", 0, 1, 1, "At 1, the glow shows only when one looks toward the light");
  public static final NumberParam BOUNCE =
      PARAMS.number("bounce", 0, 4, 1, "Light that comes off the skin nearby, in creases");
  public static final ColorParam BOUNCE_COLOR =
      PARAMS.color("bounceColor", "#ffe6dc", "The tint of the bounced light");

  @Override
  public Group params() {
    return PARAMS;
  }

  @Override
  public List<Layer> layers() {
    return List.of(
        Layer.lit("base", "skinBase"),
        Layer.lit("ramp", "skinRamped"),
        Layer.lit("glow", "skinGlow"),
        Layer.lit("bounce", "skinBounce"),
        Layer.highlight("flat", "skinFlat"),
        Layer.highlight("glancing", "skinGlancing"),
        Layer.ambient("ambient", "skinAmbient"),
        Layer.reflection("reflection", "skinReflection"));
  }

  @Override
  public double scatterMm(Values values) {
    return values.get(SCATTER_MM);
  }

  @Override
  public double reachMm(Values values) {
    return 8 * values.get(GLOW_DEPTH_MM);
  }
}
