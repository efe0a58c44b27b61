package halflight.look;

import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.FlagParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import halflight.look.param.VectorParam;
import java.util.List;
import org.joml.Vector3f;

/** One light, and its position over time. */
public final class Light {
  public static final Group PARAMS = new Group("light", "One light");
  public static final ChoiceParam TYPE =
      PARAMS.choice("type", List.of("directional", "point", "spot"), "A sun, a bulb or a beam");
  public static final NumberParam AZIMUTH =
      PARAMS.number("azimuth", -360, 360, 40, "°", "Round the model; 0 is in front");
  public static final NumberParam ELEVATION =
      PARAMS.number("elevation", -90, 90, 20, "°", "Above the model");
  public static final ColorParam COLOR = PARAMS.color("color", "#ffffff", "The light's colour");
  public static final NumberParam INTENSITY =
      PARAMS.number("intensity", 0, 100, 1, "At 1, white that faces a sun shows as white");
  public static final FlagParam SHADOW = PARAMS.flag("shadow", true, "Whether it casts shadows");
  public static final FlagParam FROM_PANORAMA =
      PARAMS.flag(
          "fromPanorama", false, "It is the panorama's sun, which the environment then leaves out");
  public static final NumberParam ORBIT =
      PARAMS.number("orbit", -360, 360, 0, "°/s", "How fast it goes round");
  public static final NumberParam SWING =
      PARAMS
          .under("Swing and size")
          .number("swing", 0, 180, 0, "°", "How far it swings each way; 0 goes right round");
  public static final NumberParam SIZE =
      PARAMS.number("size", 0, 30, 2, "°", "Its width: softens shadows, and shows in mirrors");
  public static final NumberParam DISTANCE =
      PARAMS
          .under("Point and spot")
          .number("distance", 0, 20, 1.5, "Point and spot: how far it is from its centre");
  public static final VectorParam CENTER =
      PARAMS.vector("center", 10, "", "Point and spot: what it orbits, and a spot aims at");
  public static final NumberParam RANGE =
      PARAMS.number("range", 0.01, 50, 8, "Point and spot: where its light has faded to nothing");
  public static final NumberParam CONE =
      PARAMS.number("cone", 1, 160, 60, "°", "Spot: the full width of the beam");
  public static final NumberParam CONE_SOFTNESS =
      PARAMS.number("coneSoftness", 0, 1, 0.4, "Spot: the share of the beam that fades");

  public final boolean isLocal;
  public final boolean isSpot;
  public final boolean castsShadow;
  public final boolean isFromPanorama;

  /** Linear colour times intensity. */
  public final double[] color;

  /** The sine of half its width. */
  public final double radius;

  public final double range;

  /** Cosines of the angles off a spot's axis where the beam ends and where it is full. */
  public final double coneOuter;

  public final double coneInner;

  private final double azimuth;
  private final double elevation;
  private final double orbit;
  private final double swing;
  private final double distance;
  private final double[] center;

  public Light(Values values) {
    isLocal = !values.is(TYPE, "directional");
    isSpot = values.is(TYPE, "spot");
    castsShadow = values.get(SHADOW);
    isFromPanorama = values.get(FROM_PANORAMA);
    color = values.get(COLOR);
    for (int i = 0; i < 3; i++) {
      color[i] *= values.get(INTENSITY);
    }
    radius = Math.sin(Math.toRadians(values.get(SIZE)) / 2);
    range = values.get(RANGE);
    double halfCone = Math.toRadians(values.get(CONE)) / 2;
    // Below −1, every direction is inside the cone: a point light is a spot without edges.
    coneOuter = isSpot ? Math.cos(halfCone) : -3;
    coneInner = isSpot ? Math.cos(halfCone * (1 - values.get(CONE_SOFTNESS))) : -2;
    azimuth = values.get(AZIMUTH);
    elevation = values.get(ELEVATION);
    orbit = values.get(ORBIT);
    swing = values.get(SWING);
    distance = values.get(DISTANCE);
    center = values.get(CENTER);
  }

  public boolean moves() {
    return orbit != 0;
  }

  /** In degrees. A swinging light moves at its orbit speed as it passes its own azimuth. */
  public double azimuthAt(double seconds) {
    double travelled = orbit * seconds;
    return azimuth + (swing > 0 ? swing * Math.sin(travelled / swing) : travelled);
  }

  /** From the light's centre toward it. */
  public Vector3f directionAt(double seconds, Vector3f into) {
    return Directions.of(azimuthAt(seconds), elevation, into);
  }

  /** Where a point or spot light stands. */
  public Vector3f positionAt(double seconds, Vector3f into) {
    return directionAt(seconds, into)
        .mul((float) distance)
        .add((float) center[0], (float) center[1], (float) center[2]);
  }
}
