package halflight.io.hdr;

/**
 * The light from every direction, by longitude across and from the zenith down.
 *
 * @param rgb linear, row by row
 */
public record Panorama(int width, int height, float[] rgb) {

  Panorama(int width, int height) {
    this(width, height, new float[3 * width * height]);
  }

  /** This, and so many times another of its size. */
  Panorama plus(Panorama other, float times) {
    float[] sum = new float[rgb.length];
    for (int i = 0; i < sum.length; i++) {
      sum[i] = rgb[i] + times * other.rgb[i];
    }
    return new Panorama(width, height, sum);
  }

  /** The same picture in other texels, each a tent-weighted mean of these. */
  Panorama resized(int newWidth, int newHeight) {
    return newWidth == width && newHeight == height
        ? this
        : resampled(newWidth, newHeight, /* isTile= */ false);
  }

  /**
   * The picture with texels on its very edges, so that a lookup never needs a neighbour beyond
   * them. A cubic B-spline leaves no creases for shading to show.
   */
  Panorama asTile(int newWidth, int newHeight) {
    return resampled(newWidth, newHeight, /* isTile= */ true);
  }

  private Panorama resampled(int newWidth, int newHeight, boolean isTile) {
    return rowsAsColumns(newWidth, isTile, /* wraps= */ true)
        .rowsAsColumns(newHeight, isTile, /* wraps= */ false);
  }

  /** Resamples each row to {@code length} texels, and transposes. */
  private Panorama rowsAsColumns(int length, boolean isTile, boolean wraps) {
    Panorama out = new Panorama(height, length);
    double spread = Math.max(1, (double) width / length);
    double reach = isTile ? 2 * spread : spread;
    int[] sources = new int[(int) (2 * reach) + 2];
    double[] weights = new double[sources.length];
    for (int to = 0; to < length; to++) {
      double middle = width * (isTile ? to / (length - 1.0) : (to + 0.5) / length) - 0.5;
      int first = (int) Math.ceil(middle - reach);
      double total = 0;
      for (int i = 0; i < sources.length; i++) {
        double distance = Math.abs(first + i - middle) / spread;
        weights[i] = isTile ? spline(distance) : Math.max(0, 1 - distance);
        int along = Math.floorMod(first + i, wraps ? width : 2 * width);
        // Past a pole, the meridian goes on down the far side.
        sources[i] = along < width ? along : height / 2 * width + 2 * width - 1 - along;
        total += weights[i];
      }
      for (int row = 0; row < height; row++) {
        for (int channel = 0; channel < 3; channel++) {
          double sum = 0;
          for (int i = 0; i < sources.length; i++) {
            sum += weights[i] * rgb[(3 * (row * width + sources[i]) + channel) % rgb.length];
          }
          out.rgb[3 * (to * height + row) + channel] = (float) (sum / total);
        }
      }
    }
    return out;
  }

  private static double spline(double distance) {
    return Math.pow(Math.max(0, 2 - distance), 3) - 4 * Math.pow(Math.max(0, 1 - distance), 3);
  }
}
