package halflight.shading.reference;

import static halflight.shading.reference.GlowGlsl.glowMask;
import static halflight.shading.reference.GlslBuiltins.cross;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.turn;
import static halflight.shading.reference.MathGlsl.unit;
import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.exp;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.toRadians;

import halflight.look.Environment;
import halflight.look.param.Values;

/** The twin of {@code lib/environment.glsl}. */
public final class EnvironmentGlsl {
  private static final Vec3 SOFTBOX_AXIS = vec3(0.56, 0.5714, 0.6);
  private static final Vec2 SOFTBOX_HALF = new Vec2(0.3, 0.22);

  private static final Vec3 STRIP_AXIS = vec3(-0.9, 0.2, 0.3873);
  private static final Vec3 BACK_STRIP_AXIS = vec3(0.9, 0.2, -0.3873);
  private static final Vec2 STRIP_HALF = new Vec2(0.06, 0.55);

  private EnvironmentGlsl() {}

  public static Vec3 domeRadiance(double height, Values p) {
    Vec3 pole = rgb(p, height > 0 ? Environment.ZENITH : Environment.GROUND);
    return mix(pole, rgb(p, Environment.HORIZON), square(square(1 - abs(height))));
  }

  public static Vec3 domeDiffuse(double height, Values p) {
    Vec3 poles = mix(rgb(p, Environment.GROUND), rgb(p, Environment.ZENITH), 0.5 + 0.5 * height);
    return mix(poles, rgb(p, Environment.HORIZON), mix(0.25, 0.067, height * height));
  }

  public static double blurredBar(double x, double halfWidth, double blur) {
    return min(2 * halfWidth / (halfWidth + blur), 1)
        * (1 - ease(max(halfWidth - blur, 0), halfWidth + blur, abs(x)));
  }

  public static double boxRadiance(Vec3 direction, Vec3 axis, Vec2 halfSize, double blur) {
    double facing = dot(direction, axis);
    if (facing <= 0) {
      return 0;
    }
    Vec3 across = unit(vec3(axis.z(), 0, -axis.x()));
    return blurredBar(dot(direction, across), halfSize.x(), blur)
        * blurredBar(dot(direction, cross(axis, across)), halfSize.y(), blur)
        * ease(0, 0.5, facing);
  }

  public static double softCosine(double cosine, double halfWidth) {
    return abs(cosine) < halfWidth ? 0.25 * square(cosine + halfWidth) / halfWidth : max(cosine, 0);
  }

  public static double boxDiffuse(Vec3 N, Vec3 axis, Vec2 halfSize) {
    double halfWidth = length(vec3(halfSize.x() * cross(axis, N).y(), halfSize.y() * N.y(), 0));
    return 4 * halfSize.x() * halfSize.y() / PI * softCosine(dot(N, axis), halfWidth);
  }

  public static double blurredGlow(Vec3 direction, Vec3 toSun, double power, double alpha) {
    double wider = power / (1 + power * 2 * alpha * alpha);
    return glowMask(direction.negated(), toSun, wider) * (wider + 1) / (power + 1);
  }

  public static Vec3 environmentRadiance(
      Vec3 direction, double alpha, Vec3 toSun, Vec3 sunColor, Values p) {
    double blur = min(0.015 + 1.5 * alpha, 0.8);
    Vec3 dome =
        mix(domeRadiance(direction.y(), p), domeDiffuse(direction.y(), p), min(2 * alpha, 1));
    if (p.is(Environment.TYPE, "sky")) {
      double power = p.get(Environment.SUN_GLOW_POWER);
      double halo =
          0.6 * blurredGlow(direction, toSun, power, alpha)
              + 10 * blurredGlow(direction, toSun, 40 * power, alpha);
      double flush = square(square(0.5 + 0.5 * dot(direction, toSun)) * (1 - abs(direction.y())));
      return dome.plus(sunColor.times(p.get(Environment.SUN_GLOW) * (halo + 0.3 * square(flush))));
    }
    Vec3 d = turn(direction, -toRadians(p.get(Environment.ROTATION)));
    double softbox = boxRadiance(d, SOFTBOX_AXIS, SOFTBOX_HALF, blur);
    double strips =
        boxRadiance(d, STRIP_AXIS, STRIP_HALF, blur)
            + boxRadiance(d, BACK_STRIP_AXIS, STRIP_HALF, blur);
    return dome.plus(boxes(softbox, strips, p));
  }

  public static Vec3 environmentDiffuse(Vec3 N, Vec3 toSun, Vec3 sunColor, Values p) {
    Vec3 dome = domeDiffuse(N.y(), p);
    if (p.is(Environment.TYPE, "sky")) {
      double power = p.get(Environment.SUN_GLOW_POWER);
      double glow = 1.2 / (power + 2) + 0.5 / power + 0.033;
      return dome.plus(
          sunColor.times(p.get(Environment.SUN_GLOW) * glow * softCosine(dot(N, toSun), 0.5)));
    }
    Vec3 n = turn(N, -toRadians(p.get(Environment.ROTATION)));
    double softbox = boxDiffuse(n, SOFTBOX_AXIS, SOFTBOX_HALF);
    double strips =
        boxDiffuse(n, STRIP_AXIS, STRIP_HALF) + boxDiffuse(n, BACK_STRIP_AXIS, STRIP_HALF);
    return dome.plus(boxes(softbox, strips, p));
  }

  public static Vec3 hazed(
      Vec3 color, Vec3 V, double separation, Vec3 toSun, Vec3 sunColor, Values p) {
    if (!p.is(Environment.TYPE, "sky") || p.get(Environment.HAZE) == 0) {
      return color;
    }
    Vec3 air =
        environmentRadiance(unit(vec3(-V.x(), max(-V.y(), 0), -V.z())), 0, toSun, sunColor, p);
    air = mix(air, rgb(p, Environment.ZENITH), 0.3);
    double depth = separation * separation / (separation + 10);
    return mix(air, color, exp(-0.2 * p.get(Environment.HAZE) * depth));
  }

  private static Vec3 boxes(double softbox, double strips, Values p) {
    return rgb(p, Environment.BOX_COLOR)
        .times(p.get(Environment.SOFTBOX) * softbox + p.get(Environment.STRIPS) * strips);
  }
}
