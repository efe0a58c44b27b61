package halflight.export.engine.osl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** OSL's tokens, after its preprocessor. Lists are from its specification's "Lexical structure". */
final class Lexer {
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*|\"[^\"\\\\]*\"|0x\\p{XDigit}+|(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?|\\w+|\\[\\[|]]"
              + "|\\+\\+|--|&&|\\|\\||(<<|>>|[-+*/&|^<>=!])=?|\\S");
  private static final Set<String> NOT_NAMES =
      Set.of(
          """
          and break closure color continue do else emit float for if illuminance illuminate int \
          matrix normal not or output point public return string struct vector void while bool \
          case catch char class const delete default double enum extern false friend goto inline \
          long new operator private protected short signed sizeof static switch template this \
          throw true try typedef uniform union unsigned varying virtual volatile"""
              .split(" "));

  private final Map<String, List<String>> macros = new HashMap<>();
  private final List<String> tokens = new ArrayList<>();
  private int at;

  Lexer(String source) {
    for (String line : source.lines().toList()) {
      List<String> words = expanded(line);
      if (line.startsWith("#define ")) {
        macros.put(words.get(2), words.subList(3, words.size()));
      } else {
        tokens.addAll(words);
      }
    }
  }

  String peek() {
    return at < tokens.size() ? tokens.get(at) : "";
  }

  String next() {
    require(at < tokens.size(), "the file ends too soon");
    return tokens.get(at++);
  }

  boolean accept(String token) {
    boolean isNext = peek().equals(token);
    at += isNext ? 1 : 0;
    return isNext;
  }

  void expect(String token) {
    require(accept(token), "expected " + token);
  }

  String name() {
    require(peek().matches("[A-Za-z_]\\w*") && !NOT_NAMES.contains(peek()), "expected a name");
    return next();
  }

  void require(boolean holds, String otherwise) {
    if (!holds) {
      List<String> near = tokens.subList(Math.max(at - 12, 0), Math.min(at + 4, tokens.size()));
      throw new IllegalArgumentException(otherwise + ", near: " + String.join(" ", near));
    }
  }

  private List<String> expanded(String line) {
    return TOKEN
        .matcher(line)
        .results()
        .map(MatchResult::group)
        .filter(token -> !token.startsWith("//"))
        .flatMap(token -> macros.getOrDefault(token, List.of(token)).stream())
        .toList();
  }
}
