package halflight.export.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** Numbers as every exported language reads them. */
public final class Literals {
  private static final MathContext DIGITS = new MathContext(7);

  private Literals() {}

  /** With a point and no exponent, to a float's precision. */
  public static String number(double value) {
    String text = BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
    return text.indexOf('.') < 0 ? text + ".0" : text;
  }

  /** Parted by commas. */
  public static String numbers(double... values) {
    List<String> texts = new ArrayList<>();
    for (double value : values) {
      texts.add(number(value));
    }
    return String.join(", ", texts);
  }
}
