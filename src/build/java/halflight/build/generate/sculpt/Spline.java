package halflight.build.generate.sculpt;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A Catmull-Rom curve through two or more points. */
record Spline(List<Vector3d> knots) {
  static Spline through(double... xyz) {
    return new Spline(
        IntStream.range(0, xyz.length / 3)
            .mapToObj(i -> new Vector3d(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
            .toList());
  }

  /** From the first knot at 0 to the last at 1. */
  Vector3d at(double share) {
    double along = share * (knots.size() - 1);
    int i = Math.min((int) along, knots.size() - 2);
    double t = along - i;
    return new Vector3d(knots.get(i))
        .lerp(knots.get(i + 1), t * t * (3 - 2 * t))
        .fma(t * (1 - t) * (1 - t), tangent(i))
        .fma(t * t * (t - 1), tangent(i + 1));
  }

  private Vector3d tangent(int i) {
    int before = Math.max(0, i - 1);
    int after = Math.min(knots.size() - 1, i + 1);
    return new Vector3d(knots.get(after)).sub(knots.get(before)).div(after - before);
  }
}
