package halflight.io.file;

import halflight.json.BadInputException;

/** A cursor over the words and numbers of a text file. */
public final class TextCursor {
  public int at;

  private final byte[] bytes;
  private final DecimalScanner decimals;

  public TextCursor(byte[] bytes, int at) {
    this.bytes = bytes;
    decimals = new DecimalScanner(bytes, /* takesComma= */ false);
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
    peek();
    double value = decimals.read(at);
    for (at = decimals.end; at < bytes.length && !endsWord(bytes[at] & 255); at++) {
      value = Double.NaN;
    }
    return value;
  }

  /** At the end of the file, the cause is that it is cut short. */
  public BadInputException refusal(String cause) {
    int line = 1;
    for (int i = 0; i < at; i++) {
      line += bytes[i] == '\n' ? 1 : 0;
    }
    return new BadInputException(peek() < 0 ? "it is cut short" : "line " + line + ": " + cause);
  }

  private static boolean endsWord(int letter) {
    return letter <= ' ' || letter == ',' || letter == '{' || letter == '}';
  }
}
