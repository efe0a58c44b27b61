package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.clamp;
import static java.lang.Math.exp;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;

/** The twin of {@code lib/medium.glsl}. */
public final class MediumGlsl {
  public static final double SHALLOW_RADIUS = 0.015;
  public static final double BAKED_RANGE = 3;

  private MediumGlsl() {}

  public static Vec3 mediumColor(Vec3 color) {
    return color.map(c -> clamp(c, 0.003, 0.995));
  }

  public static Vec3 mediumDecay(Vec3 color) {
    return color.map(
        c -> {
          double absorbed = min(absorption(c), 0.6);
          return sqrt(3 * absorbed) * (1 - 0.42 * absorbed);
        });
  }

  /** The share of light that a collision absorbs, in a medium of this colour. */
  public static double absorption(double color) {
    double s = 4.09712 + 4.20863 * color - sqrt(9.59217 + color * (41.6808 + 17.7126 * color));
    return s * s;
  }

  public static Vec3 mediumWithin(Vec3 color, Vec3 radius) {
    return radius
        .times(color.map(c -> 1.9 - c + 3.5 * (c - 0.8) * (c - 0.8)))
        .map(x -> 1 - 0.25 * exp(-x) - 0.75 * exp(-x / 3));
  }

  public static Vec3 slabTransmittance(Vec3 color, Vec3 depth) {
    Vec3 e = mediumDecay(color).times(depth).map(x -> exp(-x));
    return e.times(color.map(c -> 1 - c * c)).over(color.times(e).map(x -> 1 - x * x));
  }

  public static Vec3 slabReflectance(Vec3 color, Vec3 depth) {
    Vec3 e = mediumDecay(color).times(depth).map(x -> exp(-x));
    return color.times(e.map(x -> 1 - x * x)).over(color.times(e).map(x -> 1 - x * x));
  }

  public static Vec3 mediumEstimate(Vec3 color, Vec3 depth, Vec3 shallow, double NoL) {
    Vec3 wrapped =
        depth
            .times(mediumDecay(color).plus(0.3))
            .map(
                x ->
                    GlslBuiltins.mix(
                        max(NoL, 0), 0.1875 * MathGlsl.square(1 + NoL), 1 / (1 + 0.1 * x)));
    Vec3 chord = depth.times(0.67);
    return slabReflectance(color, chord)
        .over(color)
        .minus(shallow)
        .map(x -> max(x, 0))
        .times(wrapped)
        .plus(slabTransmittance(color, chord).over(color).times(0.25 - 0.15 * NoL))
        .plus(color.times(0.02));
  }

  public static Vec3 mediumDeepening(Vec3 color, Vec3 pathsInUnit) {
    Vec3 decay = mediumDecay(color).times(pathsInUnit).map(x -> max(x, 1e-6));
    return decay.over((decay.x() + decay.y() + decay.z()) / 3).map(x -> 2 * Math.pow(x, 0.25));
  }

  public static Vec3 buriedLampShare(Vec3 depth, double NoL) {
    return depth
        .map(x -> max(x, 0.01))
        .map(x -> 2 * x * exp(-x) / (1 - exp(-2 * x)))
        .times(MathGlsl.square(0.6 - 0.4 * NoL));
  }
}
