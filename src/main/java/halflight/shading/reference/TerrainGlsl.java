package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.cross;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.NoiseGlsl.askew;
import static halflight.shading.reference.NoiseGlsl.cellValue;
import static halflight.shading.reference.NoiseGlsl.skewNoise;
import static java.lang.Math.PI;
import static java.lang.Math.atan2;
import static java.lang.Math.cos;
import static java.lang.Math.exp;
import static java.lang.Math.floor;
import static java.lang.Math.hypot;
import static java.lang.Math.max;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;

/** The twin of {@code lib/terrain.glsl}. */
public final class TerrainGlsl {
  private static final int DETAIL_OCTAVES = 7;
  private static final int CRATER_SIZES = 16;
  private static final int CRACK_SIZES = 4;
  private static final int FRACTURE_SETS = 12;

  private TerrainGlsl() {}

  public static double arcTangent(double y, double x) {
    return atan2(y, x);
  }

  public static Vec2 globeUv(Vec3 up) {
    return new Vec2(
        0.5 + arcTangent(up.x(), up.z()) / (2 * PI),
        arcTangent(hypot(up.x(), up.z()), up.y()) / PI);
  }

  public static double octaveShare(double size, double pixel) {
    return ease(1, 3, size / pixel);
  }

  public static Vec4 fractalDetail(Vec3 up, double size, double pixel, double persistence) {
    Vec4 sum = Vec4.ZERO;
    double cell = size;
    double weight = 1;
    for (int i = 0; i < DETAIL_OCTAVES && cell > pixel; i++) {
      Vec4 n = skewNoise((i % 2 == 0 ? up : up.yzx()).over(cell));
      Vec4 centred = new Vec4(i % 2 == 0 ? n.xyz() : n.xyz().zxy(), n.w() - 0.5);
      sum = sum.plus(centred.times(weight * octaveShare(cell, pixel)));
      cell *= 0.47;
      weight *= persistence;
    }
    return sum;
  }

  public static Vec2 stripes(Vec3 p, Vec3 across) {
    Vec3 cell = p.map(Math::floor);
    Vec3 f = p.minus(cell);
    Vec3 t = f.map(c -> c * c * (3 - 2 * c));
    double cosine = 0;
    double sine = 0;
    for (int i = 0; i < 8; i++) {
      Vec3 corner = vec3(i & 1, (i >> 1) & 1, i >> 2);
      Vec3 weight = mix(Vec3.ONE.minus(t), t, corner);
      double cellRandom = cellValue(cell.plus(corner));
      double phase = 2 * PI * (dot(f.minus(corner), across) + cellRandom);
      cosine += cos(phase) * weight.x() * weight.y() * weight.z();
      sine += sin(phase) * weight.x() * weight.y() * weight.z();
    }
    double size = max(hypot(cosine, sine), 0.25);
    return new Vec2(cosine / size, sine / size);
  }

  public static Vec4 gullies(Vec3 up, Vec3 slope, double size, double pixel) {
    Vec4 sum = Vec4.ZERO;
    double cell = size;
    double depth = 0.6;
    double steepness = 0.6;
    for (int i = 0; i < DETAIL_OCTAVES && cell > 1.5 * pixel; i++) {
      Vec3 across = cross(up, slope.plus(sum.xyz()));
      across = across.over(sqrt(dot(across, across) + 0.03));
      Vec2 wave = stripes(askew(up).over(cell), askew(across));
      double side = wave.y() / sqrt(square(wave.y()) + 0.02 + 2 * pixel / cell);
      Vec4 octave = new Vec4(across.times(-side * steepness), wave.x() * depth);
      sum = sum.plus(octave.times(octaveShare(cell, 1.5 * pixel)));
      cell *= 0.47;
      depth *= 0.68;
      steepness *= 0.94;
    }
    return sum;
  }

  public static Vec4 smallCraters(Vec3 up, double size, double share, double pixel) {
    Vec4 sum = Vec4.ZERO;
    double cell = size;
    for (int i = 0; i < CRATER_SIZES && cell > 4 * pixel; i++) {
      Vec3 corner = askew(up).over(cell).map(Math::floor);
      double chance = cellValue(corner.plus(1000.0 * i));
      Vec3 place = vec3(61, 173, 419).map(c -> chance * c % 1);
      Vec3 centre = askew(corner.plus(0.4).plus(place.times(0.2))).times(cell);
      double radius = 0.5 * sqrt(max(square(0.4 * cell) - square(length(centre) - 1), 1e-14));
      Vec3 outward = up.minus(unit(centre));
      double away = length(outward) / radius;
      double blur = 0.04 + 0.25 * (1 - chance) + pixel / radius;
      double flank = square(clamp01(2 - away));
      double floor = 0.6 * ease(0.05, 0.2, radius / size) * (1.3 - chance);
      double wall = away * ease(-0.2, 0.2, away - floor);
      double slope =
          away > 2 ? 0 : mix(wall, -0.75 * flank * flank, ease(1 - blur, 1 + blur, away));
      double young = chance * chance * chance;
      Vec4 crater =
          new Vec4(unit(outward).times(slope * (0.2 + 0.8 * young)), young * young * flank);
      boolean isStruck = chance >= 0.3 && 977 * chance % 1 <= share;
      sum = sum.plus(crater.times(isStruck ? ease(0.8, 2, radius / pixel) : 0));
      cell *= 0.7;
    }
    return sum;
  }

  public static Vec2 voronoiCell(Vec3 p, Vec3 N) {
    Vec3 cell = p.map(Math::floor);
    Vec3 nearest = vec3(9, 0, 0);
    Vec3 second = nearest;
    double own = 0;
    for (int i = 0; i < 8; i++) {
      Vec3 corner = cell.plus(vec3(i & 1, (i >> 1) & 1, i >> 2));
      double chance = cellValue(corner);
      Vec3 site = corner.minus(p).plus(vec3(61, 173, 419).map(c -> 0.7 * (chance * c % 1 - 0.5)));
      if (dot(site, site) < dot(nearest, nearest)) {
        second = nearest;
        nearest = site;
        own = chance;
      } else if (dot(site, site) < dot(second, second)) {
        second = site;
      }
    }
    double gap = dot(second, second) - dot(nearest, nearest);
    return new Vec2(0.5 * gap / (length(cross(N, second.minus(nearest))) + 0.05), own);
  }

  public static double cracks(Vec3 up, double size, double strain, double pixel) {
    double sum = 0;
    double cell = size;
    double needed = 0;
    double shift = 0;
    for (int i = 0; i < CRACK_SIZES && cell > 3 * pixel && strain > needed; i++) {
      Vec2 plate = voronoiCell(askew(up).over(cell).plus(shift), askew(up));
      double open = ease(0, 0.6, strain - needed);
      double width = (0.016 + 0.008 * i) * open;
      double blur = 0.5 * pixel / cell;
      double covered = ease(-blur, blur, width - plate.x()) - ease(-blur, blur, -width - plate.x());
      sum =
          max(sum, covered * (2 - covered) * open * (1 - 0.15 * i) * octaveShare(cell, 3 * pixel));
      needed += 0.05 + 0.4 * plate.y();
      shift = floor(16 * plate.y()) * 0.37;
      cell *= 0.41;
    }
    return sum;
  }

  public static Vec4 fractures(Vec3 up, double size, double pixel) {
    Vec4 sum = Vec4.ZERO;
    Vec3 axis = vec3(0.36, 0.8, -0.48);
    double lane = size;
    double exposed = 1;
    for (int i = 0; i < FRACTURE_SETS && lane > 6 * pixel; i++) {
      Vec3 mirrored = askew(axis);
      axis = vec3(mirrored.y(), mirrored.z(), mirrored.x());
      double course = skewNoise(up.over(3 * lane).plus(7.0 * i)).w();
      double across = dot(up, axis) / lane + 0.7 * course;
      double chance = cellValue(vec3(floor(across), i, 0));
      double width = (0.008 + 0.02 * chance * chance) * sqrt(size / lane) + 0.6 * pixel / lane;
      double side = (across - floor(across) - 0.3 - 0.4 * (61 * chance % 1)) / width;
      double strength =
          exposed * ease(-0.5, 0.7, sin(6 * course + 173 * chance)) * octaveShare(lane, 6 * pixel);
      Vec3 slope = axis.minus(up.times(dot(up, axis))).times(2 * side * (1 - square(side)));
      double bell = strength * exp(-square(side));
      sum = sum.plus(new Vec4(slope, 1.2 * square(side) - 0.7).times(bell * (0.4 + 0.6 * chance)));
      exposed -= strength * exp(-0.25 * square(side));
      lane *= 0.78;
    }
    return sum;
  }

  public static double ruggedness(Vec3 slope, double prominence) {
    double relief = max(length(slope) + 150 * max(prominence, -0.3 * prominence) - 1, 0);
    return 1 - exp(-relief / 18);
  }
}
