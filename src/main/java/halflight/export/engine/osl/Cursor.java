package halflight.export.engine.osl;

import halflight.shading.Tokens;
import java.util.List;

/** Reads GLSL token by token, and keeps the comments that it passes. */
final class Cursor {
  private final List<String> tokens;
  private final StringBuilder comments = new StringBuilder();
  private int at;

  Cursor(String glsl) {
    tokens = Tokens.of(glsl);
    skipToCode();
  }

  boolean isAtEnd() {
    return at == tokens.size();
  }

  /** Empty at the end. */
  String peek() {
    return isAtEnd() ? "" : tokens.get(at);
  }

  String next() {
    if (isAtEnd()) {
      throw refusal("it ends too soon");
    }
    String token = tokens.get(at++);
    skipToCode();
    return token;
  }

  boolean accept(String token) {
    boolean isNext = peek().equals(token);
    if (isNext) {
      next();
    }
    return isNext;
  }

  void expect(String token) {
    if (!accept(token)) {
      throw refusal("expected " + token);
    }
  }

  /** The comments passed since the last call, each on a line with this indent. */
  String takeComments(String indent) {
    String lines = comments.toString().replace("\0", indent);
    comments.setLength(0);
    return lines;
  }

  /**
   * Only the project's own shaders are parsed, so this error is for the developer who edited one.
   */
  IllegalArgumentException refusal(String reason) {
    String near =
        String.join("", tokens.subList(Math.max(at - 30, 0), Math.min(at + 10, tokens.size())));
    return new IllegalArgumentException(
        "Outside the GLSL that becomes OSL: " + reason + ", in " + near);
  }

  /** A comment at the end of a line of code is dropped, since it would move to the next. */
  private void skipToCode() {
    boolean isOwnLine = at == 0;
    for (; !isAtEnd() && !Tokens.isCode(tokens.get(at)); at++) {
      String token = tokens.get(at);
      isOwnLine |= token.contains("\n");
      if (isOwnLine && token.startsWith("//")) {
        comments.append('\0').append(token).append('\n');
      }
    }
  }
}
