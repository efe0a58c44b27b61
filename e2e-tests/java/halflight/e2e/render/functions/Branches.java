package halflight.e2e.render.functions;

import halflight.shading.ShaderFile;
import halflight.shading.ShaderFile.Definition;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Instruments each {@code if} and {@code ?} of a function, so that a call reports which branches it
 * took.
 */
final class Branches {
  /** {@code gWays} has a bit for each condition: in x once it was true, in y once it was false. */
  static final String PROBE =
      """
      ivec2 gWays;
      bool probe(int function, int condition, bool holds) {
        gWays |= function == uFunction ? ivec2(holds, !holds) << condition : ivec2(0);
        return holds;
      }
      """;

  private static final Pattern BRANCH = Pattern.compile("\\bif\\s*\\(|\\?");
  private static final Pattern BEFORE_CONDITION =
      Pattern.compile("([(,;{?:]|[^=!<>]=(?!=)|\\breturn\\b)$");

  private Branches() {}

  static int count(Definition function) {
    return (int) BRANCH.matcher(function.body()).results().count();
  }

  /** The function's body; {@code number} is what the uniform uFunction holds when it is called. */
  static String marked(Definition function, int number) {
    String body = function.body();
    for (int i = 0; i < count(function); i++) {
      MatchResult branch = BRANCH.matcher(body).results().toList().get(i);
      boolean isIf = !branch.group().equals("?");
      int start = isIf ? branch.end() : conditionStart(body, branch.start());
      int end = isIf ? ShaderFile.closing(body, start - 1) : branch.start();
      body =
          body.substring(0, start)
              + " probe(%d, %d, %s)".formatted(number, i, body.substring(start, end))
              + body.substring(end);
    }
    return body;
  }

  private static int conditionStart(String body, int questionMark) {
    Matcher before = BEFORE_CONDITION.matcher(body).useTransparentBounds(true);
    int at = questionMark;
    for (int depth = 0; depth > 0 || !before.region(0, at).find(); ) {
      char passed = body.charAt(--at);
      depth += passed == ')' ? 1 : passed == '(' ? -1 : 0;
    }
    return at;
  }
}
