package halflight.io.hdr;

/** Averages a file's pixels into a panorama as they are read, so their number costs no memory. */
final class Downsampler {
  /** Far past any real light, and low enough that sums of it stay finite as floats. */
  private static final double BRIGHTEST = 0x1p64;

  private final int width;
  private final int height;
  private final Panorama sums;
  private final int[] counts;

  Downsampler(int width, int height, int mostWidth, int mostHeight) {
    this.width = width;
    this.height = height;
    sums = new Panorama(Math.min(width, mostWidth), Math.min(height, mostHeight));
    counts = new int[sums.width() * sums.height()];
  }

  void add(int x, int y, double red, double green, double blue) {
    int texel = y * sums.height() / height * sums.width() + x * sums.width() / width;
    float[] rgb = sums.rgb();
    counts[texel]++;
    rgb[3 * texel] += light(red);
    rgb[3 * texel + 1] += light(green);
    rgb[3 * texel + 2] += light(blue);
  }

  /** Call it once, when every pixel has been added. */
  Panorama finish() {
    float[] rgb = sums.rgb();
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] /= (float) counts[i / 3];
    }
    return sums;
  }

  /** Negative values and NaN are black. */
  private static float light(double value) {
    return value > 0 ? (float) Math.min(value, BRIGHTEST) : 0;
  }
}
