package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.clamp;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.raise;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.MicrofacetGlsl.glossLobe;
import static halflight.shading.reference.MicrofacetGlsl.halfPhaseCosine;
import static halflight.shading.reference.MicrofacetGlsl.reflectance;
import static halflight.shading.reference.MicrofacetGlsl.schlick;
import static halflight.shading.reference.PlainGlsl.plainShine;
import static halflight.shading.reference.SurfaceGlsl.arriving;
import static java.lang.Math.abs;
import static java.lang.Math.exp;
import static java.lang.Math.max;
import static java.lang.Math.min;

import halflight.look.param.Values;

/** The twin of {@code extensions.glsl}. */
public final class ExtensionsGlsl {
  private static final double CLEARCOAT_R0 = 0.04;

  private ExtensionsGlsl() {}

  public static Vec3 dielectricR0(Extensions e) {
    return e.specularColor.times(square((e.ior - 1) / (e.ior + 1))).map(r0 -> min(r0, 1));
  }

  public static Vec3 extendedSpecular(Surface s, IncidentLight light, Extensions e, Values p) {
    double grazing = schlick(0, halfPhaseCosine(s, light));
    Vec3 dielectric = mix(dielectricR0(e), splat(1), grazing).times(e.specular * plainShine(s, p));
    Vec3 fresnel = mix(dielectric, mix(s.albedo, splat(1), grazing), s.metallic);
    return fresnel.times(arriving(light)).times(glossLobe(s, light, square(s.roughness)));
  }

  public static Vec3 extendedReflection(Surface s, Ambient ambient, Extensions e, Values p) {
    Vec3 r0 = dielectricR0(e);
    Vec3 dielectric = vec3(reflectance(s, r0.x()), reflectance(s, r0.y()), reflectance(s, r0.z()));
    Vec3 metal = mix(splat(reflectance(s, 0)), splat(s.occlusion), s.albedo);
    return ambient.reflection.times(
        mix(dielectric.times(e.specular * plainShine(s, p)), metal, s.metallic));
  }

  public static double sheenWidth(Extensions e) {
    return max(e.sheenRoughness, 0.1);
  }

  public static double sheenFit(double x, double alpha) {
    double t = square(1 - alpha);
    return mix(21.5473, 25.3245, t)
            / (1 + mix(3.82987, 3.32435, t) * raise(x, mix(0.19823, 0.16801, t)))
        + mix(-1.9776, -1.27393, t) * x
        + mix(-4.32054, -4.85967, t);
  }

  public static double sheenLambda(double cosine, double alpha) {
    double fit = sheenFit(min(cosine, 1 - cosine), alpha);
    return exp(cosine < 0.5 ? fit : 2 * sheenFit(0.5, alpha) - fit);
  }

  public static Vec3 sheenLight(Surface s, IncidentLight light, Extensions e) {
    double alpha = square(sheenWidth(e));
    double NoL = clamp01(dot(s.glossN, light.L));
    double NoV = clamp(dot(s.glossN, s.V), 0.01, 1);
    double sineSquared = clamp01(1 - square(dot(s.glossN, unit(s.V.plus(light.L)))));
    double density = (1 + 0.5 / alpha) * raise(sineSquared, 0.5 / alpha);
    double shadowing = 1 + sheenLambda(NoV, alpha) + sheenLambda(NoL, alpha);
    return e.sheenColor
        .times(arriving(light))
        .times(density / (4 * NoV * shadowing) * ease(0, 0.05, NoL));
  }

  public static double sheenAlbedo(Surface s, Extensions e) {
    double r = sheenWidth(e);
    double NoV = clamp01(dot(s.glossN, s.V));
    return (1.09 - 1.02 * r + 0.85 * r * r) * exp(-NoV * (0.86 + 1.04 / r - 0.24 * NoV));
  }

  public static double underSheen(Surface s, Extensions e) {
    return 1 - largest(e.sheenColor) * sheenAlbedo(s, e);
  }

  public static Vec3 sheenAmbient(Surface s, Ambient ambient, Extensions e) {
    return e.sheenColor.times(ambient.front).times(sheenAlbedo(s, e) * s.occlusion);
  }

  public static double clearcoatShare(Surface coat, Extensions e) {
    return e.clearcoat * schlick(CLEARCOAT_R0, abs(dot(coat.glossN, coat.V)));
  }

  public static Vec3 clearcoatLight(Surface coat, IncidentLight light, Extensions e) {
    return arriving(light)
        .times(clearcoatShare(coat, e) * glossLobe(coat, light, square(coat.roughness)));
  }
}
