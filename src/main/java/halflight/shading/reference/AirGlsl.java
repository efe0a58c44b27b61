package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.square;
import static java.lang.Math.PI;
import static java.lang.Math.exp;
import static java.lang.Math.max;
import static java.lang.Math.sqrt;

/** The twin of {@code lib/air.glsl}. */
public final class AirGlsl {
  static final double SCALE_HEIGHTS = 8;

  private AirGlsl() {}

  public static double closestApproach(double start, double down) {
    return start * sqrt(max(1 - down * down, 0));
  }

  public static double halfChord(double radius, double closest) {
    return sqrt(max(radius * radius - closest * closest, 0));
  }

  public static double airColumn(double radius, double closest, double top) {
    double height = max(top - 1, 1e-4) / SCALE_HEIGHTS;
    double rise = halfChord(radius, closest) / radius;
    return exp((1 - radius) / height)
        / (0.66 * rise + sqrt(square(0.34 * rise) + 2 * height / (PI * radius)));
  }

  public static double airMass(double start, double down, double top) {
    double closest = closestApproach(start, down);
    double behind = airColumn(start, closest, top);
    double beyond = airColumn(top, closest, top);
    double mass = behind - beyond;
    if (down > 0) {
      double lowest = airColumn(max(closest, 1), closest, top);
      mass = lowest - behind + (lowest - beyond) * ease(1 - 0.1 * (top - 1), 1, closest);
    }
    return max(mass, 0) * ease(0, 0.3 * (top - 1), top - closest);
  }

  public static Vec3 densestPoint(Vec3 N, Vec3 V, double start) {
    double down = dot(N, V);
    double along = max(start * down - halfChord(1, closestApproach(start, down)), 0);
    return N.times(start).minus(V.times(along));
  }

  public static double shareAhead(double start, double down, double top) {
    double closest = closestApproach(start, down);
    double entry = halfChord(top, closest);
    double end = down > 0 && closest < 1 ? -halfChord(1, closest) : entry;
    return start < top ? clamp01((start * down + end) / max(entry + end, 1e-6)) : 1;
  }
}
