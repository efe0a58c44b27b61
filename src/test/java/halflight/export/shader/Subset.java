package halflight.export.shader;

import halflight.shading.ShaderFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Checks that GLSL keeps to the subset that {@link Hlsl} can translate. glslang is no such check:
 * it accepts much that FXC rejects.
 */
final class Subset {
  /** Matrices, arrays, what a renderer supplies, and what only GLSL has. */
  private static final Pattern FORBIDDEN =
      Pattern.compile(
          "\\[|#(?!line)|\\b(mat\\d\\w*|[biu]vec\\d|\\w*sampler\\w*|gl_\\w+|uniform|in|out|inout|discard|highp|mediump|lowp)\\b|[(,]\\s*const\\b|\\.[stpq]{1,4}\\b");

  private static final Pattern CALL = Pattern.compile("(\\w+)\\s*\\(");
  private static final Pattern DECLARATION =
      Pattern.compile("\\b(?!return\\b|else\\b)\\w+\\s+(\\w+)\\(");
  private static final Set<String> KEYWORDS = Set.of("if", "for", "while", "return");

  private static final Set<String> BUILT_INS =
      Set.of(
          """
          abs acos asin atan ceil clamp cos cross degrees distance dot exp exp2 float floor fract
          int inversesqrt length log log2 max min mix normalize pow radians reflect refract sign
          sin smoothstep sqrt step tan uint vec2 vec3 vec4"""
              .split("\\s"));

  private Subset() {}

  /** The text at each place that leaves the subset. */
  static List<String> violations(String glsl) {
    List<String> found = new ArrayList<>();
    FORBIDDEN.matcher(glsl).results().forEach(match -> found.add(match.group()));
    Set<String> declared =
        DECLARATION
            .matcher(glsl)
            .results()
            .map(match -> match.group(1))
            .collect(Collectors.toSet());
    for (MatchResult call : CALL.matcher(glsl).results().toList()) {
      String name = call.group(1);
      String arguments = glsl.substring(call.end(), ShaderFile.closing(glsl, call.end() - 1));
      boolean isKnown =
          KEYWORDS.contains(name) || declared.contains(name) || BUILT_INS.contains(name);
      boolean needsSeveral = name.matches("vec\\d|atan");
      if (!isKnown || (needsSeveral && !withoutBrackets(arguments).contains(","))) {
        found.add(name + "(" + arguments + ")");
      }
    }
    return found;
  }

  private static String withoutBrackets(String text) {
    int opening = text.indexOf('(');
    return opening < 0
        ? text
        : text.substring(0, opening)
            + withoutBrackets(text.substring(ShaderFile.closing(text, opening) + 1));
  }
}
