package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.clamp;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.raise;
import static java.lang.Math.abs;
import static java.lang.Math.exp;
import static java.lang.Math.log;
import static java.lang.Math.max;
import static java.lang.Math.min;

import halflight.look.Rings;

/** The twin of {@code lib/rings.glsl}. */
public final class RingsGlsl {
  private RingsGlsl() {}

  public static double ringPlace(double radius) {
    return (radius - 1) / (Rings.REACH - 1);
  }

  public static double ringSlant(Vec3 direction) {
    return max(abs(direction.y()), 0.02);
  }

  public static double ringTransmittance(double opacity, Vec3 direction) {
    return raise(1 - opacity, 1 / ringSlant(direction));
  }

  public static double ringCrossing(Vec3 point, Vec3 direction) {
    return point.y() * direction.y() < 0
        ? length(point.plus(direction.times(abs(point.y()) / ringSlant(direction))))
        : 0;
  }

  public static double pastBall(Vec3 point, Vec3 L, double blur) {
    double behind = max(-dot(point, L), 0);
    double edge = 0.004 + blur * behind;
    return ease(1 - edge, 1 + edge, length(point.plus(L.times(behind))));
  }

  public static double ringScattering(double opacity, Vec3 L, Vec3 V) {
    double depth = -log(1 - clamp(opacity, 0.002, 0.998));
    double toLight = depth / ringSlant(L);
    double toEye = depth / ringSlant(V);
    double reflected = (1 - exp(-toLight - toEye)) / (toLight + toEye);
    double apart = max(abs(toLight - toEye), 0.01);
    double passed = exp(-min(toLight, toEye)) * (1 - exp(-apart)) / apart;
    double phase = 0.95 + 0.35 * dot(L, V) + 1.2 * raise(0.5 - 0.5 * dot(L, V), 8);
    double diffused = 0.12 * ringSlant(L) * exp(-0.5 * depth);
    return phase * (L.y() * V.y() > 0 ? reflected : passed) * toEye / (1 - exp(-toEye)) + diffused;
  }
}
