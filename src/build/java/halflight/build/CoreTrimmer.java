package halflight.build;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes out of the core shaders the code that no program can run without the other shaders. The
 * whole files come with those, and take the place of the trimmed ones.
 */
final class CoreTrimmer {
  /**
   * The viewer fetches the other shaders wherever one of these may hold, and programs for which it
   * may are not shared with those for which it cannot.
   */
  private static final String NEEDS_THE_OTHERS =
      "IS_CUT_OUT|IS_ALPHA_BLENDED|IS_OVERLAY|IS_PLAIN|IS_POSED|HAS_CLEARCOAT|\\w+\\.type==ENVIRONMENT_TYPE_SKY";

  private static final Pattern BRANCH =
      Pattern.compile("(?m)^if\\((" + NEEDS_THE_OTHERS + ")(&&[^|\n]*)?\\)\\{");

  /** Each such macro is defined by one of the other shaders, or for a cut-out. */
  private static final Pattern IFDEF =
      Pattern.compile("(?s)#ifdef \\w+\n.*?(?:#else\n(.*?))?#endif\n");

  private static final Pattern DEFINITION =
      Pattern.compile("(?m)^(?:\\w+ (\\w+)\\([^)]*\\)\\{|const \\w+ ([A-Z_]+)=[^;]*;)");
  private static final Pattern WORD = Pattern.compile("\\w+");

  private CoreTrimmer() {}

  /**
   * @param core the files by path, without comments or spare spaces
   * @param called the words that generated text may have
   */
  static Map<String, String> trim(Map<String, String> core, Set<String> called) {
    Map<String, String> trimmed = new TreeMap<>(core);
    trimmed.replaceAll(
        (path, text) -> without(IFDEF.matcher(text).replaceAll("$1"), BRANCH, branch -> true));
    for (int last = 0, now;
        (now = String.join("", trimmed.values()).length()) != last;
        last = now) {
      Map<String, Integer> uses = new HashMap<>();
      for (String text : trimmed.values()) {
        WORD.matcher(text).results().forEach(word -> uses.merge(word.group(), 1, Integer::sum));
      }
      uses.keySet().removeAll(called);
      uses.remove("main");
      Predicate<MatchResult> isUnused =
          found -> uses.getOrDefault(found.group(found.group(1) == null ? 2 : 1), 0) == 1;
      trimmed.replaceAll((path, text) -> without(text, DEFINITION, isUnused));
    }
    return trimmed;
  }

  /** Drops each chosen match with the block that it opens, unless an {@code else} follows. */
  private static String without(String text, Pattern opening, Predicate<MatchResult> isChosen) {
    StringBuilder kept = new StringBuilder();
    int from = 0;
    for (Matcher match = opening.matcher(text); match.find(); ) {
      int end = match.end();
      for (int depth = match.group().endsWith("{") ? 1 : 0; depth > 0; end++) {
        depth += text.charAt(end) == '{' ? 1 : text.charAt(end) == '}' ? -1 : 0;
      }
      if (match.start() >= from && isChosen.test(match) && !text.startsWith("else", end)) {
        kept.append(text, from, match.start());
        from = end;
      }
    }
    return kept.append(text, from, text.length()).toString();
  }
}
