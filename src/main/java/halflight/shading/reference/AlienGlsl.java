package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.reflect;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.raise;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.MicrofacetGlsl.glossLobe;
import static halflight.shading.reference.NoiseGlsl.skewNoise;
import static halflight.shading.reference.SimplexGlsl.usimplex;
import static halflight.shading.reference.SurfaceGlsl.alongSurface;
import static halflight.shading.reference.SurfaceGlsl.ambientAlbedo;
import static halflight.shading.reference.SurfaceGlsl.arriving;
import static halflight.shading.reference.SurfaceGlsl.bumped;
import static halflight.shading.reference.SurfaceGlsl.resolved;
import static java.lang.Math.abs;
import static java.lang.Math.exp;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;

import halflight.look.param.Values;
import halflight.look.technique.Alien;
import halflight.look.technique.Pass;

/** The twin of {@code alien.glsl}, and of the pass that draws its windows. */
public final class AlienGlsl {
  private AlienGlsl() {}

  public static double alienWithin(Surface s, Values p) {
    return s.facing < 0 ? p.get(Alien.DEPTH) : 0;
  }

  public static double alienThinness(Surface s, Values p) {
    double depth = s.thicknessMm / p.get(Alien.DEPTH_MM);
    return exp(-mix(depth, min(depth, 1), alienWithin(s, p)));
  }

  public static double alienOpening(Surface s, Vec3 position, double flecks, Values p) {
    double level =
        flecks
            + p.get(Alien.THIN_WINDOWS) * alienThinness(s, p)
            + p.get(Alien.CROWN_WINDOWS) * (2 * ease(-0.1, 0.5, position.y()) - 1);
    double threshold = p.get(Alien.THRESHOLD);
    double softness = p.get(Alien.WINDOW_SOFTNESS);
    return ease(threshold - softness, threshold + softness, level) * clamp01(50 * (1 - threshold));
  }

  public static Vec3 alienRipples(Surface s, Vec3 position, double time, Values p) {
    if (p.get(Alien.RIPPLE) == 0 || alienWithin(s, p) == 1) {
      return splat(0);
    }
    double sizeMm = p.get(Alien.RIPPLE_SIZE_MM);
    double slime = p.get(Alien.SLIME);
    Vec3 at = position.times(s.mmPerUnit / sizeMm).times(vec3(1, 0.6 + 0.3 * slime, 1));
    Vec3 flow = vec3(0, time * p.get(Alien.RIPPLE_SPEED) / sizeMm, 0);
    double fineness = 2.3 + 3.2 * slime;
    Vec3 stretch = vec3(1, 1 - 0.8 * slime, 1);
    Vec4 sheet = skewNoise(at.plus(flow.times(0.6)).times(stretch));
    double run = slime * ease(0.5, 0.7, sheet.w());
    double bank = 1 + 14 * run * (slime - run);
    Vec3 coarse = sheet.xyz().times(stretch).times(bank * resolved(s, 0.5 * sizeMm));
    Vec3 fine =
        skewNoise(at.zyx().times(fineness).plus(flow.times(1 - slime)))
            .xyz()
            .zyx()
            .times(
                (0.6 + 3.8 * slime * abs(dot(s.N, s.V)))
                    * (1 - run)
                    * resolved(s, 0.46 * sizeMm / fineness));
    return alongSurface(s, coarse.plus(fine)).times(-0.2 * p.get(Alien.RIPPLE));
  }

  public static double alienSpots(Surface s, Vec3 position, double flecks, Values p) {
    if (p.get(Alien.MOTTLE) == 0) {
      return 0;
    }
    Vec3 at = position.times(7 * p.get(Alien.FLECK_SCALE));
    double blur = 0.03 + 9 * s.pixelSize * p.get(Alien.FLECK_SCALE);
    double edge = 0.72 - 0.25 * flecks + 0.2 * largest(s.albedo);
    double large = ease(edge - blur, edge + blur, usimplex(at));
    double small = ease(edge - 2 * blur, edge + 2 * blur, skewNoise(at.times(3.7)).w() - 0.08);
    return p.get(Alien.MOTTLE) * max(large, 0.7 * small);
  }

  public static Surface alienSurface(Surface raw, Vec3 position, double time, Values p) {
    Surface s = raw.copy();
    double flecks = usimplex(position.times(p.get(Alien.FLECK_SCALE)));
    double spots = alienSpots(s, position, flecks, p);
    double clear = mix(1, sqrt(largest(s.albedo)), p.get(Alien.DEPTH)) * (1 - 0.8 * spots);
    double opening =
        alienOpening(s, position, flecks, p) * (1 - 0.6 * spots) * (1 - 0.9 * alienWithin(s, p));
    opening *= mix(1, ease(0.1, 0.75, dot(s.N, s.V)), p.get(Alien.CLARITY));
    s.pattern = new Vec2(mix(flecks, 0.5, 0.5 * p.get(Alien.DEPTH)) * clear, opening);
    s.albedo =
        s.albedo.times(mix(rgb(p, Alien.BASE_COLOR), rgb(p, Alien.FLECK_COLOR).times(0.3), spots));
    Vec3 relief = s.bump.times(p.get(Alien.BUMP) / (1 + 2 * p.get(Alien.RIPPLE)));
    Vec3 ripples = alienRipples(s, position, time, p);
    s.glossN = unit(s.N.plus(relief).plus(ripples));
    s.bump = s.bump.plus(ripples.times(0.6 * p.get(Alien.SLIME)));
    s.roughness = 0.36 * ease(0, 0.3, p.get(Alien.RIPPLE)) * (1 - 0.3 * p.get(Alien.SLIME));
    return s;
  }

  public static double alienCoatWeight(Surface s, Values p) {
    double ior = p.get(Alien.IOR);
    double r0 = square((1 - ior) / (1 + ior));
    double fresnel = mix(r0, 1, raise(1 - abs(dot(s.glossN, s.V)), p.get(Alien.FRESNEL_POWER)));
    return p.get(Alien.CLEAR_COAT) * (1 - alienWithin(s, p)) * fresnel;
  }

  public static double alienBodyWeight(Surface s, Values p) {
    return (1 - alienCoatWeight(s, p)) * (1 - p.get(Alien.SPECULAR));
  }

  public static double alienDiffuse(Surface s, Values p) {
    return (1 - p.get(Alien.TRANSPARENCY)) * (1 - p.get(Alien.CLARITY) * s.pattern.y());
  }

  public static double alienWindow(Surface s, Values p) {
    return alienBodyWeight(s, p)
        * mix(p.get(Alien.TRANSPARENCY), 1, p.get(Alien.CLARITY))
        * s.pattern.y();
  }

  public static Vec3 alienTransmittance(Surface s, Values p) {
    double thin = alienThinness(s, p);
    Vec3 deep = mix(rgb(p, Alien.FLECK_COLOR), rgb(p, Alien.THIN_COLOR), thin).times(sqrt(thin));
    double share = p.get(Alien.TRANSLUCENCY) * s.pattern.x() * s.thinness * (1 - s.pattern.y());
    return mix(rgb(p, Alien.FLECK_COLOR), deep, p.get(Alien.DEPTH))
        .times(share * alienBodyWeight(s, p) * p.get(Alien.TRANSPARENCY));
  }

  public static Vec3 alienBase(Surface s, IncidentLight light, Values p) {
    double NoL = dot(bumped(s, p.get(Alien.BUMP)), light.L);
    double direct = clamp01(NoL) * light.shadow;
    double bleed =
        0.4 * p.get(Alien.WRAP) * ease(-0.6, 0.5, NoL) * light.entryShadow * square(1 - direct);
    return s.albedo
        .times(light.color)
        .times(rgb(p, Alien.THIN_COLOR).times(bleed).plus(direct))
        .times(light.falloff * alienBodyWeight(s, p) * alienDiffuse(s, p));
  }

  public static Vec3 alienBaseAmbient(Surface s, Ambient ambient, Values p) {
    return ambientAlbedo(s).times(ambient.front).times(alienBodyWeight(s, p) * alienDiffuse(s, p));
  }

  public static Vec3 alienFlecks(Surface s, IncidentLight light, Values p) {
    double behind = -dot(bumped(s, p.get(Alien.BUMP)), light.L);
    double through = mix(max(behind, 0), square(0.6 + 0.4 * behind), p.get(Alien.DEPTH));
    return alienTransmittance(s, p)
        .times(light.color)
        .times(through * light.entryShadow * light.falloff);
  }

  public static Vec3 alienFlecksAmbient(Surface s, Ambient ambient, Values p) {
    return alienTransmittance(s, p).times(ambient.back);
  }

  public static Vec3 alienSpecular(Surface s, IncidentLight light, Values p) {
    Surface under = s.copy();
    under.glossN = bumped(s, p.get(Alien.BUMP));
    double weight = (1 - alienCoatWeight(s, p)) * p.get(Alien.SPECULAR);
    return arriving(light).times(weight * glossLobe(under, light, p.get(Alien.ROUGHNESS)));
  }

  public static Vec3 alienSpecularAmbient(Surface s, Ambient ambient, Values p) {
    return mix(ambient.reflection, ambient.front, sqrt(p.get(Alien.ROUGHNESS)))
        .times((1 - alienCoatWeight(s, p)) * p.get(Alien.SPECULAR) * s.occlusion);
  }

  public static Vec3 alienCoat(Surface s, IncidentLight light, Values p) {
    double blur = 3 * sqrt(s.normalVariance) + 0.002;
    double radius = max(light.radius, blur);
    double miss = length(reflect(s.V.negated(), s.glossN).minus(light.L));
    double disc =
        (1 - ease(radius - blur, radius + blur, miss)) / (radius * radius + 0.2 * blur * blur);
    return arriving(light).times(alienCoatWeight(s, p) * disc * clamp01(light.radius / 0.002));
  }

  public static Vec3 alienCoatAmbient(Surface s, Ambient ambient, Values p) {
    return ambient.reflection.times(alienCoatWeight(s, p) * s.occlusion);
  }

  static Fragment windowFrag(Pixel pixel, Pass pass) {
    SphereScene scene = pixel.scene();
    return pixel.on(
        new Ball(1, pass.mode() != Pass.Mode.FAR_SIDE),
        hit -> {
          Surface s = hit.surface();
          double opacity = scene.shows("windows") ? 1 - alienWindow(s, scene.params()) : 1;
          return new Vec4(scene.shaded(s, hit.point()), opacity);
        });
  }
}
