package halflight.export.nodes;

import halflight.shading.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where each struct, constant and function is in a text of GLSL. Their order does not matter, and
 * the first of a name counts, so a host replaces a function by defining its own before the rest.
 */
final class GlslDefinitions {
  record Variable(String type, String name) {}

  /** {@code body} is the place of its opening brace, or −1 for a prototype. */
  record Signature(String type, List<Variable> parameters, int body) {}

  final List<String> tokens;
  final Map<String, List<Variable>> structs = new HashMap<>();
  final Map<String, Signature> functions = new LinkedHashMap<>();

  /** The place of each one's expression. */
  final Map<String, Integer> constants = new HashMap<>();

  GlslDefinitions(String glsl) {
    tokens = Tokens.of(glsl).stream().filter(Tokens::isCode).toList();
    for (int at = 0; at < tokens.size(); at = after(at)) {
      String first = tokens.get(at);
      String second = tokens.get(Math.min(at + 1, tokens.size() - 1));
      if (first.equals("struct")) {
        structs.putIfAbsent(second, variables(at + 3, after(at) - 1));
      } else if (first.equals("const")) {
        constants.putIfAbsent(tokens.get(at + 2), at + 4);
      } else if (!first.equals(";") && tokens.get(at + 2).equals("(")) {
        int end = afterBrackets(at + 2);
        int body = tokens.get(end).equals("{") ? end : -1;
        functions.putIfAbsent(second, new Signature(first, variables(at + 3, end - 1), body));
      }
    }
  }

  /** The place after the statement or the definition that starts here. */
  int after(int start) {
    String first = tokens.get(start);
    if (first.equals("if") || first.equals("for")) {
      int end = after(afterBrackets(start + 1));
      return first.equals("if") && tokens.get(end).equals("else") ? after(end + 1) : end;
    }
    int at = start;
    while (!tokens.get(at).equals(";") && !tokens.get(at).equals("{")) {
      at++;
    }
    return afterBrackets(at);
  }

  /** The place after the bracket that closes the one here; after this token, if it is none. */
  int afterBrackets(int start) {
    int at = start;
    int depth = 0;
    do {
      String token = tokens.get(at++);
      depth += "({".contains(token) ? 1 : ")}".contains(token) ? -1 : 0;
    } while (depth > 0);
    return at;
  }

  private List<Variable> variables(int from, int to) {
    List<Variable> variables = new ArrayList<>();
    for (int at = from; at < to; at += 3) {
      variables.add(new Variable(tokens.get(at), tokens.get(at + 1)));
    }
    return variables;
  }
}
