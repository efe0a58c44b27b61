package halflight.mesh.guess;

/**
 * A colour map, scaled down to a square.
 *
 * @param rgba unsigned sRGB and alpha, in rows from the top
 */
public record SmallMap(int side, byte[] rgba) {
  /** Stands in for a map that is not read. */
  static final SmallMap WHITE = new SmallMap(1, new byte[] {-1, -1, -1, -1});

  /** From 0 to 1. The map repeats. */
  double at(double u, double v, int channel) {
    return (rgba[4 * (side * texel(v) + texel(u)) + channel] & 255) / 255.0;
  }

  private int texel(double t) {
    return Math.max(0, Math.min(side - 1, (int) ((t - Math.floor(t)) * side)));
  }
}
