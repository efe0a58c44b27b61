package halflight.build.generate.plant;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One of the rounded masses of a tree's crown: a ball, flattened a little. */
record CrownLobe(Vector3dc centre, double radius) {
  private static final double FLATTENING = 0.72;

  CrownLobe(double azimuthDegrees, double reach, double height, double radius) {
    this(new Vector3d(0, height, reach).rotateY(Math.toRadians(azimuthDegrees)), radius);
  }

  /** Where a point of the unit ball lies in the lobe. */
  Vector3d place(Vector3dc inBall) {
    return new Vector3d(inBall).mul(radius, radius * FLATTENING, radius).add(centre);
  }

  /** The reverse of {@link #place}. */
  Vector3d inBall(Vector3dc point) {
    return new Vector3d(point).sub(centre).div(radius, radius * FLATTENING, radius);
  }
}
