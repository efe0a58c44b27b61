package halflight.render.plan;

/**
 * Where one sample of a still lies in the pixel, on the lens and on each light. Each coordinate is
 * along x (0) or y (1), and on a lens or a light from −1 to 1.
 *
 * @param index from 0
 * @param count of all the still's samples
 * @param pixelReach how far it may lie from the pixel's centre, in pixels
 */
public record Jitter(int index, int count, double pixelReach) {
  /** One more bit than the most samples need. */
  private static final int STEPS = 1 << 13;

  private static final double GOLDEN_ANGLE = 2.39996323;

  /**
   * Sobol's sequence: any power of two of its points is spread evenly along x, along y, and over
   * the pixel.
   */
  double inPixel(int axis) {
    int place = 0;
    int direction = STEPS / 2;
    for (int bits = index; bits > 0; bits >>= 1) {
      place ^= (bits & 1) * direction;
      direction = (direction >> 1) ^ (axis * direction);
    }
    return (2.0 * place / STEPS + 1.0 / count - 1) * pixelReach;
  }

  /** From the middle outward, so a blur grows as the still is refined. */
  double onLens(int axis) {
    return onSpiral(index, axis);
  }

  /** From the middle and from the rim by turns, so a shadow keeps its width all along. */
  double onLight(int axis) {
    return onSpiral((index & 1) == 0 ? index >> 1 : count - 1 - (index >> 1), axis);
  }

  /** Vogel's spiral, which covers a disc evenly. */
  private double onSpiral(int place, int axis) {
    return Math.sqrt((place + 0.5) / count) * Math.cos(GOLDEN_ANGLE * place - axis * Math.PI / 2);
  }
}
