package halflight.shading.reference;

import static halflight.shading.reference.AirGlsl.airMass;
import static halflight.shading.reference.AirGlsl.closestApproach;
import static halflight.shading.reference.AirGlsl.densestPoint;
import static halflight.shading.reference.AirGlsl.halfChord;
import static halflight.shading.reference.AirGlsl.shareAhead;
import static halflight.shading.reference.GlslBuiltins.clamp;
import static halflight.shading.reference.GlslBuiltins.cross;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.rampAt;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.arcCosine;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.raise;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.turn;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.MicrofacetGlsl.glossLobe;
import static halflight.shading.reference.MicrofacetGlsl.halfPhaseCosine;
import static halflight.shading.reference.MicrofacetGlsl.schlick;
import static halflight.shading.reference.NoiseGlsl.skewNoise;
import static halflight.shading.reference.RingsGlsl.pastBall;
import static halflight.shading.reference.RingsGlsl.ringScattering;
import static halflight.shading.reference.RingsGlsl.ringTransmittance;
import static halflight.shading.reference.SurfaceGlsl.arriving;
import static halflight.shading.reference.SurfaceGlsl.bumped;
import static halflight.shading.reference.TerrainGlsl.cracks;
import static halflight.shading.reference.TerrainGlsl.fractalDetail;
import static halflight.shading.reference.TerrainGlsl.fractures;
import static halflight.shading.reference.TerrainGlsl.gullies;
import static halflight.shading.reference.TerrainGlsl.octaveShare;
import static halflight.shading.reference.TerrainGlsl.ruggedness;
import static halflight.shading.reference.TerrainGlsl.smallCraters;
import static java.lang.Math.abs;
import static java.lang.Math.exp;
import static java.lang.Math.hypot;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static java.lang.Math.toRadians;

import halflight.look.param.Values;
import halflight.look.technique.Pass;
import halflight.look.technique.Planet;

/** The twin of {@code planet.glsl}, and of its passes on a ball with no maps. */
public final class PlanetGlsl {
  private static final double FULL_DAY = 0.6;
  private static final double EROSION_REACH = 0.8;
  private static final int EDDY_SIZES = 4;

  private PlanetGlsl() {}

  public static boolean planetIsClose(double pixel, Values p) {
    return pixel < p.get(Planet.DETAIL_SIZE);
  }

  public static Vec4 planetGrit(Vec3 up, double pixel, Values p) {
    return fractalDetail(up, p.get(Planet.DETAIL_SIZE), pixel, 0.88).times(p.get(Planet.DETAIL));
  }

  public static Vec4 planetErosion(Vec3 up, Vec3 slope, double prominence, double pixel, Values p) {
    double size = p.get(Planet.DETAIL_SIZE);
    double depth = p.get(Planet.EROSION) * ruggedness(slope, prominence);
    depth *= 1 - ease(0.2, EROSION_REACH, pixel / size);
    return gullies(up, slope.times(0.65 / (length(slope) + 2)), 2.5 * size, pixel).times(depth);
  }

  public static Vec4 planetCraters(Vec3 up, double angle, double pixel, Values p) {
    double size = p.get(Planet.DETAIL_SIZE);
    double share = p.get(Planet.CRATERS);
    double strength = share > 0 ? 1 - ease(0.4, 1, pixel / size) : 0;
    Vec4 craters = smallCraters(turn(up, angle), 30 * size, share, pixel);
    return new Vec4(turn(craters.xyz(), -angle), craters.w()).times(strength);
  }

  public static Vec4 planetFractures(
      Vec3 up, double angle, Vec4 grit, double steepness, double pixel, Values p) {
    double size = p.get(Planet.DETAIL_SIZE);
    double level = 1 - ease(0.03, 0.3, steepness);
    double strength = p.get(Planet.FRACTURES) * (1 - ease(0.2, 0.8, pixel / size)) * level;
    Vec4 ridges = fractures(turn(up.plus(grit.xyz().times(0.07 * size)), angle), 20 * size, pixel);
    return new Vec4(turn(ridges.xyz(), -angle), ridges.w())
        .times(strength * max(0.8 + 1.1 * grit.w(), 0));
  }

  public static Vec3 planetLookup(Vec3 up, Vec3 slope, Vec4 grit, Vec4 erosion, Values p) {
    Vec3 push = grit.xyz().times(0.15).plus(slope.times(0.9 * erosion.w() / (length(slope) + 2)));
    return unit(up.plus(push.times(p.get(Planet.DETAIL_SIZE))));
  }

  public static double planetCloseness(double pixel, Values p) {
    return min(p.get(Planet.DETAIL), 1) * (1 - ease(0.1, 0.8, pixel / p.get(Planet.DETAIL_SIZE)));
  }

  public static double planetWater(double mask, Vec4 grit, double pixel, Values p) {
    double blur = 0.01 + 0.6 * pixel / p.get(Planet.DETAIL_SIZE);
    return mix(
        mask, ease(0.6 - blur, 0.6 + blur, mask + 0.12 * grit.w()), planetCloseness(pixel, p));
  }

  public static double planetRiver(double mask, double rise, double slope, double pixel, Values p) {
    double away = slope / (mask + 0.01);
    double width = 0.13 + 0.22 * mask;
    double blur = 0.02 + 0.45 * pixel / p.get(Planet.DETAIL_SIZE);
    return ease(0.025, 0.1, rise)
        * (1 - ease(width - blur, width + blur, away))
        * planetCloseness(pixel, p);
  }

  public static Vec3 planetLand(Vec3 mapped, Vec4 grit, Vec4 erosion, double pixel, Values p) {
    double whiteness = min(mapped.x(), mapped.z()) / max(largest(mapped), 1e-4);
    double snowy =
        (1 - p.get(Planet.FRACTURES))
            * ease(0.55, 0.8, whiteness)
            * ease(0.06, 0.2, mapped.z())
            * planetCloseness(pixel, p)
            * ease(0, 0.3, p.get(Planet.EROSION));
    double snow = ease(0.34, 0.44, mapped.z() + 0.3 * erosion.w() + 0.15 * grit.w());
    double cover = grit.w() + 0.25 * dot(grit.xyz(), Vec3.ONE);
    double patches = cover / (abs(cover) + 0.1);
    Vec3 bare =
        mapped.times(
            max(
                1
                    + patches * (0.05 + 0.22 * (1 - p.get(Planet.LAVA)) * exp(-8 * mapped.x()))
                    + 0.3 * erosion.w(),
                0.2));
    Vec3 rock = vec3(min(bare.x(), 0.17), min(bare.y(), 0.14), min(bare.z(), 0.12));
    rock = mix(bare.times(0.7), rock, ease(0, 0.08, hypot(length(erosion.xyz()), erosion.w())));
    return mix(
        bare, mix(rock, mapped.times(max(0.62 / max(largest(mapped), 1e-4), 1)), snow), snowy);
  }

  public static Vec3 planetUpwind(Vec3 up, double pixel, Values p) {
    double detailSize = p.get(Planet.DETAIL_SIZE);
    Vec3 at = up;
    double size = 9 * detailSize;
    double stormy = ease(0.25, 0.75, skewNoise(up.times(vec3(0.3, 1, 0.3)).over(2 * size)).w());
    double reach =
        (0.07 + 0.24 * stormy) * p.get(Planet.EDDIES) * (1 - ease(0.3, 1, pixel / detailSize));
    for (int i = 0; i < EDDY_SIZES; i++) {
      double step = size * reach * octaveShare(size, 3 * pixel);
      for (int k = 0; k < 2; k++) {
        at = at.plus(cross(up, skewNoise(at.over(size)).xyz()).times(step));
      }
      size *= 0.47;
    }
    return unit(at);
  }

  public static Vec4 planetWisps(Vec3 upwind, Vec4 grit, double pixel, Values p) {
    double size = p.get(Planet.DETAIL_SIZE);
    Vec3 drawn = upwind.times(vec3(0.25, 1, 0.25)).plus(grit.xyz().times(0.07 * size));
    Vec4 wisps = fractalDetail(drawn, 3 * size, pixel, 0.66);
    double heaped = ease(0.1, 0.45, wisps.w() + 0.35 * grit.w());
    Vec3 lean = wisps.xyz().times(0.07).plus(grit.xyz().times(0.01 + 0.13 * heaped));
    return new Vec4(lean, 0.35 * wisps.w() + 0.3 * heaped - 0.04)
        .times(min(p.get(Planet.EDDIES), 1) * (1 - ease(0.1, 1, pixel / size)));
  }

  public static Vec3 planetSea(Vec3 mapped, double river, double pixel, Values p) {
    Vec3 clear =
        mapped.over(vec3(60, 28, 14).times(mapped.x() * planetCloseness(pixel, p)).plus(1));
    return mix(clear, vec3(0.06, 0.085, 0.09), river);
  }

  public static Vec3 planetRelief(
      Vec3 slope, Vec4 grit, Vec4 erosion, double land, double pixel, Values p) {
    Vec3 mapped = slope.times(0.01 * p.get(Planet.BUMP));
    double easing =
        (4 * p.get(Planet.EROSION) + 2 * p.get(Planet.CRATERS)) * planetCloseness(pixel, p);
    Vec3 ground =
        mapped.over(sqrt(1 + easing * dot(mapped, mapped))).plus(erosion.xyz().times(0.7));
    double rough = 0.006 + 0.03 * ease(0, 12, length(slope));
    rough -= 0.03 * max(p.get(Planet.BUMP) - 1, 0) * grit.w() / (abs(grit.w()) + 0.04);
    return mix(grit.xyz().times(0.009), ground.plus(grit.xyz().times(rough)), land);
  }

  public static Surface planetSurface(Surface raw, Vec3 position, double time, Values p) {
    Surface s = raw.copy();
    s.albedo = s.albedo.times(mix(rgb(p, Planet.BARE_COLOR), splat(1), s.painted));
    Vec3 desaturated = mix(s.albedo, splat(largest(s.albedo)), p.get(Planet.RECOLOR));
    s.albedo = desaturated.times(rgb(p, Planet.GROUND_COLOR));
    s.glossN = bumped(s, 1);
    s.roughness = p.get(Planet.SEA_ROUGHNESS);
    return s;
  }

  public static Vec3 planetDaylight(double NoL, Values p) {
    return mix(splat(1), rampAt(p.ramp(Planet.TWILIGHT), NoL), p.get(Planet.SOFTNESS));
  }

  public static Vec3 planetGround(Surface s, IncidentLight light, Values p) {
    double NoL = dot(s.N, light.L);
    double facing = dot(s.glossN, light.L);
    double air = p.get(Planet.SOFTNESS) * ease(0, 0.01, p.get(Planet.DENSITY));
    double spread = 0.7 * length(s.glossN.minus(s.N)) * clamp01(NoL) * air;
    double direct =
        clamp01(0.5 * (facing + hypot(facing, spread))) * ease(-0.1, 0, NoL) * light.shadow;
    double open = square(dot(s.glossN, s.N)) * clamp01(0.3 + 1.5 * NoL);
    Vec3 sky =
        mix(rgb(p, Planet.TINT), splat(1), 0.35)
            .times(p.get(Planet.SOFTNESS) * min(2 * p.get(Planet.DENSITY), 0.3) * open);
    return s.albedo
        .times(light.color)
        .times(planetDaylight(NoL, p))
        .times(sky.plus(direct))
        .times(light.falloff);
  }

  public static Vec3 planetGlint(Surface s, IncidentLight light, Values p) {
    double fresnel = schlick(0.02, halfPhaseCosine(s, light));
    return arriving(light)
        .times(planetDaylight(dot(s.N, light.L), p))
        .times(
            p.get(Planet.GLINT) * s.specular * fresnel * glossLobe(s, light, square(s.roughness)));
  }

  public static Vec3 planetAmbient(Surface s, Ambient ambient, Values p) {
    return s.albedo.times(ambient.front);
  }

  public static double planetDay(Surface s, IncidentLight light) {
    return largest(light.color) * light.falloff * ease(-0.14, 0.1, dot(s.N, light.L));
  }

  public static double planetCracks(
      Vec3 up, double heat, Vec3 bump, Vec4 grit, double pixel, Values p) {
    if (p.get(Planet.LAVA) <= 0 || !planetIsClose(pixel, p)) {
      return 0;
    }
    double size = p.get(Planet.DETAIL_SIZE);
    Vec4 drift = skewNoise(up.over(5 * size));
    double strain =
        2.2 * heat + 0.9 * drift.w() + 0.2 * grit.w() - 0.45 - 0.7 * ease(0.25, 0.6, length(bump));
    Vec3 push = grit.xyz().times(0.15).plus(drift.xyz().times(0.5));
    return cracks(up.plus(push.times(size)), 8 * size, strain, pixel);
  }

  public static Vec3 planetCities(
      double mapped, double rise, double cracked, Vec4 grit, double day, double pixel, Values p) {
    double towns = exp(min(8 * grit.w() - 4 * planetCloseness(1.5 * pixel, p), 2));
    Vec3 color = rgb(p, Planet.CITY_COLOR);
    Vec3 lamps = color.times(mapped * mapped * towns * (1 - ease(0, FULL_DAY, day)));
    double bank = 0.004 + 0.15 * pixel / p.get(Planet.DETAIL_SIZE);
    double channel = rise + 0.5 * max(mapped - 0.6, 0) + 0.04 * grit.w() + 0.03 * cracked - 0.075;
    double crust = 0.62 - 0.15 * mapped + (1.7 - 1.6 * mapped) * cracked;
    double molten = 1.15 - 0.55 * mapped + 1.5 * channel + 0.2 * cracked + 0.25 * grit.w();
    double parted = mix(crust, molten, ease(-bank, bank, channel));
    double heat = mapped * mix(1, parted, planetCloseness(pixel, p));
    Vec3 hue = color.map(c -> pow(max(c, 1e-4), 2.4 / (1 + 3.5 * heat * heat)));
    return mix(lamps, hue.times(heat * heat * heat), p.get(Planet.LAVA))
        .times(p.get(Planet.CITIES));
  }

  public static double planetJet(Vec3 up) {
    return ease(-0.3, 0.3, -sin(7 * arcCosine(up.y())));
  }

  public static Vec3 planetDrifted(Vec3 up, double time, Values p) {
    return turn(up, -toRadians(p.get(Planet.CLOUD_DRIFT) * time));
  }

  public static Vec3 planetCloudToward(Vec3 up, Vec3 L, Values p) {
    double NoL = dot(up, L);
    double height = p.get(Planet.CLOUD_HEIGHT);
    return unit(up.plus(L.times(sqrt(NoL * NoL + height * (2 + height)) - NoL)));
  }

  public static Vec4 planetBillows(Vec3 drifted, double pixel, Values p) {
    double size = p.get(Planet.DETAIL_SIZE);
    double strength = p.get(Planet.DETAIL) * (1 - ease(0.6, 1, pixel / size));
    strength *= 0.3 + 0.75 * ease(0.3, 0.65, skewNoise(drifted.over(17 * size)).w());
    return fractalDetail(drifted, 1.6 * size, pixel, 0.92).times(strength);
  }

  public static double planetCloudTop(double mapped, Vec4 billows, Values p) {
    double amount = min(mapped * p.get(Planet.CLOUDS), 1.2);
    return max(
        0.7 * amount + 1.3 * billows.w() * sqrt(amount) * (1 - 0.75 * ease(0.25, 1, amount)), 0);
  }

  public static double planetCover(double mapped, Vec4 billows, double pixel, Values p) {
    double top = planetCloudTop(mapped, billows, p);
    double heaps = 1 - exp(-top * top * (3 + 10 * top));
    return clamp01(mix(mapped * p.get(Planet.CLOUDS), heaps, 0.9 * planetCloseness(pixel, p)));
  }

  public static double planetCloudDepth(Values p) {
    return min(p.get(Planet.CLOUD_HEIGHT), 0.9 * p.get(Planet.DETAIL_SIZE));
  }

  public static double planetCloudShadow(double cover, Values p) {
    return 1 - p.get(Planet.CLOUD_SHADOW) * cover;
  }

  public static Vec3 planetSunward(Vec3 N, Vec3 L) {
    Vec3 level = L.minus(N.times(dot(L, N)));
    return level.over(sqrt(dot(level, level) + 0.04));
  }

  public static Vec3 planetCloud(Surface s, IncidentLight light, Values p) {
    double NoL = dot(s.N, light.L);
    double sunHeight = NoL + 1.4 * sqrt(p.get(Planet.CLOUD_HEIGHT)) * (s.pattern.x() - 0.3);
    double sun = clamp01(0.88 * sunHeight + 0.12);
    double relief =
        clamp(dot(s.bump, planetSunward(s.N, light.L)) / (0.45 + 0.2 * sun), -0.5, 0.35);
    double shaded =
        ease(-0.15, 0.45, s.pattern.y() - 0.2 * max(sunHeight, 0)) * ease(0, 0.15, s.pattern.y());
    double sunken = ease(0.05, 0.6, length(s.bump)) * (0.75 - 0.5 * ease(0.3, 1.3, s.pattern.x()));
    shaded = max(shaded, sunken);
    Vec3 direct =
        planetDaylight(sunHeight, p).times(sun * (1 + relief) * (1 - (0.5 + 0.15 * sun) * shaded));
    Vec3 sky = rgb(p, Planet.TINT).times(0.04 * ease(-0.15, 0.3, NoL) + 0.16 * sun * shaded);
    return rgb(p, Planet.CLOUD_COLOR).times(arriving(light)).times(direct.plus(sky));
  }

  public static double planetRim(Surface s, double start, Values p) {
    double top = p.get(Planet.SHELL_SCALE);
    double down = dot(s.N, s.V);
    double facing = start < top ? halfChord(1, closestApproach(start, down) / top) : abs(down);
    return raise(1 - facing, p.get(Planet.RIM_POWER)) * shareAhead(start, down, top);
  }

  public static double planetOpticalDepth(Surface s, double start, Values p) {
    return p.get(Planet.DENSITY) * airMass(start, dot(s.N, s.V), p.get(Planet.SHELL_SCALE));
  }

  public static Vec3 planetRimLight(Surface s, double start, IncidentLight light, Values p) {
    double down = dot(s.N, s.V);
    double back = halfChord(p.get(Planet.SHELL_SCALE), closestApproach(start, down)) - start * down;
    Vec3 entry = s.N.times(start).plus(s.V.times(back));
    double lit =
        mix(
            p.get(Planet.AIR_INTENSITY) * clamp01(dot(unit(entry), light.L)),
            1,
            p.get(Planet.UNSHADOWED));
    return rgb(p, Planet.TINT).times(planetRim(s, start, p) * lit);
  }

  public static Vec3 planetScattering(Surface s, double start, IncidentLight light, Values p) {
    Vec3 point = densestPoint(s.N, s.V, start);
    double sunHeight =
        dot(unit(point), light.L)
            + 0.8 * max(length(point) - 1, 0) / sqrt(p.get(Planet.SHELL_SCALE) - 0.999);
    double forward = 1 + p.get(Planet.FORWARD_GLOW) * raise(0.5 - 0.5 * dot(s.V, light.L), 12);
    double depth = planetOpticalDepth(s, start, p);
    Vec3 sun = rampAt(p.ramp(Planet.TWILIGHT), min(sunHeight, 1));
    sun = mix(sun, splat(sun.y()), 0.8 * exp(-depth));
    Vec3 lit =
        mix(
            sun.times(0.25 * p.get(Planet.AIR_INTENSITY) * forward),
            splat(0.5),
            p.get(Planet.UNSHADOWED));
    return lit.times(rgb(p, Planet.TINT).map(tint -> 1 - exp(-tint * depth)));
  }

  public static Vec3 planetAir(Surface s, double start, IncidentLight light, Values p) {
    Vec3 air = planetScattering(s, start, light, p);
    if (p.get(Planet.SOFTNESS) < 1) {
      air = mix(planetRimLight(s, start, light, p), air, p.get(Planet.SOFTNESS));
    }
    return light.color.times(light.falloff).times(air);
  }

  public static double planetAirOpacity(Surface s, double start, Vec3 shine, Values p) {
    double soft = min(1 - exp(-planetOpticalDepth(s, start, p)), largest(shine));
    return mix(planetRim(s, start, p), soft, p.get(Planet.SOFTNESS));
  }

  public static double planetRingShadow(double opacity, Vec3 L) {
    return mix(0.06, 1, ringTransmittance(opacity, L));
  }

  public static double planetRingLight(Vec3 point, double opacity, Vec3 L, Vec3 V, double size) {
    double planetshine = 0.05 * (0.6 + 0.5 * dot(unit(point), L)) / max(dot(point, point), 1);
    return ringScattering(opacity, L, V) * pastBall(point, L, 0.3 * size) + planetshine;
  }

  public static double planetClearness(Vec3 point, Vec3 V, Values p) {
    double behind = max(-dot(point, V), 0);
    double air = 1 - ease(0.99, p.get(Planet.SHELL_SCALE), length(point.plus(V.times(behind))));
    return exp(-40 * p.get(Planet.SOFTNESS) * p.get(Planet.DENSITY) * air * air);
  }

  static Fragment groundFrag(Pixel pixel, Pass pass) {
    return pixel.opaque();
  }

  static Fragment shellFrag(Pixel pixel, Pass pass) {
    Values p = pixel.scene().params();
    double top = p.get(Planet.SHELL_SCALE);
    if (!pixel.scene().shows("air")) {
      return Fragment.NONE;
    }
    return pixel.on(
        new Ball(top, true),
        hit -> {
          Surface s = hit.bareSurface();
          Vec3 color = Vec3.ZERO;
          for (IncidentLight light : pixel.scene().lightsAt(hit.point())) {
            color = color.plus(planetAir(s, top, light, p));
          }
          return new Vec4(color, planetAirOpacity(s, top, color, p));
        });
  }
}
