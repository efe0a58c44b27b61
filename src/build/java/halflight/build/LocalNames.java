package halflight.build;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Shortens the names of the parameters and local variables in GLSL. Every function starts again
 * from {@code a}, so that functions look alike to gzip.
 */
final class LocalNames {
  /** From the start of a line to the end of that line, or else to a brace that is not indented. */
  private static final Pattern FUNCTION =
      Pattern.compile("(?m)^\\w+ \\w+\\([^;{]*\\{(?:.*}$|(?s:.*?)^})");

  /** A name such as {@code uLight} or {@code PI} is left, since a global might have it too. */
  private static final Pattern DECLARATION =
      Pattern.compile("\\b(?!return |else )\\w+ ([a-z](?![A-Z])\\w*)(?= ?[=,;)])");

  /** A word that is neither a member nor called. */
  private static final Pattern VARIABLE = Pattern.compile("(?<![\\w.])[A-Za-z_]\\w*+(?!\\()");

  private static final Pattern MACRO = Pattern.compile("#define \\w+(\\(.*?\\))?(.*)");

  /** The variables that macros take from the function that they are used in. */
  private final Set<String> usedByMacros = new HashSet<>();

  /** Takes all the files that may be compiled together, without their comments. */
  LocalNames(Collection<String> files) {
    for (Matcher macro = MACRO.matcher(String.join("\n", files)); macro.find(); ) {
      Set<String> free = variables(macro.group(2));
      free.removeAll(variables(macro.group(1) == null ? "" : macro.group(1)));
      usedByMacros.addAll(free);
    }
  }

  String shorten(String file) {
    return replace(FUNCTION, file, this::shortenFunction);
  }

  private String shortenFunction(String function) {
    List<String> declared =
        DECLARATION
            .matcher(function)
            .results()
            .map(declaration -> declaration.group(1))
            .filter(name -> !usedByMacros.contains(name))
            .distinct()
            .toList();
    Set<String> taken = variables(function);
    taken.removeAll(declared);
    taken.addAll(usedByMacros);
    Map<String, String> renamed = new HashMap<>();
    for (int next = 0; renamed.size() < declared.size(); next++) {
      String name = (char) ('a' + next % 26) + (next < 26 ? "" : "" + next / 26);
      if (!taken.contains(name)) {
        renamed.put(declared.get(renamed.size()), name);
      }
    }
    return replace(VARIABLE, function, name -> renamed.getOrDefault(name, name));
  }

  private static Set<String> variables(String code) {
    return new HashSet<>(VARIABLE.matcher(code).results().map(MatchResult::group).toList());
  }

  private static String replace(Pattern pattern, String text, UnaryOperator<String> change) {
    return pattern
        .matcher(text)
        .replaceAll(old -> Matcher.quoteReplacement(change.apply(old.group())));
  }
}
