package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.cross;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.rampAt;
import static halflight.shading.reference.GlslBuiltins.reflect;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.MicrofacetGlsl.schlick;
import static halflight.shading.reference.SurfaceGlsl.arriving;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.pow;
import static java.lang.Math.sqrt;
import static java.lang.Math.toRadians;

import halflight.look.param.Values;
import halflight.look.technique.Eye;
import halflight.look.technique.Pass;

/** The twin of {@code eye.glsl}. */
public final class EyeGlsl {
  private static final double EYE_IOR = 1.376;
  private static final double EYE_R0 = 0.025;

  private EyeGlsl() {}

  public static double eyeOpenness(Surface s, Values p) {
    double open = ease(-0.15, 0.35, s.occlusion) * (1 - 0.8 * ease(0, 0.4, s.N.y()));
    return mix(1, open, p.get(Eye.LID_SHADE));
  }

  public static Surface eyeSurface(Surface raw, Vec3 position, double time, Values p) {
    Surface s = raw.copy();
    s.albedo = s.albedo.times(rgb(p, Eye.COLOR));
    s.pattern = new Vec2(0, eyeOpenness(s, p));
    s.bump = Vec3.ZERO;
    s.roughness = 0.1;
    return s;
  }

  public static double eyeIris(double here, double ring) {
    return ease(0.05, 0.4, 1 - (here + 1e-3) / (ring + 1e-3));
  }

  public static Vec3 eyeParallax(Surface s) {
    Vec3 aside = s.N.times(dot(s.N, s.V)).minus(s.V).over(EYE_IOR);
    return aside.over(sqrt(1 - dot(aside, aside)));
  }

  public static Surface eyeWithIris(
      Surface white, Vec3 albedo, double iris, Vec3 outward, Values p) {
    double bulge = p.get(Eye.BULGE);
    Surface s = white.copy();
    s.albedo = albedo.times(rgb(p, Eye.COLOR)).times(mix(1, p.get(Eye.IRIS_BRIGHTNESS), iris));
    s.pattern = new Vec2(iris, s.pattern.y());
    s.glossN =
        unit(mix(s.N, s.V, 0.95 * iris * min(2 * bulge, 1)).plus(outward.times(bulge * iris)));
    s.bump = outward.times(-iris);
    return s;
  }

  public static Vec3 eyeShade(Surface s) {
    return vec3(0.8, 1, 1.05).map(power -> pow(max(s.pattern.y(), 1e-6), power));
  }

  public static Vec3 eyeBase(Surface s, IncidentLight light, Values p) {
    double NoL = dot(s.N, light.L);
    double position = mix(min(NoL, -0.1), NoL, sqrt(light.shadow));
    Vec3 lit = rampAt(p.ramp(Eye.RAMP), position).plus(light.bounce);
    return s.albedo.times(eyeShade(s)).times(light.color).times(lit).times(light.falloff);
  }

  public static Vec3 eyeCaustic(Surface s, IncidentLight light, Values p) {
    double gathered =
        square(clamp01(0.3 * s.pattern.x() + 1.5 * dot(s.bump, light.L)))
            * ease(-0.1, 0.3, dot(s.N, light.L));
    return s.albedo.times(arriving(light)).times(1.5 * p.get(Eye.CAUSTIC) * gathered);
  }

  public static double eyeSpot(Surface s, Vec3 L, double radius) {
    double blur = 0.1 * radius + 3 * sqrt(s.normalVariance) + 1e-4;
    double away = length(reflect(s.V.negated(), s.glossN).minus(L));
    double wetness = mix(1, s.pattern.x(), 0.9 * s.painted);
    return (1 - ease(max(radius - blur, 0), radius + blur, away))
        * min(square(radius / blur), 1)
        * wetness;
  }

  public static Vec3 eyeGlint(Surface s, IncidentLight light, Values p) {
    double spot = eyeSpot(s, light.L, max(light.radius, 0.5 * toRadians(p.get(Eye.GLINT_SIZE))));
    return arriving(light).times(2 * p.get(Eye.GLINT) * spot * ease(0, 0.2, dot(s.N, light.L)));
  }

  public static Vec3 eyeAmbient(Surface s, Ambient ambient, Values p) {
    double gathered = 1 + 0.6 * p.get(Eye.CAUSTIC) * clamp01(s.bump.y());
    return s.albedo.times(eyeShade(s)).times(ambient.front).times(gathered);
  }

  public static Vec3 eyeReflection(Surface s, Ambient ambient, Values p) {
    Vec3 above = unit(s.V.plus(vec3(0, 0.3, 0)).plus(cross(s.V, vec3(0, 1, 0)).times(0.3)));
    double catchlight =
        8 * p.get(Eye.CATCHLIGHT) * eyeSpot(s, above, 0.35 * toRadians(p.get(Eye.GLINT_SIZE)));
    double mirror = 1.2 * p.get(Eye.GLINT) * min(schlick(EYE_R0, dot(s.glossN, s.V)), 0.15);
    return ambient
        .reflection
        .times(mirror)
        .plus(ambient.front.times(catchlight))
        .times(s.pattern.y());
  }

  /** The twin of {@code pass/eye.frag}, which with no colour map finds no iris. */
  static Fragment eyeFrag(Pixel pixel, Pass pass) {
    return pixel.opaque();
  }
}
