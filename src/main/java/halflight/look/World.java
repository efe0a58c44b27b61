package halflight.look;

import static halflight.look.param.RampParam.stop;

import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.RampParam;
import java.util.List;

/** What a planet's maps are generated from. */
public final class World {
  public static final String NONE = "none";
  public static final String ROCKY = "rocky";
  public static final String GAS = "gas";

  public static final Group PARAMS = new Group("world", "A planet's maps, generated from a seed");
  public static final ChoiceParam TYPE =
      PARAMS.choice("type", List.of(NONE, ROCKY, GAS), "The kind of world to generate");
  public static final NumberParam SEED =
      PARAMS.number("seed", 0, 999_999, 1, "Each whole number is another world");

  public static final NumberParam SEA_LEVEL =
      PARAMS
          .under("Terrain")
          .featured()
          .number("seaLevel", 0, 1, 0.62, "The share of the surface that is sea");
  public static final ChoiceParam SEAS =
      PARAMS.choice("seas", List.of("water", "lava", "rock"), "What fills seas, lakes and rivers");
  public static final NumberParam CONTINENTS =
      PARAMS.number("continents", 1, 12, 4, "From one large land mass to many small ones");
  public static final NumberParam MOUNTAINS =
      PARAMS.featured().number("mountains", 0, 2, 1, "Height of the chains where plates meet");
  public static final NumberParam CRATERS =
      PARAMS.number("craters", 0, 1, 0, "How densely impacts have marked the ground");
  public static final NumberParam RIVERS =
      PARAMS.number("rivers", 0, 2, 1, "How many rivers and lakes show");

  public static final NumberParam TEMPERATURE =
      PARAMS
          .under("Climate")
          .featured()
          .number("temperature", -80, 80, 14, "°C", "The mean at sea level; it sets the ice caps");
  public static final NumberParam RAINFALL =
      PARAMS.featured().number("rainfall", 0, 2, 1, "From bare desert to forest and snow");
  public static final NumberParam CLOUDINESS =
      PARAMS.featured().number("cloudiness", 0, 1, 0.5, "From a clear sky to an overcast one");
  public static final NumberParam POPULATION =
      PARAMS.number("population", 0, 1, 0.5, "How many cities shine, near coasts and rivers");

  public static final NumberParam BANDS =
      PARAMS.featured().number("bands", 4, 40, 16, "How many belts and zones a gas giant has");
  public static final NumberParam TURBULENCE =
      PARAMS.featured().number("turbulence", 0, 2, 1, "How far eddies stir its bands");
  public static final NumberParam STORMS =
      PARAMS.number("storms", 0, 1, 0.6, "How many cyclones there are, or oval storms");

  public static final RampParam GROUND =
      PARAMS
          .under("Colours")
          .ramp(
              "ground",
              List.of(
                  stop(-1, "#4a4038"),
                  stop(-0.3, "#826c55"),
                  stop(0.3, "#b3946e"),
                  stop(1, "#d6c39e")),
              "Bare ground, from the rock of highlands to the sand of basins");
  public static final RampParam PLANTS =
      PARAMS.ramp(
          "plants",
          List.of(stop(-1, "#7e7150"), stop(-0.2, "#505836"), stop(1, "#273a24")),
          "What grows, from dry grass to rain forest");
  public static final RampParam SEA =
      PARAMS.ramp(
          "sea",
          List.of(stop(-1, "#111f3a"), stop(0.5, "#193a56"), stop(1, "#37787c")),
          "The sea, from its deeps to the shore");
  public static final ColorParam ICE = PARAMS.color("ice", "#e4ebf2", "Snow and ice");
  public static final RampParam GASES =
      PARAMS.ramp(
          "gases",
          List.of(stop(-1, "#587c9c"), stop(0, "#e2dfd8"), stop(1, "#80502c")),
          "A gas giant's clouds, with zones in the middle and belts at each end");
  public static final ColorParam SPOT = PARAMS.color("spot", "#b8734c", "Its greatest storm");

  private World() {}
}
