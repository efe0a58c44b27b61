package halflight.io.obj;

import halflight.io.file.Bytes;
import halflight.io.file.DecimalScanner;
import halflight.json.BadInputException;

/** A cursor over the lines and words of an OBJ or MTL file. It makes no strings unless asked. */
final class ObjTokenizer {
  /** What {@link #keyword} gives for the statements that a file has millions of. */
  static final int V = 'v';

  static final int F = 'f';
  static final int VT = ('v' << 8) | 't';
  static final int VN = ('v' << 8) | 'n';

  /** Far past any count, and short of overflow. */
  private static final int MAX_INDEX = 100_000_000;

  private final byte[] bytes;
  private final DecimalScanner decimals;

  /** The word runs from {@code word} to {@code at}. */
  private int word;

  private int at;
  private boolean begun;

  ObjTokenizer(byte[] bytes) {
    this.bytes = bytes;
    // Exporters that follow the user's locale write a decimal comma.
    decimals = new DecimalScanner(bytes, /* takesComma= */ true);
    at = Bytes.textStart(bytes);
  }

  /** How much of the file lies behind the cursor. */
  double fraction() {
    return (double) at / bytes.length;
  }

  /** Moves to the first word of the next line that has one. */
  boolean nextLine() {
    while (at < bytes.length) {
      if (begun) {
        skipLine();
      }
      begun = true;
      if (next()) {
        return true;
      }
    }
    return false;
  }

  /** Moves to the next word of this line. A comment has none. */
  boolean next() {
    if (!findWord()) {
      return false;
    }
    skipWord();
    return true;
  }

  /** Passes the rest of this line's words, and returns their number. */
  int countWords() {
    byte[] text = bytes;
    int count = 0;
    int end = at;
    // A face's line is nearly always plain: single spaces, and indices of digits and slashes.
    while (end + 1 < text.length && text[end] == ' ' && isOfIndex(text[end + 1])) {
      int next = end + 2;
      while (next < text.length && isOfIndex(text[next])) {
        next++;
      }
      if (next < text.length && (text[next] & 255) > ' ') {
        break;
      }
      end = next;
      count++;
    }
    at = end;
    while (next()) {
      count++;
    }
    return count;
  }

  private static boolean isOfIndex(int letter) {
    return letter >= '-' && letter <= '9';
  }

  /** A word of one or two letters as a number, in lower case; else 0. */
  int keyword() {
    int first = bytes[word] | 32;
    return at - word == 1 ? first : at - word == 2 ? (first << 8) | (bytes[word + 1] | 32) : 0;
  }

  /** Whether the word is this one, in any letter case. */
  boolean is(String text) {
    boolean same = at - word == text.length();
    for (int i = 0; same && i < text.length(); i++) {
      same = (bytes[word + i] | 32) == (text.charAt(i) | 32);
    }
    return same;
  }

  String word() {
    return Bytes.text(bytes, word, at);
  }

  /** The rest of the line as a name, which may have spaces and # in it. The cursor stays. */
  String rest() {
    int end = at;
    while (end < bytes.length && !isBreak(bytes[end])) {
      end++;
    }
    return Bytes.text(bytes, at, end).trim();
  }

  /** The word as a number, or NaN if it is none. */
  double number() {
    at = word;
    return nextNumber(Double.NaN);
  }

  /** The next word as a number: NaN if it is none, {@code fallback} at the end of the line. */
  double nextNumber(double fallback) {
    if (!findWord()) {
      return fallback;
    }
    double value = decimals.read(at);
    at = decimals.end;
    if (!endsWord()) {
      skipWord();
      return Double.NaN;
    }
    return value;
  }

  /**
   * Reads the three indices of a word such as 1//3, if the line has one more. An absent one is 0.
   */
  boolean nextCorner(int[] out, int first) {
    if (!findWord()) {
      return false;
    }
    out[first] = integer();
    for (int i = 1; i < 3; i++) {
      boolean isGiven = at < bytes.length && bytes[at] == '/';
      at += isGiven ? 1 : 0;
      out[first + i] = isGiven ? integer() : 0;
    }
    if (!endsWord()) {
      throw refusal("a face has something other than indices");
    }
    return true;
  }

  BadInputException refusal(String cause) {
    int line = 1;
    for (int i = 0; i < at; i++) {
      boolean isLoneReturn = bytes[i] == '\r' && (i + 1 == at || bytes[i + 1] != '\n');
      line += bytes[i] == '\n' || isLoneReturn ? 1 : 0;
    }
    return new BadInputException("line " + line + ": " + cause);
  }

  /** Skips blanks, and says whether a word starts there. */
  private boolean findWord() {
    byte[] text = bytes;
    // Nearly every word follows one space, and starts with a digit or a sign.
    if (at + 1 < text.length && text[at] == ' ' && text[at + 1] > '#' && text[at + 1] != '\\') {
      word = ++at;
      return true;
    }
    while (at < text.length) {
      int letter = text[at] & 255;
      if (letter == '\\' && joins(at)) {
        at = afterBreak(at + 1);
      } else if (letter > ' ' || isBreak(letter)) {
        word = at;
        return letter > ' ' && letter != '#';
      } else {
        at++;
      }
    }
    word = at;
    return false;
  }

  private void skipWord() {
    byte[] text = bytes;
    int end = at;
    while (end < text.length && (text[end] & 255) > ' ') {
      end++;
    }
    at = end > at && text[end - 1] == '\\' && joins(end - 1) ? end - 1 : end;
  }

  private boolean endsWord() {
    return at == bytes.length || (bytes[at] & 255) <= ' ' || (bytes[at] == '\\' && joins(at));
  }

  /** A comment may end in a backslash, as a Windows folder's path does, and joins nothing. */
  private void skipLine() {
    byte[] text = bytes;
    boolean isComment = false;
    int end = at;
    while (end < text.length) {
      int letter = text[end];
      if (letter > '#') {
        end++;
      } else if (!isBreak(letter)) {
        isComment |= letter == '#' && (end == 0 || (text[end - 1] & 255) <= ' ');
        end++;
      } else if (isComment || end == 0 || text[end - 1] != '\\') {
        break;
      } else {
        end = afterBreak(end);
      }
    }
    at = end < text.length ? afterBreak(end) : end;
  }

  /** With no digits it is 0. */
  private int integer() {
    byte[] text = bytes;
    int sign = at < text.length ? text[at] : 0;
    int end = at + (sign == '-' || sign == '+' ? 1 : 0);
    int value = 0;
    for (; end < text.length; end++) {
      int digit = text[end] - '0';
      if (digit < 0 || digit > 9) {
        break;
      }
      value = value < MAX_INDEX ? value * 10 + digit : value;
    }
    at = end;
    return sign == '-' ? -value : value;
  }

  /** A backslash at the end of a line joins the next to it. */
  private boolean joins(int backslash) {
    return backslash + 1 < bytes.length && isBreak(bytes[backslash + 1]);
  }

  private int afterBreak(int i) {
    return i + (bytes[i] == '\r' && i + 1 < bytes.length && bytes[i + 1] == '\n' ? 2 : 1);
  }

  private static boolean isBreak(int letter) {
    return letter <= '\r' && (letter == '\n' || letter == '\r');
  }
}
