package halflight.render.plan;

/**
 * Where one sample of a still lies in the pixel, on the lens and on each light. Each coordinate is
 * from −1 to 1, along x (0) or y (1).
 *
 * @param index from 0
 * @param count of all the still's samples
 */
public record Jitter(int index, int count) {
  /** The steps of Roberts's R2 sequence: powers of the inverse of the plastic number. */
  private static final double X_STEP = 0.5698402910;

  private static final double Y_STEP = 0.7548776662;
  private static final double GOLDEN_ANGLE = 2.39996323;

  /** Each odd sample mirrors the one before, so the picture does not shift. */
  double inPixel(int axis) {
    double share = (0.2 + (axis == 0 ? X_STEP : Y_STEP) * (index >> 1)) % 1;
    return (1 - 2 * (index & 1)) * (2 * share - 1);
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
