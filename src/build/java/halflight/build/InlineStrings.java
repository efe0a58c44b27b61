package halflight.build;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts the strings of a script of TeaVM's where they are used. It keeps them in one list and asks
 * for each by its number, and gzip can do nothing with the numbers.
 */
final class InlineStrings {
  private static final Pattern STRING = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"");

  /** The runtime's two functions: the one that takes the list, and the one that gives a string. */
  private static final Pattern POOL =
      Pattern.compile(
          "(?<take>[\\w$]+)=strings=>\\{(?<start>[\\w$]+)\\(\\);(?<pool>[\\w$]+)=.*?"
              + "\\((?<toJava>[\\w$]+)\\(strings\\[i]\\)\\);}},(?<give>[\\w$]+)=index=>[^,]*");

  private InlineStrings() {}

  static String apply(String script) {
    Matcher pool = found(POOL, script);
    String take = Pattern.quote(pool.group("take"));
    Matcher list =
        found(
            Pattern.compile("(?<=[;}])" + take + "\\(\\[(?:" + STRING + "|[,\\s])*+]\\);"), script);
    List<String> strings = STRING.matcher(list.group()).results().map(MatchResult::group).toList();
    String give = pool.group("give");
    String byText =
        "%s=text=>%2$s.get(text)??%2$s.set(text,%3$s(text)).get(text)"
            .formatted(give, pool.group("pool"), pool.group("toJava"));
    String rest =
        script
            .replace(pool.group(), byText)
            .replace(list.group(), pool.group("pool") + "=new Map;" + pool.group("start") + "();");
    return Pattern.compile("(?<![\\w$.])" + Pattern.quote(give) + "\\((?:(\\d+)\\))?")
        .matcher(rest)
        .replaceAll(use -> Matcher.quoteReplacement(give + "(" + strings.get(number(use)) + ")"));
  }

  private static int number(MatchResult use) {
    if (use.group(1) == null) {
      throw new IllegalStateException("TeaVM's script asks for a string by a computed number");
    }
    return Integer.parseInt(use.group(1));
  }

  private static Matcher found(Pattern pattern, String script) {
    Matcher matcher = pattern.matcher(script);
    if (!matcher.find()) {
      throw new IllegalStateException("TeaVM's script has nothing like " + pattern);
    }
    return matcher;
  }
}
