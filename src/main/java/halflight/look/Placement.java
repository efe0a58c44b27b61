package halflight.look;

import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import halflight.look.param.VectorParam;
import org.joml.Matrix4f;

/** The model's orientation: its rotation, then its spin, then its tilt. */
public final class Placement {
  static final Group PARAMS = new Group("placement", "How the model stands");
  public static final VectorParam ROTATION =
      PARAMS.vector("rotation", 360, "°", "Turns the model about X, then Y, then Z");
  public static final NumberParam SPIN =
      PARAMS.number("spin", -360, 360, 0, "°/s", "How fast it turns about its upright axis");
  public static final NumberParam TILT =
      PARAMS.number("tilt", -180, 180, 0, "°", "Leans that axis to the left, as a planet's does");
  public static final NumberParam HEIGHT_MM =
      PARAMS.number("heightMm", 1, 100_000, 392, "mm", "Its real height: the scale of materials");

  private final Matrix4f upright = new Matrix4f();

  private final double spin;
  private final double tilt;
  private final double heightMm;

  public Placement(Values values) {
    double[] rotation = values.get(ROTATION);
    upright.rotationZYX(radians(rotation[2]), radians(rotation[1]), radians(rotation[0]));
    spin = values.get(SPIN);
    tilt = values.get(TILT);
    heightMm = values.get(HEIGHT_MM);
  }

  public boolean moves() {
    return spin != 0;
  }

  /** The rotation from model space to the world. */
  public Matrix4f at(double seconds, Matrix4f into) {
    return into.rotationZYX(radians(tilt), radians(spin * seconds % 360), 0).mul0(upright);
  }

  /** Millimetres to a unit of model space, for a model whose box has this size in any unit. */
  public double mmPerUnit(double[] size) {
    double diagonal = Math.sqrt(size[0] * size[0] + size[1] * size[1] + size[2] * size[2]);
    double height =
        Math.abs(upright.m01()) * size[0]
            + Math.abs(upright.m11()) * size[1]
            + Math.abs(upright.m21()) * size[2];
    // A flat model that lies level has almost no height, so its diagonal is used instead.
    return heightMm / 2 * (height > 1e-3 * diagonal ? diagonal / height : 1);
  }

  private static float radians(double degrees) {
    return (float) Math.toRadians(degrees);
  }
}
