package halflight.build.patch;

import org.teavm.jso.JSBody;

/**
 * Methods of {@link String}, with the string first. Each does as the JDK's does, out of range too.
 */
public final class BrowserStrings {
  private BrowserStrings() {}

  public static boolean contains(String text, CharSequence sought) {
    return find(text, sought.toString(), 0) >= 0;
  }

  public static int indexOf(String text, String sought, int from) {
    return find(text, sought, from);
  }

  public static int indexOf(String text, int code, int from) {
    return Character.isValidCodePoint(code) ? find(text, letter(code), from) : -1;
  }

  public static int lastIndexOf(String text, int code, int from) {
    return Character.isValidCodePoint(code) && from >= 0 ? findLast(text, letter(code), from) : -1;
  }

  public static boolean startsWith(String text, String start, int at) {
    return at >= 0 && at <= text.length() && holds(text, start, at);
  }

  public static boolean endsWith(String text, String end) {
    return startsWith(text, end, text.length() - end.length());
  }

  public static String replace(String text, CharSequence old, CharSequence fresh) {
    return replaceAll(text, old.toString(), fresh.toString());
  }

  public static String replace(String text, char old, char fresh) {
    return replaceAll(text, letter(old), letter(fresh));
  }

  @JSBody(
      params = {"text", "sought", "from"},
      script = "return text.indexOf(sought, from);")
  private static native int find(String text, String sought, int from);

  @JSBody(
      params = {"text", "sought", "from"},
      script = "return text.lastIndexOf(sought, from);")
  private static native int findLast(String text, String sought, int from);

  @JSBody(
      params = {"text", "start", "at"},
      script = "return text.startsWith(start, at);")
  private static native boolean holds(String text, String start, int at);

  /** By a function, since a {@code $} in a replacement string has a meaning. */
  @JSBody(
      params = {"text", "old", "fresh"},
      script = "return text.replaceAll(old, function() { return fresh; });")
  private static native String replaceAll(String text, String old, String fresh);

  @JSBody(params = "code", script = "return String.fromCodePoint(code);")
  private static native String letter(int code);
}
