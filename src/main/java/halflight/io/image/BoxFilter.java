package halflight.io.image;

import java.util.Arrays;

/** Scales an image down. Each new texel is the mean of the area that it covers. */
abstract class BoxFilter {
  /** The weighted sums of the new texel's channels. The weights come to 1. */
  final double[] sums = new double[5];

  /** Adds a texel of the old image to the sums. Texels are counted in rows from the top. */
  abstract void add(int texel, double weight);

  /** Writes the sums to a texel of the new image. */
  abstract void put(int texel);

  final void run(int oldWidth, int oldHeight, int width, int height) {
    double across = (double) oldWidth / width;
    double down = (double) oldHeight / height;
    for (int texel = 0; texel < width * height; texel++) {
      int row = texel / width;
      double left = texel % width * across;
      double top = row * down;
      double right = Math.min(left + across, oldWidth);
      double bottom = Math.min(top + down, oldHeight);
      Arrays.fill(sums, 0);
      for (int y = (int) top; y < bottom; y++) {
        double share = (Math.min(y + 1, bottom) - Math.max(y, top)) / (across * down);
        for (int x = (int) left; x < right; x++) {
          add(y * oldWidth + x, share * (Math.min(x + 1, right) - Math.max(x, left)));
        }
      }
      put(texel);
    }
  }
}
