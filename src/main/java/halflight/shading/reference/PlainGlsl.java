package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.raise;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.MicrofacetGlsl.glossLobe;
import static halflight.shading.reference.MicrofacetGlsl.halfPhaseCosine;
import static halflight.shading.reference.MicrofacetGlsl.reflectance;
import static halflight.shading.reference.MicrofacetGlsl.schlick;
import static halflight.shading.reference.SurfaceGlsl.ambientAlbedo;
import static halflight.shading.reference.SurfaceGlsl.arriving;
import static halflight.shading.reference.SurfaceGlsl.bumped;
import static java.lang.Math.abs;
import static java.lang.Math.min;

import halflight.look.param.Values;
import halflight.look.technique.Plain;

/** The twin of {@code plain.glsl}. */
public final class PlainGlsl {
  private PlainGlsl() {}

  public static double plainFibres(Surface s, Values p) {
    return p.get(Plain.FUZZ)
        * square(s.roughness * (1 - abs(dot(s.glossN, s.V))))
        * (1 - s.metallic);
  }

  public static Surface plainSurface(Surface raw, Vec3 position, double time, Values p) {
    Surface s = raw.copy();
    s.albedo =
        s.albedo
            .times(rgb(p, Plain.COLOR))
            .times(mix(rgb(p, Plain.BARE_COLOR), splat(1), s.painted));
    s.metallic *= p.get(Plain.METALLIC);
    s.roughness = min(s.roughness * p.get(Plain.ROUGHNESS), 1);
    s.glossN = bumped(s, p.get(Plain.BUMP));
    s.albedo = mix(s.albedo, s.albedo.map(Math::sqrt), 0.25 * plainFibres(s, p));
    return s;
  }

  public static Vec3 plainBase(Surface s, IncidentLight light, Values p) {
    double NoL = clamp01(dot(s.glossN, light.L));
    Vec3 dye = s.albedo.times(1 / Math.sqrt(largest(s.albedo) + 0.15)).plus(splat(0.015));
    double caught = plainFibres(s, p) * (1.5 - 0.5 * dot(s.V, light.L)) * NoL / (NoL + 0.3);
    double satin =
        0.95 * p.get(Plain.SATIN) * raise(clamp01(dot(s.glossN, unit(s.V.plus(light.L)))), 36);
    return s.albedo
        .plus(dye.times(satin))
        .times((1 - s.metallic) * NoL)
        .plus(dye.times(caught))
        .times(arriving(light));
  }

  public static double plainShine(Surface s, Values p) {
    return 2 * s.specular * p.get(Plain.SPECULAR);
  }

  public static Vec3 plainSpecular(Surface s, IncidentLight light, Values p) {
    double VoH = halfPhaseCosine(s, light);
    Vec3 metal = mix(s.albedo, splat(1), schlick(0, VoH));
    Vec3 fresnel = mix(splat(plainShine(s, p) * schlick(0.04, VoH)), metal, s.metallic);
    return fresnel.times(arriving(light)).times(glossLobe(s, light, square(s.roughness)));
  }

  public static Vec3 plainAmbient(Surface s, Ambient ambient, Values p) {
    return ambientAlbedo(s).times(ambient.front).times(1 - s.metallic);
  }

  public static Vec3 plainReflection(Surface s, Ambient ambient, Values p) {
    Vec3 metal = mix(splat(reflectance(s, 0)), splat(s.occlusion), s.albedo);
    return ambient.reflection.times(
        mix(splat(plainShine(s, p) * reflectance(s, 0.04)), metal, s.metallic));
  }
}
