package halflight.export.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** Numbers as every exported language reads them. */
public final class Literals {
  private static final MathContext DIGITS = new MathContext(7);

  private Literals() {}

  /** With a point and no exponent, to a float's precision. */
  public static String number(double value) {
    String text = BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
    return text.indexOf('.') < 0 ? text + ".0" : text;
  }

  /** Separated by commas. */
  public static String numbers(double... values) {
    return String.join(", ", Arrays.stream(values).mapToObj(Literals::number).toList());
  }
}
