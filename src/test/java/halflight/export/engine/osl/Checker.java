package halflight.export.engine.osl;

import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads OSL's expressions by its formal grammar, and checks their types. */
final class Checker {
  record Field(String type, String name) {}

  record Function(String type, List<Value> parameters, Supplier<Object> body) {}

  private static final List<Pattern> RANKS =
      Stream.of("\\|\\|", "&&", "\\|", "\\^", "&", "[=!]=", "[<>]=?", "<<|>>", "[-+]", "[*/%]")
          .map(Pattern::compile)
          .toList();

  final Map<String, List<Field>> structs = new HashMap<>();
  final Map<String, Function> functions = new HashMap<>();
  final StandardLibrary library = new StandardLibrary();
  Map<String, Value> variables = new HashMap<>();

  private final Lexer osl;

  Checker(Lexer osl) {
    this.osl = osl;
    for (Field global :
        List.of(new Field("point", "P"), new Field("normal", "N"), new Field("vector", "I"))) {
      variables.put(
          global.name,
          new Value(global.type, () -> library.renderer.global(global.name)).readOnly());
    }
  }

  Value expression(String type) {
    return as(type, expression());
  }

  Value expression() {
    Value left = binary(0);
    if (osl.accept("?")) {
      Value ifTrue = expression();
      osl.expect(":");
      Value ifFalse = expression(ifTrue.type());
      osl.require(
          left.isNumber() && !structs.containsKey(ifTrue.type()), "a choice of these types");
      return new Value(ifTrue.type(), () -> (left.number() != 0 ? ifTrue : ifFalse).evaluate());
    }
    if (osl.accept("++")) {
      return assign(left, operate(left, "+", Value.constant("int", 1)));
    }
    if (osl.peek().matches("([-+*/&|^]|<<|>>)?=")) {
      String operator = osl.next().replaceFirst("=$", "");
      return assign(
          left, operator.isEmpty() ? expression() : operate(left, operator, expression()));
    }
    return left;
  }

  Value assign(Value variable, Value value) {
    osl.require(variable.set() != null, "a write to what is read-only");
    Value cast = as(variable.type(), value);
    return new Value(
        "void",
        () -> {
          variable.set().accept(Value.copy(cast.evaluate()));
          return null;
        });
  }

  private Value as(String type, Value value) {
    return known(value.as(type), value.type() + " as " + type);
  }

  private Value binary(int rank) {
    if (rank == RANKS.size()) {
      return unary();
    }
    Value left = binary(rank + 1);
    while (RANKS.get(rank).matcher(osl.peek()).matches()) {
      left = operate(left, osl.next(), binary(rank + 1));
    }
    return left;
  }

  private Value operate(Value a, String operator, Value b) {
    return known(Operators.apply(a, operator, b), a.type() + " " + operator + " " + b.type());
  }

  private Value unary() {
    if (osl.accept("-")) {
      return operate(unary(), "*", Value.constant("int", -1));
    }
    if (osl.accept("!")) {
      return operate(unary(), "==", Value.constant("int", 0));
    }
    Value value = primary();
    while (osl.peek().matches("[.\\[]")) {
      osl.require(value.isVariable(), "only a variable has parts");
      value = osl.next().equals(".") ? field(value, osl.name()) : item(value);
    }
    return value;
  }

  private Value field(Value owner, String name) {
    List<Field> fields = known(structs.get(owner.type()), "a field of " + owner.type());
    int index = fields.stream().map(Field::name).toList().indexOf(name);
    osl.require(index >= 0, "no such field");
    return part(owner, index, fields.get(index).type);
  }

  private Value item(Value owner) {
    int index = expression("int").integer();
    osl.expect("]");
    if (owner.type().equals("int[]")) {
      return part(owner, index, "int");
    }
    osl.require(owner.isTriple() && index < 3, "no such component");
    return new Value(
        "float",
        () -> components(owner.triple())[index],
        owner.set() == null
            ? null
            : value -> owner.set().accept(with(owner.triple(), index, value)),
        true);
  }

  private static Value part(Value owner, int index, String type) {
    return new Value(
        type,
        () -> ((Object[]) owner.evaluate())[index],
        owner.set() == null ? null : value -> ((Object[]) owner.evaluate())[index] = value,
        true);
  }

  private static Vec3 with(Vec3 triple, int index, Object value) {
    double[] xyz = components(triple);
    xyz[index] = (Double) value;
    return Vec3.of(xyz);
  }

  private static double[] components(Vec3 v) {
    return new double[] {v.x(), v.y(), v.z()};
  }

  private Value primary() {
    String token = osl.next();
    if (token.equals("(")) {
      Value inner = expression();
      osl.expect(")");
      return new Value(inner.type(), inner.get());
    }
    if (token.startsWith("\"")) {
      return Value.constant("string", token.substring(1, token.length() - 1));
    }
    if (token.matches("\\d+|0x.*")) {
      return Value.constant("int", Integer.decode(token));
    }
    if (token.matches("[\\d.].*")) {
      return Value.constant("float", Double.valueOf(token));
    }
    return osl.accept("(") ? call(token) : known(variables.get(token), token);
  }

  private Value call(String name) {
    osl.require(!variables.containsKey(name), "a variable hides the function");
    List<Value> given = new ArrayList<>();
    while (!osl.accept(")")) {
      osl.require(given.isEmpty() || osl.accept(","), "expected a comma");
      given.add(expression());
    }
    Function function = functions.get(name);
    if (function == null) {
      return known(library.call(name, given), name + given.stream().map(Value::type).toList());
    }
    osl.require(given.size() == function.parameters.size(), "the number of arguments");
    for (int i = 0; i < given.size(); i++) {
      given.set(i, as(function.parameters.get(i).type(), given.get(i)));
    }
    return new Value(function.type, () -> run(function, given));
  }

  /** Arguments are passed by reference. */
  private static Object run(Function function, List<Value> given) {
    Object[] values = new Object[given.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = given.get(i).evaluate();
    }
    for (int i = 0; i < values.length; i++) {
      function.parameters.get(i).set().accept(values[i]);
    }
    return function.body.get();
  }

  private <T> T known(T found, String what) {
    osl.require(found != null, "not in OSL: " + what);
    return found;
  }
}
