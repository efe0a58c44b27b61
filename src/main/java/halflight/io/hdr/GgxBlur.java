package halflight.io.hdr;

/**
 * A panorama as a rough surface mirrors it, taking the eye to be along the normal (Karis, 2013). It
 * sums every texel in the lobe, since random samples would scatter a small sun into specks. At an
 * alpha of 1 the lobe is the cosine, so the result is also what white Lambert shows.
 */
final class GgxBlur {
  /** The lobe is lowered by this share of its peak, so that it ends, and ends without a step. */
  private static final double TAIL = 2e-5;

  private GgxBlur() {}

  static Panorama of(Panorama sharp, double alpha) {
    int width = sharp.width();
    Panorama blurred = new Panorama(width, sharp.height());
    double[] sums = new double[3 * width];
    for (int row = 0; row < sharp.height(); row++) {
      double total = 0;
      for (int from = 0; from < sharp.height(); from++) {
        total += addRow(sharp, from, polarAngle(sharp, row), alpha, sums);
      }
      for (int i = 0; i < sums.length; i++) {
        blurred.rgb()[row * sums.length + i] = (float) (sums[i] / total);
        sums[i] = 0;
      }
    }
    return blurred;
  }

  /**
   * For a given pair of rows, a weight depends only on the difference in longitude. Returns the
   * weights' sum.
   */
  private static double addRow(
      Panorama sharp, int from, double polar, double alpha, double[] sums) {
    int width = sharp.width();
    double fromPolar = polarAngle(sharp, from);
    double total = 0;
    for (int step = 0; step < width; step++) {
      double cosine =
          Math.cos(polar) * Math.cos(fromPolar)
              + Math.sin(polar) * Math.sin(fromPolar) * Math.cos(2 * Math.PI * step / width);
      double weight = lobe(cosine, alpha) * Math.sin(fromPolar);
      if (weight > 0) {
        total += weight;
        addTurned(sharp.rgb(), from * sums.length, 3 * step, weight, sums);
      }
    }
    return total;
  }

  private static void addTurned(float[] rgb, int start, int turn, double weight, double[] sums) {
    int wrap = sums.length - turn;
    for (int i = 0; i < wrap; i++) {
      sums[i] += weight * rgb[start + turn + i];
    }
    for (int i = wrap; i < sums.length; i++) {
      sums[i] += weight * rgb[start + i - wrap];
    }
  }

  /** GGX's D over its peak, times N·L. */
  private static double lobe(double cosine, double alpha) {
    double alphaSquared = alpha * alpha;
    double root = alphaSquared / ((0.5 + 0.5 * cosine) * (alphaSquared - 1) + 1);
    return Math.max(root * root - TAIL, 0) * Math.max(cosine, 0);
  }

  private static double polarAngle(Panorama panorama, int row) {
    return Math.PI * (row + 0.5) / panorama.height();
  }
}
