package halflight.e2e.render;

import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.Image;

/** A picture's error against a path tracer's, by the method in {@code docs/skin.md}. */
final class BlurredError {
  private BlurredError() {}

  /**
   * The RMSE of 3×3 means, where all nine pixels are opaque in both: at least that share of the
   * picture.
   */
  static double of(Image truth, Image ours, double leastCoverage) {
    double squares = 0;
    int pixels = 0;
    for (int y = 1; y < truth.height() - 1; y++) {
      for (int x = 1; x < truth.width() - 1; x++) {
        double[] difference = new double[3];
        int both = -1;
        for (int k = 0; k < 9; k++) {
          int a = truth.at(x + k % 3 - 1, y + k / 3 - 1);
          int b = ours.at(x + k % 3 - 1, y + k / 3 - 1);
          both &= a & b;
          for (int c = 0; c < 3; c++) {
            difference[c] += ((a >> (8 * c) & 255) - (b >> (8 * c) & 255)) / 9.0;
          }
        }
        if (both >>> 24 == 255) {
          pixels++;
          for (double channel : difference) {
            squares += channel * channel;
          }
        }
      }
    }
    assertTrue(
        pixels > leastCoverage * truth.argb().length,
        "the model covers only " + pixels + " pixels");
    return Math.sqrt(squares / (3 * pixels));
  }
}
