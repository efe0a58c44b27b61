package halflight.look;

import halflight.look.param.AssetParam;
import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import java.util.List;

/** The surroundings that light the model and show in its reflections. */
public final class Environment {
  public static final Group PARAMS = new Group("environment", "What lights it from all round");
  public static final AssetParam MAP =
      PARAMS.add(
          new AssetParam(
              "map",
              List.of(Maps.NONE),
              true,
              "Your own .hdr or .exr panorama. Ambient, under Display, sets how strongly it lights"));
  public static final NumberParam BRIGHTNESS =
      PARAMS.number("brightness", 0, 100, 1, "Multiplies the panorama, as light and as backdrop");
  public static final ChoiceParam TYPE =
      PARAMS.choice("type", List.of("studio", "sky"), "Softboxes, or a sky round the first sun");
  public static final NumberParam ROTATION =
      PARAMS.number(
          "rotation", -360, 360, 0, "°", "Turns the panorama, softboxes, clouds and stars");
  public static final ColorParam ZENITH = PARAMS.color("zenith", "#7c828c", "The colour overhead");
  public static final ColorParam HORIZON =
      PARAMS.color("horizon", "#5c5e63", "The colour at the horizon");
  public static final ColorParam GROUND = PARAMS.color("ground", "#3a3735", "The colour below");
  public static final NumberParam SOFTBOX =
      PARAMS
          .under("Studio")
          .number("softbox", 0, 100, 6, "Studio: brightness of the big box, front right");
  public static final NumberParam STRIPS =
      PARAMS.number("strips", 0, 100, 4, "Studio: brightness of the two tall strips");
  public static final ColorParam BOX_COLOR =
      PARAMS.color("boxColor", "#ffffff", "Studio: the colour of the box and strips");
  public static final NumberParam SUN_GLOW =
      PARAMS.under("Sky").number("sunGlow", 0, 2, 0.3, "Sky: brightness of the glow round the sun");
  public static final NumberParam SUN_GLOW_POWER =
      PARAMS.number("sunGlowPower", 1, 200, 24, "Sky: higher draws the glow in to the sun");
  public static final NumberParam CLOUDS = PARAMS.number("clouds", 0, 1, 0, "Sky: high cloud");
  public static final NumberParam HAZE =
      PARAMS.number("haze", 0, 1, 0, "Sky: how fast distant things fade into it");

  private Environment() {}
}
