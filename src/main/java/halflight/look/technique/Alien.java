package halflight.look.technique;

import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import java.util.List;

/** Norman's slimy alien skin. The defaults are the article's, so each addition starts at 0. */
public final class Alien implements Technique {
  public static final Group PARAMS = new Group("alien", "Slimy, flecked, see-through skin");
  public static final ColorParam BASE_COLOR =
      PARAMS.under("Surface").featured().color("baseColor", "#00ff00", "The diffuse colour");
  public static final ColorParam FLECK_COLOR =
      PARAMS.featured().color("fleckColor", "#9d00ff", "The colour of light that comes through");
  public static final NumberParam ROUGHNESS =
      PARAMS.number("roughness", 0, 1, 0.2, "Width of the highlight, as GGX alpha");
  public static final NumberParam TRANSPARENCY =
      PARAMS
          .featured()
          .number("transparency", 0, 1, 0.75, "Blends the skin from diffuse to translucent");
  public static final NumberParam SPECULAR =
      PARAMS.number(
          "specular",
          0,
          1,
          0.25,
          "Weight of the highlight, taken from the diffuse and translucent light");
  public static final NumberParam WRAP =
      PARAMS.number("wrap", 0, 1, 0, "How far light bleeds into the shade, in the thin colour");
  public static final NumberParam IOR =
      PARAMS.number("ior", 1, 3, 1.6, "The coat's index of refraction");
  public static final NumberParam FRESNEL_POWER =
      PARAMS.number(
          "fresnelPower", 0.1, 10, 5, "Higher keeps the coat's reflection to the outline");
  public static final NumberParam CLEAR_COAT =
      PARAMS.featured().number("clearCoat", 0, 1, 1, "Strength of the mirror coat");

  public static final NumberParam TRANSLUCENCY =
      PARAMS
          .under("Flecks and depth")
          .number("translucency", 0, 8, 0.3, "Brightness of the light that comes through");
  public static final NumberParam FLECK_SCALE =
      PARAMS.number("fleckScale", 0.1, 40, 2, "Frequency of the noise, per unit of model space");
  public static final NumberParam MOTTLE =
      PARAMS.number("mottle", 0, 1, 0, "Finer flecks that show on the lit side too");
  public static final NumberParam DEPTH =
      PARAMS.number("depth", 0, 1, 0, "How much thickness dims the light that comes through");
  public static final NumberParam DEPTH_MM =
      PARAMS.number(
          "depthMm", 0.1, 500, 20, "mm", "The thickness that lets a third of the light through");
  public static final ColorParam THIN_COLOR =
      PARAMS.color("thinColor", "#ff8a5c", "What the light turns to where the skin is thinnest");

  public static final NumberParam THRESHOLD =
      PARAMS
          .under("Windows")
          .featured()
          .number(
              "threshold", 0, 1, 1, "Noise above this opens a see-through window; 1 opens none");
  public static final NumberParam WINDOW_SOFTNESS =
      PARAMS.number("windowSoftness", 0, 0.5, 0, "How gradually a window opens");
  public static final NumberParam CLARITY =
      PARAMS.number("clarity", 0, 1, 0, "Clears a window's middle, and closes it at the outline");
  public static final NumberParam THIN_WINDOWS =
      PARAMS.number("thinWindows", 0, 1, 0, "Opens more windows where the skin is thin");
  public static final NumberParam CROWN_WINDOWS =
      PARAMS.number("crownWindows", 0, 1, 0, "Opens more windows toward the top, and fewer below");

  public static final NumberParam BUMP =
      PARAMS.under("Bump and ripples").number("bump", 0, 4, 1, "Strength of the bump");
  public static final NumberParam RIPPLE =
      PARAMS.number("ripple", 0, 2, 0, "Height of the ripples in the coat");
  public static final NumberParam SLIME =
      PARAMS.number("slime", 0, 1, 0, "Draws the ripples out into runs, over beaded skin");
  public static final NumberParam RIPPLE_SIZE_MM =
      PARAMS.number("rippleSizeMm", 0.5, 200, 12, "mm", "The spacing of the ripples");
  public static final NumberParam RIPPLE_SPEED =
      PARAMS.number("rippleSpeed", 0, 20, 1.5, "mm/s", "How fast the ripples creep down");

  @Override
  public Group params() {
    return PARAMS;
  }

  @Override
  public List<Layer> layers() {
    return List.of(
        Layer.lit("base", "alienBase"),
        Layer.ambient("base", "alienBaseAmbient"),
        Layer.lit("flecks", "alienFlecks"),
        Layer.ambient("flecks", "alienFlecksAmbient"),
        Layer.highlight("specular", "alienSpecular"),
        Layer.reflection("specular", "alienSpecularAmbient"),
        Layer.highlight("coat", "alienCoat"),
        Layer.reflection("coat", "alienCoatAmbient"),
        Layer.pass("windows"));
  }

  @Override
  public List<Pass> passes(Values values) {
    // All three passes share one program, so moving the threshold's slider compiles nothing.
    return values.get(THRESHOLD) < 1
        ? List.of(
            new Pass("mesh.vert", "window.frag", Pass.Mode.FAR_SIDE),
            new Pass("mesh.vert", "window.frag", Pass.Mode.NEAR_SIDE))
        : List.of(new Pass("mesh.vert", "window.frag", Pass.Mode.SOLID));
  }

  @Override
  public double scatterMm(Values values) {
    return 8 * values.get(WRAP);
  }

  @Override
  public double reachMm(Values values) {
    return Float.MAX_VALUE;
  }

  @Override
  public boolean moves(Values values) {
    return values.get(RIPPLE) * values.get(RIPPLE_SPEED) > 0;
  }
}
