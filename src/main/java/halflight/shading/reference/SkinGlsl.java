package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.rampAt;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.arcCosine;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.raise;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.MicrofacetGlsl.canShine;
import static halflight.shading.reference.MicrofacetGlsl.glossLobe;
import static halflight.shading.reference.MicrofacetGlsl.halfPhaseCosine;
import static halflight.shading.reference.MicrofacetGlsl.reflectance;
import static halflight.shading.reference.NoiseGlsl.skewNoise;
import static halflight.shading.reference.SurfaceGlsl.alongSurface;
import static halflight.shading.reference.SurfaceGlsl.ambientAlbedo;
import static halflight.shading.reference.SurfaceGlsl.arriving;
import static halflight.shading.reference.SurfaceGlsl.bumped;
import static halflight.shading.reference.SurfaceGlsl.resolved;
import static java.lang.Math.exp;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.pow;
import static java.lang.Math.sqrt;
import static java.lang.Math.toDegrees;

import halflight.look.param.Values;
import halflight.look.technique.Skin;

/** The twin of {@code skin.glsl}. */
public final class SkinGlsl {
  private static final double SKIN_R0 = 0.028;

  private SkinGlsl() {}

  public static Vec3 skinTone(Vec3 albedo, double melanin) {
    Vec3 paler = albedo.map(a -> pow(max(a, 1e-6), 1 + 0.55 * min(melanin, 0)));
    return paler.times(vec3(2.2, 2.5, 2.65).times(-max(melanin, 0)).map(Math::exp));
  }

  public static Vec3 skinPores(Surface s, Vec3 position, Values p) {
    double depth = p.get(Skin.PORES) * resolved(s, p.get(Skin.PORE_SIZE_MM));
    if (depth == 0) {
      return splat(0);
    }
    Vec4 n = skewNoise(position.times(s.mmPerUnit / p.get(Skin.PORE_SIZE_MM)));
    return alongSurface(s, n.xyz()).times(-0.5 * depth * (1 - 0.75 * ease(0.2, 0.55, n.w())));
  }

  public static double skinDryness(Surface s, Values p) {
    return 1 + p.get(Skin.OILINESS) * (0.4 - 0.8 * s.specular);
  }

  public static Surface skinSurface(Surface raw, Vec3 position, double time, Values p) {
    Surface s = raw.copy();
    Vec3 albedo = s.albedo.times(mix(rgb(p, Skin.BARE_COLOR), splat(1), s.painted));
    Vec3 toned = skinTone(albedo, p.get(Skin.MELANIN));
    s.albedo =
        mix(splat(dot(toned, vec3(0.3, 0.6, 0.1))), toned, p.get(Skin.SATURATION))
            .times(rgb(p, Skin.TINT));
    Vec3 pores = skinPores(s, position, p);
    s.glossN = unit(s.N.plus(s.bump.times(p.get(Skin.HIGHLIGHT_BUMP))).plus(pores));
    s.bump = s.bump.plus(pores.times(0.4));
    s.roughness = min(p.get(Skin.FLAT_ROUGHNESS) * skinDryness(s, p), 1);
    return s;
  }

  public static double skinBlend(Surface s, Values p) {
    return p.get(Skin.RAMP_BLEND) / (1 + p.get(Skin.THICK_FADE) * s.thicknessMm / 100);
  }

  public static Vec3 skinBase(Surface s, IncidentLight light, Values p) {
    double NoL = clamp01(dot(bumped(s, p.get(Skin.BASE_BUMP)), light.L));
    return s.albedo.times(arriving(light)).times(NoL * (1 - skinBlend(s, p)));
  }

  public static double skinRampPosition(double NoL, double shadow, Values p) {
    double shaded = 1 - shadow;
    double night = min(NoL, 0);
    return max(NoL, 0) * shadow
        + mix(night, min(night, p.get(Skin.SHADOW_POSITION)), shaded * shaded);
  }

  public static Vec3 skinRamped(Surface s, IncidentLight light, Values p) {
    double position =
        skinRampPosition(dot(bumped(s, p.get(Skin.RAMP_BUMP)), light.L), light.shadow, p);
    return s.albedo
        .times(light.color)
        .times(rampAt(p.ramp(Skin.RAMP), position))
        .times(light.falloff * skinBlend(s, p));
  }

  public static Vec3 skinGlow(Surface s, IncidentLight light, Values p) {
    Vec3 depths = rgb(p, Skin.GLOW_COLOR).times(p.get(Skin.GLOW_DEPTH_MM));
    Vec3 through = depths.map(depth -> exp(-s.thicknessMm / max(depth, 1e-3)));
    double behind =
        clamp01(0.4 - 0.6 * dot(s.N, light.L))
            * mix(1, ease(-0.2, 0.8, -dot(s.V, light.L)), p.get(Skin.GLOW_FOCUS));
    return s.albedo
        .times(light.color)
        .times(through)
        .times(p.get(Skin.GLOW) * s.thinness * behind * light.entryShadow * light.falloff);
  }

  public static Vec3 skinBounce(Surface s, IncidentLight light, Values p) {
    return s.albedo
        .times(s.albedo)
        .times(rgb(p, Skin.BOUNCE_COLOR))
        .times(light.color)
        .times(p.get(Skin.BOUNCE) * light.bounce * light.falloff);
  }

  public static double skinCrossFade(double phaseCosine, Values p) {
    return ease(p.get(Skin.FADE_START), p.get(Skin.FADE_END), toDegrees(arcCosine(phaseCosine)));
  }

  public static double skinFresnel(Surface s, IncidentLight light, double power) {
    return raise(1 - halfPhaseCosine(s, light), power);
  }

  public static double skinShine(Surface s, Values p) {
    return SKIN_R0 * (1 + p.get(Skin.OILINESS) * (2 * s.specular - 1)) * s.occlusion;
  }

  public static Vec3 skinFlat(Surface s, IncidentLight light, Values p) {
    double share = 1 - skinCrossFade(dot(light.L, s.V), p);
    if (share == 0 || !canShine(s, light)) {
      return splat(0);
    }
    double lobe = glossLobe(s, light, square(s.roughness));
    return rgb(p, Skin.FLAT_COLOR)
        .times(arriving(light))
        .times(share * p.get(Skin.FLAT_STRENGTH) * skinShine(s, p) * lobe);
  }

  public static Vec3 skinGlancing(Surface s, IncidentLight light, Values p) {
    double NoV = dot(s.N, s.V);
    double shine = skinShine(s, p) * ease(0, 3 * sqrt(s.normalVariance), NoV);
    double dryness = skinDryness(s, p);
    double share = skinCrossFade(dot(light.L, s.V), p);
    if (share == 0 || !canShine(s, light)) {
      return splat(0);
    }
    double strength =
        mix(
            p.get(Skin.GLANCING_STRENGTH),
            p.get(Skin.RIM_STRENGTH),
            skinFresnel(s, light, p.get(Skin.BRIGHTNESS_POWER)));
    Vec3 tint =
        mix(
            rgb(p, Skin.GLANCING_COLOR),
            rgb(p, Skin.RIM_COLOR),
            skinFresnel(s, light, p.get(Skin.TINT_POWER)));
    double roughness =
        mix(
            p.get(Skin.GLANCING_ROUGHNESS),
            p.get(Skin.RIM_ROUGHNESS),
            skinFresnel(s, light, p.get(Skin.WIDTH_POWER)));
    double behind = clamp01(1 - halfPhaseCosine(s, light));
    double toOutline = raise(1 - clamp01(NoV), p.get(Skin.RIM_POWER) * behind);
    Surface grazed = s.copy();
    grazed.glossN = unit(mix(s.glossN, s.N, 0.8 * behind));
    double lobe = glossLobe(grazed, light, square(roughness * dryness));
    return tint.times(arriving(light)).times(share * strength * toOutline * shine * lobe);
  }

  public static Vec3 skinAmbient(Surface s, Ambient ambient, Values p) {
    return ambientAlbedo(s).times(ambient.front);
  }

  public static Vec3 skinReflection(Surface s, Ambient ambient, Values p) {
    return rgb(p, Skin.FLAT_COLOR)
        .times(ambient.reflection)
        .times(p.get(Skin.FLAT_STRENGTH) * reflectance(s, skinShine(s, p)));
  }
}
