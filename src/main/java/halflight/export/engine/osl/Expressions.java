package halflight.export.engine.osl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Translates expressions. The two languages have the same operator precedence, so brackets stay as
 * they are.
 */
final class Expressions {
  /** Operators, from the lowest precedence to the highest. */
  private static final List<String> RANKS =
      List.of(
          " || ",
          " && ",
          " | ",
          " ^ ",
          " & ",
          " == != ",
          " < > <= >= ",
          " << >> ",
          " + - ",
          " * / % ");

  private static final Set<String> ASSIGNMENTS =
      Set.of("=", "+=", "-=", "*=", "/=", "&=", "|=", "^=", "<<=", ">>=");

  /** What each variable and constant in scope stands for. */
  final Map<String, Term> names = new HashMap<>();

  /** The type of each function's result by its name, and of each field by "Struct.field". */
  final Map<String, String> types = new HashMap<>();

  /** The variables that have been written to. */
  final Set<String> written = new HashSet<>();

  private final Cursor glsl;
  private final Shims shims;
  private final BuiltInCalls builtins;

  Expressions(Cursor glsl, Shims shims) {
    this.glsl = glsl;
    this.shims = shims;
    builtins = new BuiltInCalls(shims);
  }

  Term read() {
    String variable = glsl.peek();
    Term left = binary(0);
    if (glsl.accept("?")) {
      Term ifTrue = read();
      glsl.expect(":");
      return known(builtins.choose(left, ifTrue, read()), "a choice between structs");
    }
    String operator = glsl.peek();
    boolean isStep = operator.equals("++") || operator.equals("--");
    if (!isStep && !ASSIGNMENTS.contains(operator)) {
      return left;
    }
    if (!left.isVariable()) {
      throw glsl.refusal("an assignment to several components");
    }
    glsl.next();
    written.add(variable);
    return new Term(left.code() + (isStep ? operator : assignment(left, operator)), left.type());
  }

  Term variable(String name) {
    return known(names.get(name), name);
  }

  private String assignment(Term left, String operator) {
    Term right = read();
    if (operator.equals("=") || (left.width() < 4 && !left.type().equals("uint"))) {
      return " " + operator + " " + right.code();
    }
    Term operand = left.width() == 4 ? right : new Term("(" + right.code() + ")", right.type());
    return " = " + operate(left, operator.substring(0, operator.length() - 1), operand).code();
  }

  private Term binary(int rank) {
    if (rank == RANKS.size()) {
      return unary();
    }
    Term left = binary(rank + 1);
    while (RANKS.get(rank).contains(" " + glsl.peek() + " ")) {
      String operator = glsl.next();
      left = operate(left, operator, binary(rank + 1));
    }
    return left;
  }

  private Term operate(Term left, String operator, Term right) {
    return known(builtins.operate(left, operator, right), operator + " of a " + left.type());
  }

  private Term unary() {
    if (glsl.accept("-")) {
      return builtins.negate(unary());
    }
    if (Set.of("!", "~", "++", "--").contains(glsl.peek())) {
      String operator = glsl.next();
      Term operand = unary();
      return new Term(operator + operand.code(), operand.type());
    }
    Term term = primary();
    while (glsl.accept(".")) {
      term = member(term, glsl.next());
    }
    return term;
  }

  private Term member(Term owner, String name) {
    if (owner.width() > 1) {
      return shims.swizzle(owner, name);
    }
    String type = known(types.get(owner.type() + "." + name), "the field " + name);
    String field = "." + Term.oslName(name);
    return owner.isVariable()
        ? new Term(owner.code() + field, type, true)
        : shims.call(name + "_of", type, List.of(owner), unused -> "a" + field);
  }

  /** A literal, a variable, a call, or an expression in brackets. */
  Term primary() {
    String token = glsl.next();
    if (token.equals("(")) {
      Term inner = read();
      glsl.expect(")");
      // oslc resolves a struct only from a bare variable or call, so the brackets are dropped.
      return inner.width() == 4 ? inner : new Term("(" + inner.code() + ")", inner.type());
    }
    if (Character.isDigit(token.charAt(0)) || token.startsWith(".")) {
      return number(token);
    }
    if (token.equals("true") || token.equals("false")) {
      return new Term(token.equals("true") ? "1" : "0", "bool");
    }
    return glsl.accept("(") ? call(token) : variable(token);
  }

  private Term call(String name) {
    List<Term> arguments = new ArrayList<>();
    while (!glsl.accept(")")) {
      arguments.add(read());
      glsl.accept(",");
    }
    String type = types.get(name);
    return type != null
        ? new Term(Term.callCode(name, arguments), type)
        : known(
            arguments.isEmpty() ? null : builtins.apply(name, arguments), "this call of " + name);
  }

  private static Term number(String token) {
    if (token.endsWith("u")) {
      int bits = Long.decode(token.substring(0, token.length() - 1)).intValue();
      return new Term(bits < 0 ? "(" + bits + ")" : "" + bits, "uint");
    }
    return new Term(token, token.matches("0x.*|\\d+") ? "int" : "float");
  }

  private <T> T known(@Nullable T found, String what) {
    if (found == null) {
      throw glsl.refusal(what);
    }
    return found;
  }
}
