package halflight.export.mesh;

import halflight.export.image.PngWriter;
import halflight.mesh.Bake;

/**
 * A part's bake, painted over its UVs: occlusion in red and thickness in green, where glTF reads
 * them.
 */
public final class BakeMap {
  private static final int THICKNESS = 0;
  private static final int OCCLUSION = 1;
  private static final int SMALLEST_SIDE = 4;
  private static final int LARGEST_SIDE = 2048;
  private static final int TEXELS_PER_TRIANGLE = 8;

  /** A minimum size, which keeps the UV islands of a low-poly model apart. */
  private static final int FEWEST_TEXELS = 64 * 64;

  /** The most overdraw, on average. UVs that overlap more get a smaller map. */
  private static final int MOST_OVERDRAW = 8;

  private static final double MOST_SHARED = 0.03;

  /** Whether the triangles cover some texels, and hardly any twice. */
  final boolean isUnique;

  /** Whether the UVs leave the unit square. */
  public final boolean repeats;

  /** What full green stands for, as a share of the model's diagonal. */
  public final double thickest;

  /** The n of the {@code TEXCOORD_n} that it lies on. */
  public final int uvSet;

  private final float[] uvs;
  private final int[] indices;
  private final float[] bake;
  private final int side;

  /** Three to a texel: the weighted sums of occlusion and of thickness, and the weight. */
  private final float[] sums;

  /** {@code bake} has each vertex's thickness and occlusion. */
  BakeMap(int uvSet, float[] uvs, int[] indices, float[] bake) {
    this.uvSet = uvSet;
    this.uvs = uvs;
    this.indices = indices;
    this.bake = bake;
    double layers = 0;
    double most = 1 / Bake.ONE;
    boolean leaves = false;
    for (int i = 0; i < indices.length; i++) {
      most = Math.max(most, baked(i, THICKNESS));
      leaves |= Math.max(Math.abs(uv(i, 0) - 0.5), Math.abs(uv(i, 1) - 0.5)) > 0.501;
      layers += i % 3 == 0 ? span(i, 0) * span(i, 1) : 0;
    }
    thickest = most;
    repeats = leaves;
    double texels =
        Math.max(TEXELS_PER_TRIANGLE * (indices.length / 3.0), FEWEST_TEXELS)
            * Math.min(MOST_OVERDRAW / layers, 1);
    int fitting = SMALLEST_SIDE;
    while (fitting < LARGEST_SIDE && fitting * fitting < texels) {
      fitting *= 2;
    }
    side = fitting;
    sums = new float[3 * side * side];
    for (int i = 0; i < indices.length; i += 3) {
      paint(i);
    }
    int covered = 0;
    int shared = 0;
    for (int at = 2; at < sums.length; at += 3) {
      covered += sums[at] >= 1 ? 1 : 0;
      shared += sums[at] >= 2 ? 1 : 0;
    }
    isUnique = covered > 0 && shared <= MOST_SHARED * covered;
  }

  public byte[] png() {
    fillGaps(sums, side);
    byte[] rgb = new byte[sums.length];
    for (int i = 0; i < rgb.length; i += 3) {
      rgb[i] = PngWriter.level(sums[i] / sums[i + 2]);
      rgb[i + 1] = PngWriter.level(sums[i + 1] / sums[i + 2] / thickest);
    }
    return PngWriter.write(side, side, rgb);
  }

  private void paint(int first) {
    // A hair off the centres, through which the edges of a regular grid would run.
    double x0 = uv(first, 0) * side - 0.5003;
    double y0 = uv(first, 1) * side - 0.5007;
    double x1 = (uv(first + 1, 0) - uv(first, 0)) * side;
    double y1 = (uv(first + 1, 1) - uv(first, 1)) * side;
    double x2 = (uv(first + 2, 0) - uv(first, 0)) * side;
    double y2 = (uv(first + 2, 1) - uv(first, 1)) * side;
    // A triangle may be too small to hold any texel's centre, so each adds a small weight at its
    // centroid.
    add(x0 + (x1 + x2) / 3 + 0.5, y0 + (y1 + y2) / 3 + 0.5, first, 1 / 3.0, 1 / 3.0, 1e-3);
    double area = x1 * y2 - x2 * y1;
    // A triangle that spans many repeats of the map is rasterised over only one of them.
    double across = Math.min(span(first, 0), 2) * side;
    double down = Math.min(span(first, 1), 2) * side;
    double left = Math.ceil(x0 + Math.min(0, Math.min(x1, x2)));
    double top = Math.ceil(y0 + Math.min(0, Math.min(y1, y2)));
    for (int row = 0; row <= down && area != 0; row++) {
      for (int column = 0; column <= across; column++) {
        double x = left + column - x0;
        double y = top + row - y0;
        double second = (x * y2 - x2 * y) / area;
        double third = (x1 * y - x * y1) / area;
        if (second >= 0 && third >= 0 && second + third <= 1) {
          add(left + column, top + row, first, second, third, 1);
        }
      }
    }
  }

  /** {@code second} and {@code third} are barycentric weights. */
  private void add(double x, double y, int first, double second, double third, double weight) {
    int at = 3 * (texel(y) * side + texel(x));
    for (int channel = 0; channel < 2; channel++) {
      int place = channel == 0 ? OCCLUSION : THICKNESS;
      double value =
          (1 - second - third) * baked(first, place)
              + second * baked(first + 1, place)
              + third * baked(first + 2, place);
      sums[at + channel] += (float) (weight * value);
    }
    sums[at + 2] += (float) weight;
  }

  private int texel(double place) {
    int whole = (int) Math.floor(place);
    return repeats ? whole & (side - 1) : Math.max(0, Math.min(whole, side - 1));
  }

  /**
   * Push-pull: fills each empty texel from a coarser level, so that no filter or mipmap shows a
   * seam.
   */
  private static void fillGaps(float[] sums, int side) {
    if (side == 1) {
      return;
    }
    int half = side / 2;
    float[] coarse = new float[3 * half * half];
    for (int y = 0; y < side; y++) {
      for (int i = 0; i < 3 * side; i++) {
        coarse[3 * (y / 2 * half + i / 6) + i % 3] += sums[3 * y * side + i];
      }
    }
    fillGaps(coarse, half);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        if (sums[3 * (y * side + x) + 2] == 0) {
          fillTexel(sums, side, x, y, coarse);
        }
      }
    }
  }

  /** From the four nearest texels of the coarser map, as a bilinear filter weighs them. */
  private static void fillTexel(float[] sums, int side, int x, int y, float[] coarse) {
    int half = side / 2;
    for (int tap = 0; tap < 4; tap++) {
      int column = Math.max(0, Math.min(x / 2 + tap % 2 * (x % 2 * 2 - 1), half - 1));
      int row = Math.max(0, Math.min(y / 2 + tap / 2 * (y % 2 * 2 - 1), half - 1));
      int from = 3 * (row * half + column);
      float weight = (tap == 0 ? 9 : tap == 3 ? 1 : 3) / coarse[from + 2];
      for (int channel = 0; channel < 3; channel++) {
        sums[3 * (y * side + x) + channel] += weight * coarse[from + channel];
      }
    }
  }

  private double span(int first, int axis) {
    double a = uv(first, axis);
    double b = uv(first + 1, axis);
    double c = uv(first + 2, axis);
    return Math.max(a, Math.max(b, c)) - Math.min(a, Math.min(b, c));
  }

  private double uv(int corner, int axis) {
    return uvs[2 * indices[corner] + axis];
  }

  private double baked(int corner, int place) {
    return bake[2 * indices[corner] + place];
  }
}
