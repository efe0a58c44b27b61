package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.vec3;

/** The twin of {@code lib/noise.glsl}. An {@code int} holds the bits of a {@code uint}. */
public final class NoiseGlsl {
  private NoiseGlsl() {}

  public static int folded(int h) {
    return h ^ (h >>> 15);
  }

  public static double latticeValue(int x, int y, int z) {
    int h = (folded(x) ^ folded(y) ^ folded(z)) * 0x2c1b3c6d;
    return ((h ^ (h >>> 13)) * 0x297a2d39 + 0x80000001) / 4294967296.0 + 0.5;
  }

  public static double cellValue(Vec3 cell) {
    return latticeValue(
        ((int) cell.x()) * 0x8da6b343,
        ((int) cell.y()) * 0xd8163841,
        ((int) cell.z()) * 0xcb1ab31f);
  }

  public static Vec4 valueNoise(Vec3 p) {
    Vec3 cell = p.map(Math::floor);
    Vec3 f = p.minus(cell);
    Vec3 t = f.map(c -> c * c * (3 - 2 * c));
    Vec3 slope =
        vec3(
            blend(cell, 1, t.y(), t.z()) - blend(cell, 0, t.y(), t.z()),
            blend(cell, t.x(), 1, t.z()) - blend(cell, t.x(), 0, t.z()),
            blend(cell, t.x(), t.y(), 1) - blend(cell, t.x(), t.y(), 0));
    return new Vec4(slope.times(f.map(c -> 6 * c * (1 - c))), blend(cell, t.x(), t.y(), t.z()));
  }

  public static Vec3 askew(Vec3 v) {
    Vec3 mirror = vec3(0.48, 0.6, 0.64);
    return v.minus(mirror.times(2 * dot(v, mirror)));
  }

  public static Vec4 skewNoise(Vec3 p) {
    Vec4 n = valueNoise(askew(p));
    return new Vec4(askew(n.xyz()), n.w());
  }

  public static double fractalNoise(Vec3 p) {
    double sum = 0;
    double weight = 8.0 / 15;
    Vec3 q = p;
    for (int i = 0; i < 4; i++) {
      q = askew(q).yzx();
      sum += weight * valueNoise(q).w();
      q = q.times(2.03).plus(0.37);
      weight *= 0.5;
    }
    return sum;
  }

  /** The trilinear mix of a cell's corners, which the shader does four at a time. */
  private static double blend(Vec3 cell, double x, double y, double z) {
    double sum = 0;
    for (int corner = 0; corner < 8; corner++) {
      int i = corner & 1;
      int j = (corner >> 1) & 1;
      int k = corner >> 2;
      double value = cellValue(cell.plus(vec3(i, j, k)));
      sum += value * mix(1 - x, x, i) * mix(1 - y, y, j) * mix(1 - z, z, k);
    }
    return sum;
  }
}
