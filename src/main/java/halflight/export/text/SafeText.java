package halflight.export.text;

import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;

/** A user's text, made harmless for each place where an export may put it. */
public final class SafeText {
  private static final int LONGEST_NAME = 40;

  /** Windows opens a device for a file of such a name, whatever its ending. */
  private static final Set<String> DEVICES = Set.of("con", "prn", "aux", "nul", "com", "lpt");

  private SafeText() {}

  /**
   * ASCII letters, digits and single underscores, with a capital first: fit for a file, a folder, a
   * node and, behind a prefix, an identifier. {@code fallback} stands in if nothing is left.
   */
  public static String name(String text, String fallback) {
    return words(text, fallback, SafeText::isAsciiLetterOrDigit);
  }

  /** As {@link #name}, but it keeps the letters of every script: for a download's name alone. */
  public static String fileName(String text, String fallback) {
    return words(text, fallback, SafeText::isInWord);
  }

  /**
   * A Look's title as a {@link #name}. If letters are lost, a hash is added, so that exports of two
   * such titles can share an engine's project.
   */
  public static String lookId(String title) {
    String name = name(title, "Look");
    return name.equals(fileName(title, "Look"))
        ? name
        : name + "_" + Integer.toHexString(title.hashCode());
  }

  private static boolean isAsciiLetterOrDigit(int letter) {
    return letter < 128 && Character.isLetterOrDigit(letter);
  }

  /** Accents, vowel signs and the two zero-width joiners are parts of words too. */
  private static boolean isInWord(int letter) {
    int type = Character.getType(letter);
    return Character.isLetterOrDigit(letter)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || letter == 0x200c
        || letter == 0x200d;
  }

  private static String words(String text, String fallback, IntPredicate isKept) {
    StringBuilder name = new StringBuilder();
    boolean isApart = false;
    for (int i = 0, letter;
        i < text.length() && name.length() < LONGEST_NAME;
        i += Character.charCount(letter)) {
      letter = text.codePointAt(i);
      if (isKept.test(letter)) {
        name.append(isApart && name.length() > 0 ? "_" : "");
        name.appendCodePoint(
            name.length() == 0 && letter < 128 ? Character.toUpperCase(letter) : letter);
      }
      isApart = !isKept.test(letter);
    }
    if (name.length() == 0) {
      return fallback;
    }
    boolean isNumbered = name.length() == 4 && Character.isDigit(name.charAt(3));
    boolean isDevice = DEVICES.contains(lowerCase(isNumbered ? name.substring(0, 3) : "" + name));
    return isDevice || Character.isDigit(name.charAt(0)) ? fallback + "_" + name : name.toString();
  }

  /**
   * {@code name}, with a number if {@code taken} has it in any letter case. The result is added to
   * {@code taken}.
   */
  public static String unique(String name, Set<String> taken) {
    String free = name;
    for (int number = 2; !taken.add(lowerCase(free)); number++) {
      free = name + "_" + number;
    }
    return free;
  }

  /**
   * One line of ASCII that neither ends nor continues a comment, a string or a tag in any language
   * that is exported. Other characters are replaced, so it cannot be read back.
   */
  public static String comment(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      safe.append(
          isAsciiLetterOrDigit(letter) || " .,:;_-+=()".indexOf(letter) >= 0 ? letter : '_');
    }
    return safe.toString();
  }

  /** A string of JSON or JavaScript, with its quotes, that may also stand in a script element. */
  public static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter < ' ' || letter > '~' || "\"\\<>&/`$".indexOf(letter) >= 0) {
        quoted.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
      } else {
        quoted.append(letter);
      }
    }
    return quoted + "\"";
  }

  /** For an element's text or a quoted attribute. */
  public static String html(String text) {
    return withReferences(text, "&<>\"'");
  }

  /** For a heading or a table's cell. */
  public static String markdown(String text) {
    return withReferences(text, "&<>\\`*_[]|#~!$:@");
  }

  private static String withReferences(String text, String special) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (special.indexOf(letter) >= 0) {
        safe.append("&#" + (int) letter + ";");
      } else {
        safe.append(letter < ' ' ? ' ' : letter);
      }
    }
    return safe.toString();
  }

  private static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
