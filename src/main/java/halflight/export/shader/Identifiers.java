package halflight.export.shader;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Renames the words of a shader. */
public final class Identifiers {
  private static final Pattern DECLARATION =
      Pattern.compile("^(?:const )?\\w+ (\\w+)(?:\\(| \\{| =)", Pattern.MULTILINE);

  private Identifiers() {}

  /** Passes each whole word or number through {@code rename}, except in line comments. */
  public static String renamed(String code, UnaryOperator<String> rename) {
    StringBuilder text = new StringBuilder();
    for (int start = 0, end; start < code.length(); start = end) {
      end = start + 1;
      boolean isWord = isInWord(code.charAt(start));
      boolean isComment = code.startsWith("//", start);
      while (end < code.length()
          && (isComment ? code.charAt(end) != '\n' : isWord && isInWord(code.charAt(end)))) {
        end++;
      }
      String token = code.substring(start, end);
      text.append(isWord ? rename.apply(token) : token);
    }
    return text.toString();
  }

  /** The functions, structs and constants that code declares, which it does at a line's start. */
  public static Set<String> declared(String code) {
    Set<String> names = new HashSet<>();
    for (Matcher found = DECLARATION.matcher(code); found.find(); ) {
      names.add(found.group(1));
    }
    return names;
  }

  private static boolean isInWord(char letter) {
    return letter == '_' || Character.isLetterOrDigit(letter);
  }
}
