package halflight.shading.reference;

import static java.lang.Math.floor;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;

import halflight.look.param.ColorParam;
import halflight.look.param.Ramp;
import halflight.look.param.Values;

/** The functions of GLSL that {@link Math} lacks. */
public final class GlslBuiltins {
  private GlslBuiltins() {}

  public static Vec3 vec3(double x, double y, double z) {
    return new Vec3(x, y, z);
  }

  /** A colour parameter as a shader gets it: linear. */
  public static Vec3 rgb(Values values, ColorParam color) {
    return Vec3.of(values.get(color));
  }

  /** A ramp parameter's linear colour, which a shader gets from its host. */
  public static Vec3 rampAt(Ramp ramp, double position) {
    return vec3(ramp.at(position, 0), ramp.at(position, 1), ramp.at(position, 2));
  }

  public static double dot(Vec3 a, Vec3 b) {
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
  }

  public static Vec3 cross(Vec3 a, Vec3 b) {
    return a.yzx().times(b.zxy()).minus(a.zxy().times(b.yzx()));
  }

  public static double length(Vec3 v) {
    return sqrt(dot(v, v));
  }

  public static Vec3 reflect(Vec3 incident, Vec3 N) {
    return incident.minus(N.times(2 * dot(N, incident)));
  }

  public static double clamp(double x, double least, double most) {
    return min(max(x, least), most);
  }

  public static double step(double edge, double x) {
    return x < edge ? 0 : 1;
  }

  public static double fract(double x) {
    return x - floor(x);
  }

  public static double mix(double a, double b, double t) {
    return a * (1 - t) + b * t;
  }

  public static Vec3 mix(Vec3 a, Vec3 b, double t) {
    return mix(a, b, vec3(t, t, t));
  }

  public static Vec3 mix(Vec3 a, Vec3 b, Vec3 t) {
    return a.times(Vec3.ONE.minus(t)).plus(b.times(t));
  }
}
