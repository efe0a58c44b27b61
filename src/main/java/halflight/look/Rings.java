package halflight.look;

import static halflight.look.param.RampParam.stop;

import halflight.look.param.FlagParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.RampParam;
import java.util.List;

/** What the map of a planet's rings is generated from. */
public final class Rings {
  /** In radii of the planet. The map runs from the ground to here: see {@code lib/rings.glsl}. */
  public static final double REACH = 3;

  /** Of the generated map, where the GPU takes one so wide. */
  public static final int MAP_WIDTH = 4096;

  public static final Group PARAMS = new Group("rings", "Rings round a planet's equator");
  public static final FlagParam VISIBLE = PARAMS.flag("visible", false, "Gives a planet rings");
  public static final NumberParam INNER =
      PARAMS.number("inner", 1, REACH, 1.25, "radii", "Where the rings begin");
  public static final NumberParam OUTER =
      PARAMS.number("outer", 1, REACH, 2.25, "radii", "Where they end");
  public static final NumberParam DEPTH =
      PARAMS.number("density", 0, 4, 1, "Optical depth of the rings, straight through");
  public static final NumberParam GAPS =
      PARAMS.number("gaps", 0, 12, 4, "How many clear gaps divide them");
  public static final NumberParam SEED =
      PARAMS.number("seed", 0, 999_999, 1, "Each whole number is another pattern of ringlets");
  public static final RampParam COLORS =
      PARAMS.ramp(
          "colors",
          List.of(stop(-1, "#857a70"), stop(0, "#d8c6ac"), stop(1, "#b8b0a4")),
          "Their colour, from the inner edge to the outer");

  private Rings() {}
}
