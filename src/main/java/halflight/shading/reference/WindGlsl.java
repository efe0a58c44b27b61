package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.turn;
import static java.lang.Math.PI;
import static java.lang.Math.sin;
import static java.lang.Math.toRadians;

import halflight.look.Wind;
import halflight.look.param.Values;

/** The twin of {@code lib/wind.glsl}. */
public final class WindGlsl {
  private WindGlsl() {}

  public static Vec3 windOffset(Vec3 position, Vec4 sway, double time, Values p) {
    Vec3 downwind = turn(vec3(0, 0, 1), toRadians(p.get(Wind.AZIMUTH)));
    double t = time * p.get(Wind.SPEED);
    double front = t - 1.1 * dot(position, downwind);
    double gust = 0.55 + 0.3 * sin(0.9 * front) + 0.15 * sin(2.3 * front + 1.7 * position.x());
    double phase = 2 * PI * sway.w();
    Vec3 bob =
        downwind.times(sin(1.9 * t + phase)).plus(vec3(0, 0.7, 0).times(sin(2.6 * t + 2 * phase)));
    Vec3 flutter =
        vec3(6.1, 7.3, 5.2)
            .times(t)
            .plus(position.yzx().plus(position.zxy()).times(23))
            .map(Math::sin);
    return downwind
        .times(0.035 * sway.xyz().x())
        .plus(bob.times(0.018 * sway.xyz().y()))
        .plus(flutter.times(0.006 * sway.xyz().z()))
        .times(p.get(Wind.STRENGTH) * gust);
  }
}
