package halflight.export.engine.osl;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * GLSL's operators and built-in functions in OSL. Arguments are cast to their exact types, so the
 * result does not depend on a compiler's overload resolution.
 */
final class BuiltInCalls {
  private static final Set<String> COMPONENT_WISE =
      Set.of(
          ("abs acos asin atan ceil clamp cos degrees exp exp2 floor inversesqrt log log2 max min"
                  + " mix pow radians sign sin smoothstep sqrt step tan")
              .split(" "));
  private static final Set<String> TESTS = Set.of("==", "!=", "<", ">", "<=", ">=", "&&", "||");
  private static final Map<String, String> ARITHMETIC =
      Map.of("+", "plus", "-", "minus", "*", "times", "/", "over");

  private final Shims shims;

  BuiltInCalls(Shims shims) {
    this.shims = shims;
  }

  /** Null if OSL's would give another answer. */
  @Nullable Term operate(Term a, String operator, Term b) {
    Term wider = b.width() > a.width() ? b : a;
    String code = a.code() + " " + operator + " " + b.code();
    if (a.type().equals("uint") && operator.equals(">>")) {
      // OSL's copies the sign bit.
      return shims.call(
          "shifted",
          "uint",
          List.of(a, b),
          unused -> "b == 0 ? a : (a >> b) & (0x7fffffff >> (b - 1))");
    }
    if (a.type().equals("uint") && Set.of("/", "%", "<", ">", "<=", ">=").contains(operator)) {
      return null;
    }
    if (TESTS.contains(operator)) {
      return wider.width() % 2 == 0 ? null : new Term(code, "bool");
    }
    String name = ARITHMETIC.get(operator);
    return wider.width() == 4 && name != null
        ? shims.componentWise(name, List.of(a, b), pair -> String.join(" " + operator + " ", pair))
        : new Term(code, wider.type());
  }

  Term negate(Term a) {
    return a.width() == 4
        ? shims.componentWise("negated", List.of(a), one -> "-" + one.get(0))
        : new Term("-" + a.code(), a.type());
  }

  /** Null between structs, of which OSL cannot choose one. */
  @Nullable Term choose(Term test, Term a, Term b) {
    if (a.width() == 4) {
      return shims.componentWise(
          "either",
          List.of(test, a, b),
          all -> all.get(0) + " ? " + all.get(1) + " : " + all.get(2));
    }
    return Character.isUpperCase(a.type().charAt(0))
        ? null
        : new Term(test.code() + " ? " + a.code() + " : " + b.code(), a.type());
  }

  /** Null if there is no such function or constructor in the subset. */
  @Nullable Term apply(String name, List<Term> arguments) {
    Term first = arguments.get(0);
    return switch (name) {
      case "vec2", "vec3", "vec4" -> arguments.size() > 1 ? shims.construct(name, arguments) : null;
      case "int", "uint" -> new Term(Term.callCode("int", arguments), name);
      case "float" -> toFloat(first);
      case "fract" ->
          shims.componentWise(name, arguments, x -> x.get(0) + " - floor(" + x.get(0) + ")");
      case "dot" -> dot(first, arguments.get(1));
      case "length" -> length(first);
      case "distance" -> distance(first, arguments.get(1));
      case "cross", "normalize", "reflect", "refract" ->
          first.width() == 3 ? new Term(Term.callCode(name, arguments), "vec3") : null;
      default -> COMPONENT_WISE.contains(name) ? componentWise(name, arguments) : null;
    };
  }

  private Term toFloat(Term value) {
    return value.type().equals("uint")
        ? shims.call(
            "float", "float", List.of(value), unused -> "float(a) + (a < 0 ? 4294967296.0 : 0.0)")
        : new Term("float(" + value.code() + ")", "float");
  }

  private Term dot(Term a, Term b) {
    return a.width() == 3
        ? new Term(Term.callCode("dot", List.of(a, b)), "float")
        : shims.dot(a, b);
  }

  private Term length(Term v) {
    return v.width() == 3
        ? new Term("length(" + v.code() + ")", "float")
        : shims.call(
            "length", "float", List.of(v), a -> "sqrt(" + dot(a.get(0), a.get(0)).code() + ")");
  }

  private @Nullable Term distance(Term a, Term b) {
    Term difference = operate(a, "-", new Term("(" + b.code() + ")", b.type()));
    return difference == null ? null : length(difference);
  }

  private Term componentWise(String glslName, List<Term> arguments) {
    String name = glslName.equals("atan") && arguments.size() == 2 ? "atan2" : glslName;
    int width = arguments.stream().mapToInt(Term::width).max().orElseThrow();
    if (width == 4) {
      return shims.componentWise(name, arguments, all -> name + "(" + String.join(", ", all) + ")");
    }
    List<Term> alike =
        arguments.stream()
            .map(
                each ->
                    each.width() < width ? new Term("vector(" + each.code() + ")", "vec3") : each)
            .toList();
    return new Term(
        Term.callCode(name, alike), width == 1 ? arguments.get(0).type() : Term.floats(width));
  }
}
