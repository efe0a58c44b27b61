package halflight.look.technique;

import static halflight.look.param.RampParam.stop;

import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.RampParam;
import halflight.look.param.Values;
import java.util.List;

/** A planet's ground, its clouds, and the shell of air round it. */
public final class Planet implements Technique {
  public static final Group PARAMS = new Group("planet", "A planet and its air");
  public static final ColorParam BARE_COLOR =
      PARAMS
          .under("Ground")
          .color("bareColor", "#8a7f72", "The ground's colour where it has no colour map");
  public static final ColorParam GROUND_COLOR =
      PARAMS.featured().color("groundColor", "#ffffff", "Multiplies the ground's colour");
  public static final NumberParam RECOLOR =
      PARAMS
          .featured()
          .number(
              "recolor", 0, 1, 0, "Desaturates the colour map, so that Ground colour sets the hue");
  public static final NumberParam DISPLACEMENT =
      PARAMS
          .featured()
          .number("displacement", 0, 0.1, 0.006, "radii", "The height of white on the height map");
  public static final NumberParam BUMP =
      PARAMS.number("bump", 0, 8, 1, "How steep the height map looks in the light");
  public static final NumberParam GLINT =
      PARAMS.number("glint", 0, 4, 1, "Brightness of the sun on water");
  public static final NumberParam SEA_ROUGHNESS =
      PARAMS.number("seaRoughness", 0.05, 1, 0.5, "Width of the sun on water");
  public static final NumberParam CITIES =
      PARAMS.featured().number("cities", 0, 8, 0.6, "Brightness of the night map");
  public static final ColorParam CITY_COLOR =
      PARAMS.color("cityColor", "#ffd09c", "The colour of the city lights");
  public static final NumberParam LAVA =
      PARAMS.number("lava", 0, 1, 0, "Makes the night map lava, which glows by day too");

  public static final NumberParam SHELL_SCALE =
      PARAMS
          .under("Air")
          .featured()
          .number("shellScale", 1, 1.5, 1.01, "The shell's size, as a multiple of the planet's");
  public static final NumberParam RIM_POWER =
      PARAMS
          .featured()
          .number("rimPower", 0.1, 20, 6, "Fresnel power: higher keeps the air to the outline");
  public static final ColorParam TINT =
      PARAMS.featured().color("tint", "#6db3ff", "The air's colour");
  public static final NumberParam AIR_INTENSITY =
      PARAMS.featured().number("airIntensity", 0, 8, 2, "Strength of the Lambert light on the air");
  public static final NumberParam UNSHADOWED =
      PARAMS.number("unshadowed", 0, 1, 0, "Lets the air glow on the night side too");

  public static final NumberParam SOFTNESS =
      PARAMS
          .under("Soft air")
          .featured()
          .number("softness", 0, 1, 0, "From a hard rim to air that thins into space");
  public static final NumberParam DENSITY =
      PARAMS.number("density", 0, 2, 0.07, "Optical depth of the soft air, straight down");
  public static final RampParam TWILIGHT =
      PARAMS.ramp(
          "twilight",
          List.of(
              stop(-0.22, "#000000"),
              stop(-0.1, "#292020"),
              stop(-0.02, "#9c6440"),
              stop(0.05, "#e3b08c"),
              stop(0.13, "#f7e4d6"),
              stop(0.3, "#ffffff")),
          "The colour of sunlight through soft air, from night to day");
  public static final NumberParam FORWARD_GLOW =
      PARAMS.number("forwardGlow", 0, 20, 4, "How much soft air brightens with the sun behind it");

  public static final NumberParam CLOUDS =
      PARAMS.under("Clouds").featured().number("clouds", 0, 3, 1, "Scales the cloud map's cover");
  public static final ColorParam CLOUD_COLOR =
      PARAMS.color("cloudColor", "#ececec", "The clouds' colour");
  public static final NumberParam CLOUD_HEIGHT =
      PARAMS.number(
          "cloudHeight", 0.0005, 0.05, 0.003, "radii", "How far above the ground the clouds float");
  public static final NumberParam CLOUD_DRIFT =
      PARAMS.number(
          "cloudDrift", -20, 20, 0, "°/s", "How fast the clouds move east over the ground");
  public static final NumberParam JETS =
      PARAMS.number(
          "jets", -20, 20, 0, "°/s", "With no height map: how fast lanes of latitude slide apart");
  public static final NumberParam CLOUD_SHADOW =
      PARAMS.number("cloudShadow", 0, 1, 0.85, "How dark the clouds' shadows are");

  public static final NumberParam DETAIL =
      PARAMS
          .under("Close up")
          .featured()
          .number("detail", 0, 2, 0, "Fractal detail in land, coasts and clouds");
  public static final NumberParam EROSION =
      PARAMS.number("erosion", 0, 2, 0, "Depth of the gullies that run down mountains");
  public static final NumberParam CRATERS =
      PARAMS.number("craters", 0, 1, 0, "How densely craters too small for the maps pit the land");
  public static final NumberParam FRACTURES =
      PARAMS.number(
          "fractures", 0, 1, 0, "Ridged fractures across level land, as on a shell of ice");
  public static final NumberParam EDDIES =
      PARAMS.number("eddies", 0, 2, 0, "With no height map: how far small eddies curl the colours");
  public static final NumberParam DETAIL_SIZE =
      PARAMS.number(
          "detailSize",
          0.0005,
          0.02,
          0.002,
          "radii",
          "Where detail starts: about a texel of the maps");

  @Override
  public Group params() {
    return PARAMS;
  }

  @Override
  public List<Layer> layers() {
    return List.of(
        Layer.lit("ground", "planetGround"),
        Layer.highlight("glint", "planetGlint"),
        Layer.ambient("ambient", "planetAmbient"),
        Layer.pass("cities"),
        Layer.pass("clouds"),
        Layer.pass("air"),
        Layer.pass("rings"));
  }

  @Override
  public List<Pass> passes(Values values) {
    return List.of(
        new Pass("ground.vert", "ground.frag", Pass.Mode.SOLID),
        new Pass("clouds.vert", "clouds.frag", Pass.Mode.OVERLAY, "clouds"),
        new Pass("shell.vert", "shell.frag", Pass.Mode.OVERLAY),
        new Pass("rings.vert", "rings.frag", Pass.Mode.OVERLAY, "rings"));
  }

  @Override
  public boolean moves(Values values) {
    return values.get(CLOUD_DRIFT) != 0 || values.get(JETS) != 0;
  }

  @Override
  public boolean isEquirectangular() {
    return true;
  }
}
