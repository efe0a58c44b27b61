package halflight.export.media;

import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.Values;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/** The Looks of a video in which the model turns once round, and all else stands still. */
public final class Turntable {
  public static final int FRAMES_PER_SECOND = 30;

  private Turntable() {}

  /** The Look as it is at a moment, but turned on about its upright axis by a share of a turn. */
  public static Look frame(Look look, double seconds, double share) {
    Values placement = look.get(Look.PLACEMENT);
    double spin = placement.get(Placement.SPIN);
    double[] rotation = placement.get(Placement.ROTATION);
    Matrix3d turn =
        new Matrix3d()
            .rotationY(Math.toRadians(spin * seconds + (spin < 0 ? -360 : 360) * share))
            .rotateZYX(
                Math.toRadians(rotation[2]),
                Math.toRadians(rotation[1]),
                Math.toRadians(rotation[0]));
    Vector3d angles = angles(turn).mul(180 / Math.PI);
    return look.with("placement.spin", 0.0)
        .with("placement.rotation", List.of(angles.x, angles.y, angles.z));
  }

  /**
   * Euler angles about X, then Y, then Z. Z is taken out first, so they stay right in gimbal lock,
   * which a turntable passes through.
   */
  private static Vector3d angles(Matrix3d turn) {
    double z = Math.atan2(turn.m01, turn.m00);
    Matrix3d rest = new Matrix3d().rotationZ(-z).mul(turn);
    return new Vector3d(Math.atan2(-rest.m21, rest.m11), Math.atan2(-rest.m02, rest.m00), z);
  }
}
