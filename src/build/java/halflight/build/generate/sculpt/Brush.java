package halflight.build.generate.sculpt;

import halflight.build.generate.Curves;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/**
 * The shape that a {@link Stroke} leaves.
 *
 * @param profile the share of the height at some widths from the stroke, and some units along it
 * @param grain from the stroke's width, the longest edge that can show the shape
 * @param core how many widths from the stroke the edges must be that short
 */
record Brush(DoubleBinaryOperator profile, DoubleUnaryOperator grain, double core) {
  static final Brush ROUND =
      new Brush((across, along) -> Curves.bell(across, 1), width -> 0.8 * width, 1);
  static final Brush SHARP =
      new Brush(
          (across, along) -> Math.exp(0.4 - 1.3 * Math.hypot(across, 0.3)),
          width -> 0.11 + 0.35 * width,
          0.4);

  /** Ribs across the stroke, {@code spacing} apart, whose ends trail by {@code sweep}. */
  static Brush ribs(double spacing, double sweep) {
    DoubleBinaryOperator profile =
        (across, along) -> {
          double wave = Math.sin(Math.PI * (along - sweep * Math.hypot(across, 0.4)) / spacing);
          return Curves.bell(across * across, 1.3) * (Math.hypot(wave, 0.6) - 0.9) / 0.5;
        };
    return new Brush(profile, width -> spacing / 3.4, 1.1);
  }
}
