package halflight.mesh;

/** How tall the thing is that a model shows. */
public final class RealHeight {
  private RealHeight() {}

  /**
   * In whole millimetres, or 0 if that is not plausible. A height with no unit has the first of
   * metres, centimetres and millimetres that makes it the size of a head or a body.
   *
   * @param height in metres, unless it {@code isUnitless}
   * @param mayBeTall whether it may be as large as a tree
   */
  public static double mm(double height, boolean isUnitless, boolean mayBeTall) {
    double mm = 1000 * height;
    if (isUnitless && height > (mayBeTall ? 60 : 12)) {
      mm = height <= 250 ? 10 * height : height;
    }
    return mm >= 20 && mm <= (mayBeTall ? 60_000 : 3000) ? Math.rint(mm) : 0;
  }
}
