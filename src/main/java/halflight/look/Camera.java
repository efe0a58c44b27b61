package halflight.look;

import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import halflight.look.param.VectorParam;
import org.joml.Vector3f;

/** Where the picture is taken from. */
public final class Camera {
  static final Group PARAMS = new Group("camera", "Where the picture is taken from");
  public static final NumberParam AZIMUTH =
      PARAMS.number("azimuth", -360, 360, 0, "°", "Round the target; 0 is in front");
  public static final NumberParam ELEVATION =
      PARAMS.number("elevation", -90, 90, 0, "°", "Above the target");
  public static final NumberParam DISTANCE =
      PARAMS.number("distance", 0.01, 100, 2.2, "From the target, in half-diagonals of the model");
  public static final NumberParam FOV =
      PARAMS.number("fov", 1, 140, 30, "°", "The angle across the picture's shorter side");
  public static final VectorParam TARGET =
      PARAMS.vector("target", 10, "", "The point in the middle of the picture");

  public static final NumberParam BLUR =
      PARAMS
          .under("Depth of field")
          .number(
              "blur",
              0,
              10,
              0,
              "%",
              "In a still: how far distant things blur, as a share of the shorter side");
  public static final VectorParam FOCUS =
      PARAMS.vector(
          "focus", 10, "", "The sharp point, from the target. In the studio, click the model");

  public final Vector3f eye = new Vector3f();
  public final Vector3f right = new Vector3f();
  public final Vector3f up = new Vector3f();

  /** From the target toward the eye. */
  public final Vector3f back = new Vector3f();

  /** Half the picture's shorter side, at unit distance. */
  public final double halfSide;

  /** The depth that is sharp, and the radius of the lens; 0 for a pinhole. */
  public final double focus;

  public final double lensRadius;

  public Camera(Values values) {
    double azimuth = values.get(AZIMUTH);
    double elevation = values.get(ELEVATION);
    Directions.of(azimuth, elevation, back);
    Directions.of(azimuth, elevation + 90, up);
    Directions.of(azimuth + 90, 0, right);
    double[] target = values.get(TARGET);
    eye.set(back)
        .mul((float) values.get(DISTANCE))
        .add((float) target[0], (float) target[1], (float) target[2]);
    halfSide = Math.tan(Math.toRadians(values.get(FOV)) / 2);
    double[] sharp = values.get(FOCUS);
    double nearer = sharp[0] * back.x + sharp[1] * back.y + sharp[2] * back.z;
    // A point behind the camera cannot be focused on.
    focus = Math.max(values.get(DISTANCE) - nearer, DISTANCE.min());
    lensRadius = values.get(BLUR) / 100 * halfSide * focus;
  }
}
