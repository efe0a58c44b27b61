package halflight.shading.reference;

import static halflight.shading.reference.GlowGlsl.glowMask;
import static halflight.shading.reference.GlslBuiltins.clamp;
import static halflight.shading.reference.GlslBuiltins.cross;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.fract;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.NoiseGlsl.cellValue;
import static halflight.shading.reference.SurfaceGlsl.ambientAlbedo;
import static halflight.shading.reference.SurfaceGlsl.arriving;
import static halflight.shading.reference.SurfaceGlsl.bumped;
import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.atan2;
import static java.lang.Math.cos;
import static java.lang.Math.exp;
import static java.lang.Math.floor;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static java.lang.Math.toRadians;

import halflight.look.param.Values;
import halflight.look.technique.Hair;
import halflight.look.technique.Pass;

/** The twin of {@code hair.glsl}. */
public final class HairGlsl {
  private static final double HAIR_ANGLES = 8;
  private static final double HAIR_LEAST_OCCLUSION = 0.3;

  private HairGlsl() {}

  public static Surface hairSurface(Surface raw, Vec3 position, double time, Values p) {
    Surface s = raw.copy();
    s.albedo =
        s.albedo.times(rgb(p, Hair.COLOR)).times(mix(rgb(p, Hair.BARE_COLOR), splat(1), s.painted));
    s.pattern = new Vec2(0, 0);
    s.occlusion = mix(HAIR_LEAST_OCCLUSION, 1, sqrt(s.occlusion));
    s.roughness = 0.7;
    return s;
  }

  public static Vec3 hairDoubled(Vec2 slope) {
    double x = slope.x();
    double y = slope.y();
    return vec3(x * x - y * y, 2 * x * y, x * x + y * y);
  }

  public static Vec2 hairAcross(Vec3 lines, Vec3 level, Values p) {
    double follow = p.get(Hair.FOLLOW_MAPS);
    Vec3 mapped =
        lines.times(follow / (abs(lines.z()) + 1e-4)).plus(vec3(mix(1, 0.08, follow), 0, 0));
    Vec3 across = mix(mapped, level.over(abs(level.z()) + 1e-30), p.get(Hair.FALL));
    return new Vec2(across.x(), across.y());
  }

  public static double hairAngle(Vec2 doubled, Values p) {
    return 0.5 * atan2(doubled.y(), doubled.x()) + toRadians(p.get(Hair.ANGLE));
  }

  public static double hairNoise(double x, double row) {
    double cell = floor(x);
    double here = cellValue(vec3(cell, floor(row), 0));
    return 2 * mix(here, cellValue(vec3(cell + 1, floor(row), 0)), ease(0, 1, x - cell)) - 1;
  }

  public static double hairStripes(Vec2 place, double angle, double octave) {
    double heading = angle * HAIR_ANGLES / PI;
    double sum = 0;
    for (int i = 0; i < 2; i++) {
      double whole = floor(heading) + i;
      double turned = PI * fract(whole / HAIR_ANGLES);
      double x = (place.x() * cos(turned) + place.y() * sin(turned)) * pow(2, -floor(octave));
      sum +=
          (1 - abs(heading - whole))
              * mix(hairNoise(x, octave), hairNoise(0.5 * x, floor(octave) + 1), fract(octave));
    }
    return sum;
  }

  public static Surface hairWithStrands(
      Surface even, Vec3 along, double strand, double sparse, Values p) {
    Surface s = even.copy();
    Vec3 N = bumped(s, 0.25 * p.get(Hair.BUMP));
    s.tangent = unit(along.minus(N.times(dot(along, N))));
    s.pattern = new Vec2(p.get(Hair.STRANDS) * strand, sparse);
    s.albedo = s.albedo.times(1 + 0.22 * s.pattern.x());
    return s;
  }

  public static Vec3 hairTint(Surface s) {
    return s.albedo.over(sqrt(largest(s.albedo) + 1e-4));
  }

  public static Vec3 hairBase(Surface s, IncidentLight light, Values p) {
    double wrap = p.get(Hair.WRAP);
    double NoL = dot(bumped(s, p.get(Hair.BUMP)), light.L);
    double direct = clamp01(NoL) * light.shadow;
    double wrapped =
        clamp01((NoL + wrap) / (1 + wrap)) * mix(0.3 * s.occlusion, 1, light.entryShadow);
    Vec3 scattered = hairTint(s).map(Math::sqrt).times(wrap * wrapped * (1 - direct));
    return s.albedo
        .times(light.color)
        .times(scattered.plus(direct).plus(s.albedo.times(light.bounce)))
        .times(light.falloff);
  }

  public static double hairBand(Surface s, Vec3 L, double radius, double shift, double width) {
    Vec3 H = unit(s.V.plus(L));
    double tilt = shift * clamp(-3 * s.tangent.y(), -1, 1) + 0.07 * s.pattern.x();
    double spread =
        width * width
            + s.normalVariance
            + 0.25 * square(radius)
            + 0.15 * square(dot(cross(s.N, s.tangent), H));
    double band = exp(-square(dot(s.tangent, H) + tilt) / spread) * width / sqrt(spread);
    return band * ease(-0.2, 0.6, dot(s.N, L)) * square(ease(0, 1, dot(s.N, H))) * s.occlusion;
  }

  public static Vec3 hairFirst(Surface s, Vec3 L, double radius, Values p) {
    double band =
        hairBand(s, L, radius, -0.5 * toRadians(p.get(Hair.SHIFT)), 0.4 * p.get(Hair.ROUGHNESS));
    double shine = (0.1 + 0.3 * sqrt(largest(s.albedo))) * max(1 + 0.6 * s.pattern.x(), 0);
    Vec3 hue = s.albedo.plus(0.004).over(largest(s.albedo) + 0.004).map(Math::sqrt);
    return rgb(p, Hair.SHINE_COLOR)
        .times(mix(splat(1), hue, 0.7))
        .times(2 * s.specular * p.get(Hair.SHINE) * shine * band);
  }

  public static Vec3 hairSecond(Surface s, Vec3 L, double radius, Values p) {
    double band = hairBand(s, L, radius, toRadians(p.get(Hair.SHIFT)), 0.8 * p.get(Hair.ROUGHNESS));
    return hairTint(s).times(0.25 * p.get(Hair.SHEEN) * max(1 - 0.6 * s.pattern.x(), 0) * band);
  }

  public static Vec3 hairShine(Surface s, IncidentLight light, Values p) {
    return arriving(light).times(hairFirst(s, light.L, light.radius, p));
  }

  public static Vec3 hairSheen(Surface s, IncidentLight light, Values p) {
    return arriving(light).times(hairSecond(s, light.L, light.radius, p));
  }

  public static Vec3 hairGlow(Surface s, IncidentLight light, Values p) {
    double thin =
        mix(square(square(1 - abs(dot(s.N, s.V)))), 1, s.pattern.y())
            * s.thinness
            * square(s.occlusion);
    double through =
        glowMask(s.V, light.L, p.get(Hair.GLOW_POWER)) * thin * max(1 + 0.6 * s.pattern.x(), 0);
    return hairTint(s)
        .plus(0.02)
        .times(light.color)
        .times(2 * p.get(Hair.GLOW) * through * mix(0.08, 1, light.entryShadow) * light.falloff);
  }

  public static Vec3 hairAmbient(Surface s, Ambient ambient, Values p) {
    return ambientAlbedo(s).times(mix(ambient.front, ambient.back, 0.25 * p.get(Hair.WRAP)));
  }

  public static Vec3 hairReflection(Surface s, Ambient ambient, Values p) {
    Vec3 L = unit(s.V.plus(vec3(0, 1.4, 0)));
    Vec3 bands = hairFirst(s, L, 0.2, p).plus(hairSecond(s, L, 0.2, p).times(0.5));
    double everywhere = 0.012 * min(p.get(Hair.SHINE), 1) * square(s.occlusion);
    return ambient
        .reflection
        .times(0.4)
        .plus(ambient.front)
        .times(bands.times(0.75).plus(everywhere));
  }

  /**
   * The twin of {@code pass/hair.frag}, on a sphere whose v runs from pole to pole. It leaves out
   * the generated strands, which depend on the sphere's triangles.
   */
  static Fragment hairFrag(Pixel pixel, Pass pass) {
    Values p = pixel.scene().params();
    return pixel.on(
        Ball.MODEL,
        hit -> {
          Surface s = hit.surface();
          Vec3 along = cross(s.N, unit(cross(s.N, s.axisY)));
          return new Vec4(pixel.scene().shaded(hairWithStrands(s, along, 0, 0, p), hit.point()), 1);
        });
  }
}
