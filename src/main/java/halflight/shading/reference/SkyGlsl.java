package halflight.shading.reference;

import static halflight.shading.reference.GlowGlsl.glowMask;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.turn;
import static halflight.shading.reference.NoiseGlsl.fractalNoise;
import static java.lang.Math.toRadians;

import halflight.look.Environment;
import halflight.look.param.Values;

/** The twin of {@code lib/sky.glsl}. */
public final class SkyGlsl {
  private SkyGlsl() {}

  public static double sunDisc(Vec3 direction, Vec3 toSun, double radius, double pixelAngle) {
    return 1 - ease(0.8 * radius - pixelAngle, radius + pixelAngle, length(direction.minus(toSun)));
  }

  public static double highCloudCover(Vec3 direction, Values p) {
    double clouds = p.get(Environment.CLOUDS);
    if (clouds == 0 || direction.y() <= 0) {
      return 0;
    }
    Vec3 d = turn(direction, -toRadians(p.get(Environment.ROTATION)));
    Vec3 sheet = vec3(1.3 * d.x() + 0.5 * d.z(), 0, 2.4 * d.z()).over(d.y() + 0.1);
    double wisps = fractalNoise(sheet.times(5).plus(7));
    double streaks = 0.78 * fractalNoise(sheet.times(0.8).plus(0.3 * wisps)) + 0.22 * wisps;
    return ease(0.68 - 0.3 * clouds, 0.9 - 0.3 * clouds, streaks) * ease(0.02, 0.16, d.y());
  }

  public static Vec3 withHighCloud(
      Vec3 sky, double cover, Vec3 direction, Vec3 toSun, Vec3 sunColor, Values p) {
    double glow = p.get(Environment.SUN_GLOW) * glowMask(direction.negated(), toSun, 6);
    Vec3 lit = rgb(p, Environment.HORIZON).times(0.9).plus(sunColor.times(glow));
    Vec3 shade = rgb(p, Environment.ZENITH).plus(sky).times(0.5);
    return mix(sky, mix(lit, shade, 0.7 * square(cover)), 0.85 * cover);
  }
}
