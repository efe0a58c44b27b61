package halflight.shading.reference;

import static halflight.shading.reference.GlowGlsl.glowMask;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.fract;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.raise;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.MediumGlsl.BAKED_RANGE;
import static halflight.shading.reference.MediumGlsl.SHALLOW_RADIUS;
import static halflight.shading.reference.MediumGlsl.buriedLampShare;
import static halflight.shading.reference.MediumGlsl.mediumColor;
import static halflight.shading.reference.MediumGlsl.mediumDecay;
import static halflight.shading.reference.MediumGlsl.mediumDeepening;
import static halflight.shading.reference.MediumGlsl.mediumEstimate;
import static halflight.shading.reference.MediumGlsl.mediumWithin;
import static halflight.shading.reference.MediumGlsl.slabReflectance;
import static halflight.shading.reference.MediumGlsl.slabTransmittance;
import static halflight.shading.reference.MicrofacetGlsl.glossLobe;
import static halflight.shading.reference.MicrofacetGlsl.halfPhaseCosine;
import static halflight.shading.reference.MicrofacetGlsl.reflectance;
import static halflight.shading.reference.MicrofacetGlsl.schlick;
import static halflight.shading.reference.NoiseGlsl.fractalNoise;
import static halflight.shading.reference.SurfaceGlsl.ambientAlbedo;
import static halflight.shading.reference.SurfaceGlsl.arriving;
import static halflight.shading.reference.SurfaceGlsl.bumped;
import static java.lang.Math.abs;
import static java.lang.Math.exp;
import static java.lang.Math.max;
import static java.lang.Math.pow;
import static java.lang.Math.sqrt;

import halflight.look.param.Values;
import halflight.look.technique.Translucent;

/** The twin of {@code translucent.glsl}. */
public final class TranslucentGlsl {
  private TranslucentGlsl() {}

  public static Vec3 translucentNormal(Surface s, Values p) {
    if (p.is(Translucent.NORMALS, "up")) {
      return vec3(0, 1, 0);
    }
    return p.is(Translucent.NORMALS, "keep") ? s.N.times(s.facing) : s.N;
  }

  public static double translucentDepth(Surface s, Values p) {
    double depth = s.thicknessMm / p.get(Translucent.DEPTH_MM);
    return 0.8 * exp(-depth) + 0.2 / (1 + 0.4 * depth);
  }

  public static double translucentVeins(Surface s, Vec3 position, Values p) {
    if (p.get(Translucent.VEINS) == 0) {
      return 0;
    }
    Vec3 at = position.times(s.mmPerUnit / p.get(Translucent.VEIN_SIZE_MM));
    double cloud = fractalNoise(at.times(1.7).plus(5));
    double sharpness = p.get(Translucent.VEIN_SHARPNESS);
    double bedding = sharpness * dot(at, vec3(0.55, 0.6, 0.3));
    double seam =
        abs(fract(fractalNoise(at.times(vec3(1, 0.6, 1)).plus(0.9 * cloud)) + bedding) - 0.5);
    double haze = 1 - 0.7 * sharpness;
    double width =
        mix(0.02, 0.012, sharpness) + s.pixelSize * s.mmPerUnit / p.get(Translucent.VEIN_SIZE_MM);
    double lines =
        exp(-seam / width) * (0.007 + 0.012 * sharpness) / width + 0.4 * haze * exp(-14 * seam);
    return p.get(Translucent.VEINS)
        * clamp01(lines * ease(0.3, 0.6, cloud) + 0.8 * haze * haze * ease(0.4, 0.75, cloud));
  }

  public static Surface translucentSurface(Surface raw, Vec3 position, double time, Values p) {
    Surface s = raw.copy();
    s.albedo = s.albedo.times(mix(rgb(p, Translucent.BARE_COLOR), splat(1), s.painted));
    double veins = translucentVeins(s, position, p);
    s.pattern = new Vec2(1 - veins, sqrt(largest(s.albedo)));
    double thin = p.get(Translucent.THIN_BODY) * translucentDepth(s, p);
    Vec3 body = mix(rgb(p, Translucent.COLOR), rgb(p, Translucent.INTERIOR_COLOR), thin);
    Vec3 desaturated = mix(s.albedo, splat(largest(s.albedo)), p.get(Translucent.RECOLOR));
    s.albedo = desaturated.times(mix(body, rgb(p, Translucent.VEIN_COLOR), veins));
    s.glossN = bumped(s, p.get(Translucent.BUMP));
    s.N = translucentNormal(s, p);
    s.roughness = p.get(Translucent.ROUGHNESS);
    return s;
  }

  public static double translucentThinness(Surface s, Values p) {
    if (p.is(Translucent.THINNESS, "texture")) {
      return s.thinness;
    }
    if (p.is(Translucent.THINNESS, "fresnel")) {
      return raise(1 - abs(dot(s.N, s.V)), p.get(Translucent.FRESNEL_POWER));
    }
    return p.is(Translucent.THINNESS, "baked") ? translucentDepth(s, p) : 1;
  }

  public static double translucentMask(Surface s, IncidentLight light, Values p) {
    Vec3 L =
        p.is(Translucent.THINNESS, "normal")
            ? unit(light.L.plus(s.N.times(p.get(Translucent.DISTORTION))))
            : light.L;
    double thinness = mix(translucentThinness(s, p), 1, light.isLocal * square(light.falloff));
    double amount = p.get(Translucent.SHADOW_AMOUNT);
    double spared = (1 - amount) * mix(1, square(s.occlusion), amount);
    double through =
        glowMask(s.V, L, p.get(Translucent.POWER)) * thinness * mix(spared, 1, light.entryShadow);
    double nearby =
        light.isLocal
            * p.get(Translucent.POINT_GLOW)
            * light.falloff
            * sqrt(thinness)
            * s.occlusion;
    double squarely = mix(1, raise(abs(dot(s.glossN, light.L)), 2.5), p.get(Translucent.RELIEF));
    return (p.get(Translucent.SCALE) * through + nearby) * squarely * light.falloff;
  }

  public static double translucentFilter(Surface s, Values p) {
    return s.pattern.x() * mix(1, 4 * square(s.pattern.y()), p.get(Translucent.GLOW_TEXTURE));
  }

  public static Vec3 translucentGlow(Surface s, IncidentLight light, Values p) {
    double mask = translucentMask(s, light, p);
    double share = clamp01(mask / max(p.get(Translucent.SCALE), 1)) * square(s.pattern.x());
    double core = p.get(Translucent.LIGHT_TINT) * raise(share, p.get(Translucent.COLOR_POWER));
    double depth = 1 + p.get(Translucent.DEEPENING) * square(1 - share);
    Vec3 interior =
        rgb(p, Translucent.INTERIOR_COLOR)
            .map(c -> pow(max(c, 1e-6), depth))
            .times(largest(light.color));
    return mix(interior, light.color, core).times(mask * translucentFilter(s, p));
  }

  public static Vec3 translucentBase(Surface s, IncidentLight light, Values p) {
    double wrap = p.get(Translucent.WRAP);
    double NoL = dot(bumped(s, p.get(Translucent.BUMP) * (1 - 0.8 * wrap)), light.L);
    double lambert = clamp01(NoL) * light.shadow;
    double wrapped = square(clamp01((NoL + wrap) / (1 + wrap))) * light.entryShadow;
    Vec3 soft =
        rgb(p, Translucent.INTERIOR_COLOR).times(wrap * wrapped * (1 - lambert)).plus(lambert);
    return s.albedo
        .times(light.color)
        .times(soft.plus(s.albedo.times(light.bounce * (1 - light.isScatterBaked))))
        .times(light.falloff * (1 - p.get(Translucent.VOLUME)));
  }

  public static Vec3 translucentPaths(double lengthMm, Values p) {
    return Vec3.of(p.get(Translucent.FREE_PATH_MM)).map(path -> lengthMm / max(path, 1e-3));
  }

  public static Vec3 translucentShallow(Surface s, Values p) {
    return mediumWithin(
        mediumColor(rgb(p, Translucent.COLOR)), translucentPaths(SHALLOW_RADIUS * s.mmPerUnit, p));
  }

  public static Vec3 translucentShallowLight(Surface s, IncidentLight light, Values p) {
    Vec3 shallow = translucentShallow(s, p);
    double NoL = dot(bumped(s, p.get(Translucent.BUMP) * square(shallow.y())), light.L);
    double width = 0.2 * square(1 - shallow.y()) + 0.01;
    return shallow.times(
        (max(NoL, 0) + square(max(width - abs(NoL), 0)) / (4 * width)) * light.shadow);
  }

  public static Vec3 translucentBuriedLamp(Surface s, IncidentLight light, Values p) {
    Vec3 color = mediumColor(rgb(p, Translucent.COLOR));
    double reach = sqrt(max(1 / max(light.falloff, 0.1) - 1, 0));
    Vec3 depth = mediumDecay(color).times(translucentPaths(reach * s.mmPerUnit, p));
    return buriedLampShare(depth, dot(s.N, light.L))
        .over(color)
        .times(light.isLocal * (1 - ease(0.8, 1.3, reach)));
  }

  public static Vec3 translucentDeepLight(Surface s, IncidentLight light, Values p) {
    Vec3 color = mediumColor(rgb(p, Translucent.COLOR));
    double NoL = dot(s.N, light.L);
    double guessed =
        s.occlusion * mix(0.6, 0.5 + 0.5 * light.shadow, ease(-0.3, 0.3, NoL)) + light.bounce;
    double ratio = max(mix(guessed, BAKED_RANGE * light.bounce, light.isScatterBaked), 1e-3);
    Vec3 estimate =
        mediumEstimate(color, translucentPaths(s.thicknessMm, p), translucentShallow(s, p), NoL);
    Vec3 dimmed =
        mediumDeepening(color, translucentPaths(1, p))
            .map(power -> pow(ratio, ratio < 1 ? power : 2));
    Vec3 buried = translucentBuriedLamp(s, light, p);
    return estimate.times(dimmed).minus(buried).map(x -> max(x, 0)).plus(buried);
  }

  public static Vec3 translucentScattering(Surface s, IncidentLight light, Values p) {
    Vec3 share = translucentShallowLight(s, light, p).plus(translucentDeepLight(s, light, p));
    return s.albedo
        .times(light.color)
        .times(share)
        .times(light.falloff * p.get(Translucent.VOLUME));
  }

  public static Vec3 translucentDeepSky(Surface s, Ambient ambient, Values p) {
    Vec3 color = mediumColor(rgb(p, Translucent.COLOR));
    Vec3 depth = translucentPaths(s.thicknessMm, p);
    Vec3 open = color.map(c -> s.occlusion / (1 - 0.8 * (1 - s.occlusion) * c) / c);
    return slabReflectance(color, depth)
        .times(open)
        .minus(translucentShallow(s, p).times(s.occlusion))
        .times(ambient.front)
        .plus(slabTransmittance(color, depth).times(open).times(ambient.back));
  }

  public static Vec3 translucentSkyScattering(Surface s, Ambient ambient, Values p) {
    Vec3 light =
        translucentShallow(s, p)
            .times(s.occlusion)
            .times(ambient.front)
            .plus(translucentDeepSky(s, ambient, p));
    return s.albedo.times(light.map(x -> max(x, 0))).times(p.get(Translucent.VOLUME));
  }

  public static Vec3 translucentSpecular(Surface s, IncidentLight light, Values p) {
    double fresnel = schlick(0.04, halfPhaseCosine(s, light)) * square(s.occlusion);
    return arriving(light)
        .times(p.get(Translucent.SPECULAR) * fresnel * glossLobe(s, light, square(s.roughness)));
  }

  public static Vec3 translucentAmbient(Surface s, Ambient ambient, Values p) {
    double through =
        p.get(Translucent.AMBIENT_GLOW)
            * translucentThinness(s, p)
            * translucentFilter(s, p)
            * s.occlusion;
    return ambientAlbedo(s)
        .times(ambient.front)
        .times(1 - p.get(Translucent.VOLUME))
        .plus(rgb(p, Translucent.INTERIOR_COLOR).times(ambient.back).times(through));
  }

  public static Vec3 translucentReflection(Surface s, Ambient ambient, Values p) {
    return ambient.reflection.times(p.get(Translucent.SPECULAR) * reflectance(s, 0.04));
  }
}
