package halflight.shading;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts the text of a C-like shading language into tokens. */
public final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "//[^\n]*|\\s+|\"[^\"\n]*\"|0x\\w+|\\.?\\d[\\d.]*(?:[eE][-+]?\\d+)?\\w*|#?\\w+"
              + "|\\+\\+|--|&&|\\|\\||(?:<<|>>|[-+*/%&|^<>=!])=?|.");

  private Tokens() {}

  /** Space and comments are tokens too, so that together they are the text again. */
  public static List<String> of(String code) {
    List<String> tokens = new ArrayList<>();
    for (Matcher token = TOKEN.matcher(code); token.find(); ) {
      tokens.add(token.group());
    }
    return tokens;
  }

  /** Whether it is neither space nor a comment. */
  public static boolean isCode(String token) {
    return token.charAt(0) > ' ' && !token.startsWith("//");
  }
}
