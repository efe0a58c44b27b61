package halflight.io.file;

/**
 * Reads decimal numbers straight from a text file's bytes, looking at each byte once. Making a
 * string of each number would be most of the time that a large file takes.
 */
public final class DecimalScanner {
  private static final double[] POWERS = new double[310];

  static {
    for (int i = 0; i < POWERS.length; i++) {
      POWERS[i] = i == 0 ? 1 : POWERS[i - 1] * 10;
    }
  }

  /** Where the last number ended. */
  public int end;

  private final byte[] bytes;
  private final int otherPoint;

  /** {@code takesComma} is for formats in which a comma can only be a decimal point. */
  public DecimalScanner(byte[] bytes, boolean takesComma) {
    this.bytes = bytes;
    otherPoint = takesComma ? ',' : '.';
  }

  /** The number that starts here, whatever follows it; NaN if there is no digit. */
  public double read(int start) {
    byte[] text = bytes;
    int sign = start < text.length ? text[start] : 0;
    int first = start + (sign == '-' || sign == '+' ? 1 : 0);
    int at = first;
    int point = -1;
    double digits = 0;
    for (; at < text.length; at++) {
      int letter = text[at];
      if (letter >= '0' && letter <= '9') {
        digits = digits * 10 + (letter - '0');
      } else if (point < 0 && (letter == '.' || letter == otherPoint)) {
        point = at;
      } else {
        break;
      }
    }
    boolean hasDigits = at - first > (point < 0 ? 0 : 1);
    int exponent = point < 0 ? 0 : point + 1 - at;
    end = at;
    if (at < text.length && (text[at] | 32) == 'e') {
      exponent += readExponent();
    }
    double scale = POWERS[Math.min(Math.abs(exponent), POWERS.length - 1)];
    double size = exponent < 0 ? digits / scale : digits * scale;
    return !hasDigits ? Double.NaN : sign == '-' ? -size : size;
  }

  private int readExponent() {
    int sign = ++end < bytes.length ? bytes[end] : 0;
    end += sign == '-' || sign == '+' ? 1 : 0;
    int value = 0;
    for (; end < bytes.length && bytes[end] >= '0' && bytes[end] <= '9'; end++) {
      value = Math.min(value * 10 + bytes[end] - '0', 100_000);
    }
    return sign == '-' ? -value : value;
  }
}
