package halflight.export.engine.osl;

import halflight.shading.reference.Vec3;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/** OSL's binary operators. */
final class Operators {
  private static final Map<String, IntBinaryOperator> OF_INTS =
      Map.of(
          "+", (a, b) -> a + b,
          "-", (a, b) -> a - b,
          "*", (a, b) -> a * b,
          "/", (a, b) -> a / b,
          "%", (a, b) -> a % b,
          "&", (a, b) -> a & b,
          "|", (a, b) -> a | b,
          "^", (a, b) -> a ^ b,
          "<<", (a, b) -> a << b,
          ">>", (a, b) -> a >> b);
  private static final Map<String, DoubleBinaryOperator> OF_FLOATS =
      Map.of(
          "+", (a, b) -> a + b,
          "-", (a, b) -> a - b,
          "*", (a, b) -> a * b,
          "/", (a, b) -> b == 0 ? 0 : a / b);
  private static final Map<String, BiPredicate<Value, Value>> TESTS =
      Map.of(
          "==", (a, b) -> a.number() == b.number(),
          "!=", (a, b) -> a.number() != b.number(),
          "<", (a, b) -> a.number() < b.number(),
          ">", (a, b) -> a.number() > b.number(),
          "<=", (a, b) -> a.number() <= b.number(),
          ">=", (a, b) -> a.number() >= b.number(),
          "&&", (a, b) -> a.number() != 0 && b.number() != 0,
          "||", (a, b) -> a.number() != 0 || b.number() != 0);

  private Operators() {}

  /** Null if it is not defined for these types. */
  static Value apply(Value a, String operator, Value b) {
    String types = a.type() + " " + operator + " " + b.type();
    if (types.equals("string == string")) {
      return new Value("int", () -> a.evaluate().equals(b.evaluate()) ? 1 : 0);
    }
    if (types.equals("closure + closure")) {
      return new Value("closure", () -> Stream.concat(lobes(a), lobes(b)).toList());
    }
    if (types.matches("(color|float) \\* closure")) {
      return new Value("closure", () -> scaled(lobes(b), a.triple()));
    }
    if (a.isNumber() && b.isNumber() && TESTS.containsKey(operator)) {
      BiPredicate<Value, Value> test = TESTS.get(operator);
      return new Value("int", () -> test.test(a, b) ? 1 : 0);
    }
    if (a.type().equals("int") && b.type().equals("int")) {
      IntBinaryOperator ofInts = OF_INTS.get(operator);
      return new Value("int", () -> ofInts.applyAsInt(a.integer(), b.integer()));
    }
    return arithmetic(a, OF_FLOATS.get(operator), b);
  }

  private static Value arithmetic(Value a, DoubleBinaryOperator f, Value b) {
    if (f == null || a.as("color") == null || b.as("color") == null) {
      return null;
    }
    if (a.isNumber() && b.isNumber()) {
      return new Value("float", () -> f.applyAsDouble(a.number(), b.number()));
    }
    return new Value(
        a.isTriple() ? a.type() : b.type(),
        () -> {
          Vec3 u = a.triple();
          Vec3 v = b.triple();
          return new Vec3(
              f.applyAsDouble(u.x(), v.x()),
              f.applyAsDouble(u.y(), v.y()),
              f.applyAsDouble(u.z(), v.z()));
        });
  }

  private static List<ClosureLobe> scaled(Stream<ClosureLobe> lobes, Vec3 factor) {
    return lobes.map(lobe -> lobe.times(factor)).toList();
  }

  private static Stream<ClosureLobe> lobes(Value closure) {
    return ((List<?>) closure.evaluate()).stream().map(ClosureLobe.class::cast);
  }
}
