package halflight.render.plan;

import halflight.shading.ShaderFile;
import halflight.shading.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds where preprocessed GLSL needs its neighbours' values but may lack them: a {@code texture()}
 * in a loop, and that or a derivative in a branch that not all pixels take. Direct3D then runs
 * every pixel through the branch, and elsewhere the result is undefined.
 */
final class GradientCheck {
  private static final int IN_LOOP = 1;
  private static final int IN_BRANCH = 2;

  /**
   * What is the same for all pixels: constants, uniforms, the Look's values, a map's number, a
   * light's index and whether it casts.
   */
  private static final Pattern UNIFORM =
      Pattern.compile("\\W.*|\\d.*|[A-Z][A-Z_]{2,}|u[A-Z]\\w*|p|t|map|i|castsShadow");

  private final List<String> violations = new ArrayList<>();

  /** By function: where it must not be called. */
  private final Map<String, Integer> banned =
      new HashMap<>(
          Map.of(
              "texture",
              IN_LOOP | IN_BRANCH,
              "dFdx",
              IN_BRANCH,
              "dFdy",
              IN_BRANCH,
              "fwidth",
              IN_BRANCH));

  private String function = "";
  private List<String> tokens = List.of();

  /** Whether some pixels have returned from the function. */
  private boolean hasDiverged;

  private GradientCheck() {}

  /** Each as "caller: callee". */
  static List<String> violations(String glsl) {
    GradientCheck check = new GradientCheck();
    for (ShaderFile.Definition each : ShaderFile.functionsIn(glsl)) {
      check.function = each.name();
      check.tokens = Tokens.of(each.body()).stream().filter(Tokens::isCode).toList();
      check.hasDiverged = false;
      check.statement(0, 0);
    }
    return check.violations;
  }

  /** Returns where the next statement starts. */
  private int statement(int start, int context) {
    String first = tokens.get(start);
    if (first.equals("{")) {
      int at = start + 1;
      while (!tokens.get(at).equals("}")) {
        at = statement(at, context);
      }
      return at + 1;
    }
    if (List.of("if", "for", "while").contains(first)) {
      int end = endOf(start + 2, Set.of());
      int inside = context | (first.equals("if") ? 0 : IN_LOOP);
      expression(start + 2, end, inside);
      inside |= isUniform(start + 2, end) ? 0 : IN_BRANCH;
      int next = statement(end + 1, inside);
      return tokens.get(next).equals("else") ? statement(next + 1, inside) : next;
    }
    int end = endOf(start, Set.of(";"));
    expression(start, end, context);
    hasDiverged |=
        List.of("return", "break", "continue").contains(first) && (context & IN_BRANCH) != 0;
    return end + 1;
  }

  private void expression(int start, int end, int context) {
    int operand = start;
    int inside = context;
    for (int at = start; at < end; at++) {
      String token = tokens.get(at);
      if (token.equals("(")) {
        int closing = endOf(at + 1, Set.of());
        expression(at + 1, closing, inside);
        at = closing;
      } else if (token.equals(",")) {
        operand = at + 1;
        inside = context;
      } else if (token.matches("return|:|[-+*/]?=")) {
        operand = at + 1;
      } else if (token.matches("\\?|&&|\\|\\|")) {
        inside |= isUniform(operand, at) ? 0 : IN_BRANCH;
      } else if (banned.containsKey(token) && tokens.get(at + 1).equals("(")) {
        int ban = banned.getOrDefault(token, 0);
        banned.merge(function, ban, (a, b) -> a | b);
        if ((ban & (inside | (hasDiverged ? IN_BRANCH : 0))) != 0) {
          violations.add(function + ": " + token);
        }
      }
    }
  }

  private boolean isUniform(int start, int end) {
    for (int at = start; at < end; at++) {
      String token = tokens.get(at);
      if (!tokens.get(at - 1).equals(".")
          && !token.equals("int")
          && !UNIFORM.matcher(token).matches()) {
        return false;
      }
    }
    return true;
  }

  /** The first of these tokens, or the bracket that closes the one before {@code start}. */
  private int endOf(int start, Set<String> stops) {
    int at = start;
    while (!tokens.get(at).equals(")") && !stops.contains(tokens.get(at))) {
      at = tokens.get(at).equals("(") ? endOf(at + 1, Set.of()) + 1 : at + 1;
    }
    return at;
  }
}
