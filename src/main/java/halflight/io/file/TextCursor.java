package halflight.io.file;

import halflight.json.BadInputException;

/**
 * A cursor over the words and numbers of a text file. It reads a number from the bytes, since
 * making a string of each would be most of the time that a large file takes.
 */
public final class TextCursor {
  private static final double[] POWERS = new double[310];

  static {
    for (int i = 0; i < POWERS.length; i++) {
      POWERS[i] = i == 0 ? 1 : POWERS[i - 1] * 10;
    }
  }

  public int at;

  private final byte[] bytes;

  public TextCursor(byte[] bytes, int at) {
    this.bytes = bytes;
    this.at = at;
  }

  /** Skips white space, and returns the byte that follows it; −1 at the end. */
  public int peek() {
    byte[] text = bytes;
    int next = at;
    while (next < text.length && (text[next] & 255) <= ' ') {
      next++;
    }
    at = next;
    return next < text.length ? text[next] & 255 : -1;
  }

  /** Passes the next word if it is this one, in any letter case. */
  public boolean take(String lowerCase) {
    peek();
    int end = at + lowerCase.length();
    boolean isSame = end == bytes.length || (end < bytes.length && (bytes[end] & 255) <= ' ');
    for (int i = 0; isSame && i < lowerCase.length(); i++) {
      isSame = (bytes[at + i] | 32) == lowerCase.charAt(i);
    }
    at = isSame ? end : at;
    return isSame;
  }

  /** Moves to the line break that ends this line. */
  public void skipLine() {
    byte[] text = bytes;
    int end = at;
    while (end < text.length && text[end] != '\n' && text[end] != '\r') {
      end++;
    }
    at = end;
  }

  /** The next word, which a comma or a brace ends too, as a number; NaN if it is none. */
  public double number() {
    byte[] text = bytes;
    int sign = peek();
    int end = at + (sign == '-' || sign == '+' ? 1 : 0);
    int first = end;
    int point = -1;
    double digits = 0;
    for (; end < text.length; end++) {
      int digit = text[end] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (point < 0 && digit == '.' - '0') {
        point = end;
      } else {
        break;
      }
    }
    boolean isNumber = end - first > (point < 0 ? 0 : 1);
    int exponent = point < 0 ? 0 : point + 1 - end;
    at = end;
    if (end < text.length && (text[end] | 32) == 'e') {
      exponent += exponent();
    }
    while (at < text.length && !endsWord(text[at] & 255)) {
      isNumber = false;
      at++;
    }
    double scale = POWERS[Math.min(Math.abs(exponent), POWERS.length - 1)];
    double size = exponent < 0 ? digits / scale : digits * scale;
    return !isNumber ? Double.NaN : sign == '-' ? -size : size;
  }

  /** At the end of the file, the cause is that it is cut short. */
  public BadInputException refusal(String cause) {
    int line = 1;
    for (int i = 0; i < at; i++) {
      line += bytes[i] == '\n' ? 1 : 0;
    }
    return new BadInputException(peek() < 0 ? "it is cut short" : "line " + line + ": " + cause);
  }

  private int exponent() {
    int sign = ++at < bytes.length ? bytes[at] : 0;
    at += sign == '-' || sign == '+' ? 1 : 0;
    int value = 0;
    for (; at < bytes.length && bytes[at] >= '0' && bytes[at] <= '9'; at++) {
      value = Math.min(value * 10 + bytes[at] - '0', 100_000);
    }
    return sign == '-' ? -value : value;
  }

  private static boolean endsWord(int letter) {
    return letter <= ' ' || letter == ',' || letter == '{' || letter == '}';
  }
}
