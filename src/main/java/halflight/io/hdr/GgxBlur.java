package halflight.io.hdr;

/**
 * A panorama as a rough surface mirrors it, taking the eye to be along the normal (Karis, 2013). It
 * sums every texel in the lobe, since random samples would scatter a small sun into specks. At an
 * alpha of 1 the lobe is the cosine, so the result is also what white Lambert shows.
 */
final class GgxBlur {
  /** The lobe is lowered by this share of its peak, so that it ends, and ends without a step. */
  private static final double TAIL = 2e-5;

  private final int width;
  private final int height;
  private final double alphaSquared;

  /** For each difference in longitude, its cosine. */
  private final double[] cosines;

  /** For each difference in longitude, its weight between the two rows in hand. */
  private final double[] weights;

  private GgxBlur(int width, int height, double alpha) {
    this.width = width;
    this.height = height;
    alphaSquared = alpha * alpha;
    cosines = new double[width];
    weights = new double[width];
    for (int step = 0; step < width; step++) {
      cosines[step] = Math.cos(2 * Math.PI * step / width);
    }
  }

  /** Blurs layers of one size with the same weights. A layer's black rows take no time. */
  static Panorama[] of(double alpha, Panorama... layers) {
    GgxBlur blur = new GgxBlur(layers[0].width(), layers[0].height(), alpha);
    Panorama[] blurred = new Panorama[layers.length];
    for (int i = 0; i < layers.length; i++) {
      blurred[i] = new Panorama(blur.width, blur.height);
    }
    for (int row = 0; row < blur.height; row++) {
      blur.writeRow(row, layers, blurred);
    }
    return blurred;
  }

  private void writeRow(int row, Panorama[] layers, Panorama[] blurred) {
    double[][] sums = new double[layers.length][3 * width];
    double total = 0;
    for (int from = 0; from < height; from++) {
      double weight = weigh(polarAngle(row), polarAngle(from));
      total += weight;
      for (int i = 0; weight > 0 && i < layers.length; i++) {
        addRow(layers[i].rgb(), 3 * width * from, sums[i]);
      }
    }
    for (int i = 0; i < layers.length; i++) {
      for (int at = 0; at < 3 * width; at++) {
        blurred[i].rgb()[3 * width * row + at] = (float) (sums[i][at] / total);
      }
    }
  }

  /** Fills {@link #weights} for a pair of rows, and returns their sum. */
  private double weigh(double polar, double fromPolar) {
    double along = Math.cos(polar) * Math.cos(fromPolar);
    double area = Math.sin(fromPolar);
    double across = Math.sin(polar) * area;
    double total = 0;
    for (int step = 0; step < width; step++) {
      weights[step] = lobe(along + across * cosines[step]) * area;
      total += weights[step];
    }
    return total;
  }

  private void addRow(float[] rgb, int start, double[] sums) {
    boolean isBlack = true;
    for (int i = 0; isBlack && i < sums.length; i++) {
      isBlack = rgb[start + i] == 0;
    }
    for (int step = 0; !isBlack && step < width; step++) {
      if (weights[step] > 0) {
        addTurned(rgb, start, 3 * step, weights[step], sums);
      }
    }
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
  private double lobe(double cosine) {
    double root = alphaSquared / ((0.5 + 0.5 * cosine) * (alphaSquared - 1) + 1);
    return Math.max(root * root - TAIL, 0) * Math.max(cosine, 0);
  }

  private double polarAngle(int row) {
    return Math.PI * (row + 0.5) / height;
  }
}
