package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.clamp;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static java.lang.Math.acos;
import static java.lang.Math.cos;
import static java.lang.Math.max;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;

/** The twin of {@code lib/math.glsl}. */
public final class MathGlsl {
  private MathGlsl() {}

  public static Vec3 splat(double x) {
    return vec3(x, x, x);
  }

  public static double clamp01(double x) {
    return clamp(x, 0, 1);
  }

  public static double square(double x) {
    return x * x;
  }

  public static double largest(Vec3 v) {
    return max(v.x(), max(v.y(), v.z()));
  }

  public static double raise(double base, double power) {
    return pow(max(base, 1e-20), power);
  }

  public static Vec3 unit(Vec3 v) {
    return v.over(sqrt(max(dot(v, v), 1e-30)));
  }

  public static double ease(double start, double end, double x) {
    double t = clamp01((x - start) / max(end - start, 1e-6));
    return t * t * (3 - 2 * t);
  }

  public static double arcCosine(double x) {
    return acos(clamp(x, -1, 1));
  }

  public static Vec3 turn(Vec3 v, double angle) {
    double c = cos(angle);
    double s = sin(angle);
    return vec3(c * v.x() + s * v.z(), v.y(), c * v.z() - s * v.x());
  }
}
