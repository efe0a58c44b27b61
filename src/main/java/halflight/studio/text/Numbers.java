package halflight.studio.text;

import halflight.json.BadInputException;
import halflight.json.Json;
import java.util.Locale;
import java.util.Map;

/** Numbers as people type and read them. */
public final class Numbers {
  private static final String SPACES = " \t\n\u00a0\u2009\u202f";

  /** For each declared unit, the other ways to write an amount of it. */
  private static final Map<String, Map<String, Double>> UNITS =
      Map.of(
          "", Map.of("%", 0.01, "x", 1.0, "×", 1.0),
          "°", Map.of("º", 1.0, "deg", 1.0, "degrees", 1.0),
          "°/s", Map.of("°", 1.0, "deg/s", 1.0),
          "mm", Map.of("cm", 10.0, "m", 1000.0, "in", 25.4),
          "stops", Map.of("stop", 1.0, "ev", 1.0));

  private Numbers() {}

  /**
   * Reads {@code 0,5}, {@code 40°}, {@code 1e-2} and the like as an amount of {@code unit}.
   *
   * @param max the field's limit, which tells whether {@code 1,800} can be in the thousands
   * @throws BadInputException if the text is no number, or is in a unit of another kind
   */
  public static double parse(String typed, String unit, double max) {
    String text =
        String.join("", Delimited.split(typed, SPACES)).toLowerCase(Locale.ROOT).replace('−', '-');
    int end = 0;
    while (end < text.length() && isInNumeral(text, end)) {
      end++;
    }
    String suffix = text.substring(end);
    Map<String, Double> others = UNITS.getOrDefault(unit, Map.of());
    boolean isOwnUnit = suffix.isEmpty() || suffix.equals(unit);
    double value = Double.NaN;
    if (isOwnUnit) {
      value = numeral(text.substring(0, end), max);
    } else if (others.containsKey(suffix)) {
      double factor = others.getOrDefault(suffix, 1.0);
      value = round(numeral(text.substring(0, end), max / factor) * factor, 9);
    }
    if (!Double.isFinite(value)) {
      throw new BadInputException("“" + typed.trim() + "” is not a number such as 0.5" + unit);
    }
    return value;
  }

  /** Four significant digits, and every digit of the whole part. */
  public static String format(double value) {
    double size = Math.abs(value);
    int decimals = size < 1e-12 ? 0 : Math.max(0, 3 - (int) Math.floor(Math.log10(size)));
    return Json.numeral(round(value, decimals));
  }

  /**
   * With so many decimals, even zeros, so that a running number keeps its width. It is not
   * negative.
   */
  public static String fixed(double value, int decimals) {
    double rounded = round(value, decimals);
    String fraction = Json.numeral(Math.rint((1 + rounded % 1) * Math.pow(10, decimals)));
    return Json.numeral(Math.floor(rounded)) + "." + fraction.substring(1);
  }

  /** A whole number, with a comma between thousands. */
  public static String count(int number) {
    return number < 1000
        ? "" + number
        : count(number / 1000) + "," + ("" + (1000 + number % 1000)).substring(1);
  }

  public static double round(double value, int decimals) {
    double scale = Math.rint(Math.pow(10, decimals));
    // Adding zero turns −0 into 0.
    return Math.rint(value * scale) / scale + 0.0;
  }

  private static boolean isInNumeral(String text, int index) {
    boolean isExponent =
        text.charAt(index) == 'e'
            && index + 1 < text.length()
            && "0123456789+-".indexOf(text.charAt(index + 1)) >= 0;
    return isExponent || "0123456789+-.,".indexOf(text.charAt(index)) >= 0;
  }

  private static double numeral(String text, double max) {
    int comma = text.lastIndexOf(',');
    int point = text.lastIndexOf('.');
    if (comma >= 0 && point >= 0) {
      // Whichever comes last marks the decimals.
      return plain(text.replace(comma > point ? "." : ",", "").replace(',', '.'));
    }
    double decimal = plain(text.replace(',', '.'));
    boolean isThousands =
        comma == text.length() - 4
            && comma > 0
            && Math.abs(decimal) >= 1
            && Math.abs(decimal) * 1000 <= max;
    return isThousands ? plain(text.replace(",", "")) : decimal;
  }

  /**
   * A numeral such as {@code -1.5e3}, or NaN for any other text. {@code Double.parseDouble} would
   * add 18 KB gzipped to the studio's script, and in TeaVM it takes "." for a number. The two agree
   * exactly up to 15 digits and 22 places either side of the point.
   */
  public static double plain(String text) {
    int e = Math.max(text.indexOf('e'), text.indexOf('E'));
    String mantissa = e < 0 ? text : text.substring(0, e);
    int point = mantissa.indexOf('.');
    int decimals = point < 0 ? 0 : mantissa.length() - 1 - point;
    double exponent = (e < 0 ? 0 : signedDigits(text.substring(e + 1), -1)) - decimals;
    double digits = signedDigits(mantissa, point);
    double scale = Math.rint(Math.pow(10, Math.abs(exponent)));
    return (exponent < 0 ? digits / scale : digits * scale) + 0.0;
  }

  /** The whole number that text spells without its character at {@code skipped}; else NaN. */
  private static double signedDigits(String text, int skipped) {
    double value = 0;
    boolean hasDigit = false;
    for (int i = text.startsWith("-") || text.startsWith("+") ? 1 : 0; i < text.length(); i++) {
      if (text.charAt(i) >= '0' && text.charAt(i) <= '9') {
        value = 10 * value + (text.charAt(i) - '0');
        hasDigit = true;
      } else if (i != skipped) {
        return Double.NaN;
      }
    }
    return !hasDigit ? Double.NaN : text.startsWith("-") ? -value : value;
  }
}
