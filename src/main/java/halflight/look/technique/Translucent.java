package halflight.look.technique;

import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import halflight.look.param.VectorParam;
import java.util.List;

/** Light that scatters through a body, and a glow toward the light: for wax, stone and leaves. */
public final class Translucent implements Technique {
  public static final Group PARAMS =
      new Group("translucent", "Leaves, wax and stone that glow against the light");
  public static final ColorParam COLOR =
      PARAMS
          .under("Surface")
          .featured()
          .color(
              "color",
              "#ffffff",
              "Multiplies the surface's colour. With Volume, the colour of a thick block");
  public static final ColorParam BARE_COLOR =
      PARAMS.color("bareColor", "#ffffff", "Multiplies it only where it has no colour map");
  public static final NumberParam RECOLOR =
      PARAMS
          .featured()
          .number("recolor", 0, 1, 0, "Desaturates the colour map, so that Colour sets the hue");
  public static final NumberParam ROUGHNESS =
      PARAMS.number("roughness", 0, 1, 0.5, "Width of the highlight");
  public static final NumberParam SPECULAR =
      PARAMS.number("specular", 0, 4, 1, "Brightness of the highlight");
  public static final NumberParam WRAP =
      PARAMS.number("wrap", 0, 1, 0, "How far light wraps past the terminator");
  public static final NumberParam BUMP = PARAMS.number("bump", 0, 4, 1, "Strength of the bump");
  public static final ChoiceParam NORMALS =
      PARAMS.choice(
          "normals",
          List.of("flip", "keep", "up"),
          "What a leaf's normal does when it is seen from behind");

  public static final NumberParam VOLUME =
      PARAMS
          .under("Scattering")
          .featured()
          .number("volume", 0, 1, 0, "The share of diffuse light that scatters through the body");
  public static final VectorParam FREE_PATH_MM =
      PARAMS
          .featured()
          .vector(
              "freePathMm",
              0,
              1000,
              List.of(3.0, 2.0, 1.2),
              "mm",
              "The mean free path of red, green and blue light in the body");

  public static final ColorParam INTERIOR_COLOR =
      PARAMS
          .under("Glow")
          .featured()
          .color("interiorColor", "#c5d43e", "The colour of light that comes through");
  public static final NumberParam POWER =
      PARAMS.featured().number("power", 0.1, 64, 4, "Higher narrows the glow round the light");
  public static final NumberParam SCALE =
      PARAMS.featured().number("scale", 0, 10, 1, "Brightness of the glow");
  public static final NumberParam LIGHT_TINT =
      PARAMS.number("lightTint", 0, 1, 1, "How far the glow's core takes the light's colour");
  public static final NumberParam COLOR_POWER =
      PARAMS.number("colorPower", 0.1, 32, 4, "Higher keeps the light's colour to a smaller core");
  public static final NumberParam DEEPENING =
      PARAMS.number("deepening", 0, 8, 0, "How much richer in colour a faint glow is");
  public static final NumberParam RELIEF =
      PARAMS.number("relief", 0, 1, 0, "How far the surface's shape shows in the glow");
  public static final NumberParam GLOW_TEXTURE =
      PARAMS.number("glowTexture", 0, 1, 0, "How far the colour map's pattern shows in the glow");

  public static final ChoiceParam THINNESS =
      PARAMS
          .under("Thinness")
          .choice(
              "thinness",
              List.of("none", "texture", "fresnel", "normal", "baked"),
              "How thin parts are told from thick ones");
  public static final NumberParam FRESNEL_POWER =
      PARAMS.number("fresnelPower", 0.1, 10, 2, "Fresnel: higher keeps the glow to the outline");
  public static final NumberParam DISTORTION =
      PARAMS.number(
          "distortion", 0, 2, 0.4, "Normal: how much of it is added to the light's direction");
  public static final NumberParam DEPTH_MM =
      PARAMS.number(
          "depthMm",
          0.1,
          500,
          20,
          "mm",
          "Baked: the thickness that lets a third of the light through");
  public static final NumberParam THIN_BODY =
      PARAMS.number(
          "thinBody", 0, 1, 0, "Baked: how far thin parts take the interior colour in any light");

  public static final NumberParam SHADOW_AMOUNT =
      PARAMS
          .under("Shadows and near lights")
          .featured()
          .number("shadowAmount", 0, 1, 0.7, "How far a shadow dims the glow");
  public static final NumberParam POINT_GLOW =
      PARAMS.number(
          "pointGlow", 0, 10, 1, "Glow from a point or spot light that is near, on any side");
  public static final NumberParam AMBIENT_GLOW =
      PARAMS.number("ambientGlow", 0, 4, 0.3, "Glow from the environment behind");

  public static final NumberParam VEINS =
      PARAMS.under("Veins").number("veins", 0, 1, 0, "Strength of generated veins and clouding");
  public static final ColorParam VEIN_COLOR =
      PARAMS.color("veinColor", "#808080", "The veins' colour");
  public static final NumberParam VEIN_SIZE_MM =
      PARAMS.number("veinSizeMm", 1, 1000, 90, "mm", "The spacing of the veins");
  public static final NumberParam VEIN_SHARPNESS =
      PARAMS.number("veinSharpness", 0, 1, 0, "From soft clouds to long, fine lines");

  /** Light that spreads further is deep light, which does not take the pixel's shadow. */
  private static final double WIDEST_SHALLOW_MM = 0.4;

  public static final Layer SCATTERING = Layer.lit("scattering", "translucentScattering");

  @Override
  public Group params() {
    return PARAMS;
  }

  @Override
  public List<Layer> layers() {
    return List.of(
        Layer.lit("base", "translucentBase"),
        SCATTERING,
        Layer.ambient("scattering", "translucentSkyScattering"),
        Layer.lit("glow", "translucentGlow"),
        Layer.highlight("specular", "translucentSpecular"),
        Layer.ambient("ambient", "translucentAmbient"),
        Layer.reflection("reflection", "translucentReflection"));
  }

  @Override
  public double scatterMm(Values values) {
    return values.get(WRAP) * values.get(DEPTH_MM) / 2
        + values.get(VOLUME) * Math.min(values.get(FREE_PATH_MM)[1], WIDEST_SHALLOW_MM);
  }

  @Override
  public double reachMm(Values values) {
    return values.get(VOLUME) == 1 && values.get(SCALE) == 0 ? 0 : Float.MAX_VALUE;
  }
}
