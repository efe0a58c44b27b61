package halflight.export.engine.osl;

import halflight.shading.reference.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A checked expression. It gives an Integer, a Double, a Vec3, a String, a list of {@link Lobe}, or
 * for a struct or an array an Object[].
 *
 * @param set null if it is read-only
 * @param isVariable whether the grammar lets it be indexed
 */
record Value(String type, Supplier<Object> get, Consumer<Object> set, boolean isVariable) {
  static final List<String> TRIPLES = List.of("vector", "point", "normal", "color");

  Value(String type, Supplier<Object> get) {
    this(type, get, null, false);
  }

  static Value constant(String type, Object value) {
    return new Value(type, () -> value);
  }

  /** No function calls itself, so one place for each variable is enough. */
  static Value variable(String type) {
    Object[] place = new Object[1];
    return new Value(type, () -> place[0], value -> place[0] = value, true);
  }

  static Object copy(Object value) {
    return value instanceof Object[] parts
        ? Arrays.stream(parts).map(Value::copy).toArray()
        : value;
  }

  Object evaluate() {
    return get.get();
  }

  Value readOnly() {
    return new Value(type, get, null, true);
  }

  boolean isTriple() {
    return TRIPLES.contains(type);
  }

  boolean isNumber() {
    return type.equals("int") || type.equals("float");
  }

  int integer() {
    return (Integer) get.get();
  }

  double number() {
    return ((Number) get.get()).doubleValue();
  }

  Vec3 triple() {
    Object value = get.get();
    return value instanceof Number each ? Vec3.ONE.times(each.doubleValue()) : (Vec3) value;
  }

  /** Null if the specification does not let it be assigned to that type. */
  Value as(String other) {
    if (type.equals(other)) {
      return this;
    }
    if (other.equals("float") && type.equals("int")) {
      return new Value(other, this::number);
    }
    return TRIPLES.contains(other) && (isTriple() || isNumber())
        ? new Value(other, this::triple)
        : null;
  }
}
