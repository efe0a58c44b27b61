package halflight.export.engine.osl;

import halflight.export.engine.osl.Checker.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Checks and runs a shader in the part of OSL that exports use, by the language's specification. It
 * stands in for oslc, which neither Debian nor conda-forge has. Where in doubt, it refuses.
 */
public final class Interpreter {
  /** A statement gives the function's result if it returns, and otherwise null. */
  private interface Statement {
    Object run();
  }

  private final Lexer osl;
  private final Checker checker;
  private final Map<String, Value> parameters = new LinkedHashMap<>();
  private final Map<String, Object> defaults = new HashMap<>();
  private final Statement body;
  private Set<String> declaredHere = new HashSet<>();
  private String resultType = "void";

  /**
   * @throws IllegalArgumentException if it is not such OSL
   */
  public Interpreter(String source) {
    osl = new Lexer(source);
    checker = new Checker(osl);
    while (!osl.accept("shader")) {
      if (osl.accept("struct")) {
        struct(osl.name());
      } else {
        function(type(), osl.name());
      }
    }
    osl.name();
    osl.expect("(");
    do {
      parameter();
    } while (osl.accept(","));
    osl.expect(")");
    body = block();
    osl.expect("");
  }

  public Object defaultOf(String parameter) {
    return defaults.get(parameter);
  }

  /**
   * Runs it at a point, and gives its parameters as they then are. For derivatives it is first run
   * at the {@code neighbours}, if any: the next pixel across, and the next one down.
   */
  public Map<String, Object> run(
      OslRenderer here, Map<String, Object> inputs, OslRenderer... neighbours) {
    checker.library.forgetNeighbours();
    for (int i = 0; i < neighbours.length; i++) {
      runOnce(neighbours[i], inputs, i);
    }
    runOnce(here, inputs, 2);
    Map<String, Object> outputs = new HashMap<>();
    parameters.forEach((name, value) -> outputs.put(name, value.evaluate()));
    return outputs;
  }

  private void runOnce(OslRenderer renderer, Map<String, Object> inputs, int run) {
    osl.require(parameters.keySet().containsAll(inputs.keySet()), "no such input: " + inputs);
    checker.library.renderer = renderer;
    checker.library.run = run;
    parameters.forEach(
        (name, value) -> value.set().accept(inputs.getOrDefault(name, defaults.get(name))));
    body.run();
  }

  private void struct(String name) {
    List<Field> fields = new ArrayList<>();
    osl.expect("{");
    do {
      fields.add(new Field(type(), osl.name()));
      osl.expect(";");
    } while (!osl.accept("}"));
    osl.expect(";");
    osl.require(checker.structs.put(name, fields) == null, "declared twice");
  }

  private void function(String type, String name) {
    Map<String, Value> outside = new HashMap<>(checker.variables);
    List<Value> formals = new ArrayList<>();
    osl.expect("(");
    while (!osl.accept(")")) {
      osl.require(formals.isEmpty() || osl.accept(","), "expected a comma");
      Value formal = Value.variable(type());
      formals.add(formal);
      declare(osl.name(), formal.readOnly());
    }
    resultType = type;
    Checker.Function function = new Checker.Function(type, formals, block()::run);
    osl.require(checker.functions.put(name, function) == null, "declared twice");
    checker.variables = outside;
    declaredHere = new HashSet<>();
  }

  private void parameter() {
    boolean isOutput = osl.accept("output");
    Value parameter = Value.variable(type());
    String name = osl.name();
    osl.expect("=");
    boolean isEmptyClosure = parameter.type().equals("closure") && osl.accept("0");
    defaults.put(
        name, isEmptyClosure ? List.of() : checker.expression(parameter.type()).evaluate());
    if (osl.accept("[[")) {
      do {
        String type = type();
        osl.name();
        osl.expect("=");
        checker.expression(type);
      } while (osl.accept(","));
      osl.expect("]]");
    }
    parameters.put(name, parameter);
    declare(name, isOutput ? parameter : parameter.readOnly());
  }

  /** It shares the scope of the parameters or the loop's variable that have just been declared. */
  private Statement block() {
    List<Statement> statements = new ArrayList<>();
    osl.expect("{");
    while (!osl.accept("}")) {
      statements.add(statement());
    }
    return () -> {
      Object result = null;
      for (int i = 0; i < statements.size() && result == null; i++) {
        result = statements.get(i).run();
      }
      return result;
    };
  }

  private Statement scoped(Supplier<Statement> read) {
    Map<String, Value> outside = new HashMap<>(checker.variables);
    Set<String> declaredOutside = declaredHere;
    declaredHere = new HashSet<>();
    Statement statement = read.get();
    checker.variables = outside;
    declaredHere = declaredOutside;
    return statement;
  }

  private Statement statement() {
    if (osl.accept("if")) {
      osl.expect("(");
      Value test = checker.expression("int");
      osl.expect(")");
      Statement ifTrue = scoped(this::block);
      Statement ifFalse = osl.accept("else") ? scoped(this::block) : () -> null;
      return () -> (test.integer() != 0 ? ifTrue : ifFalse).run();
    }
    if (osl.accept("for")) {
      return scoped(this::loop);
    }
    boolean returns = osl.accept("return");
    Value value =
        returns
            ? checker.expression(resultType)
            : isAtType() ? declaration() : checker.expression();
    osl.expect(";");
    return () -> {
      Object result = value.evaluate();
      return returns ? Value.copy(result) : null;
    };
  }

  private Statement loop() {
    osl.expect("(");
    Statement start = statement();
    Value test = checker.expression("int");
    osl.expect(";");
    Value step = checker.expression();
    osl.expect(")");
    Statement each = scoped(this::block);
    return () -> {
      Object result = start.run();
      for (; result == null && test.integer() != 0; step.evaluate()) {
        result = each.run();
      }
      return result;
    };
  }

  /** A variable starts undefined, as null, so that reading it too soon throws. */
  private Value declaration() {
    String type = type();
    String name = osl.name();
    Value start = new Value(type, () -> undefined(type));
    if (osl.accept("[")) {
      start = arrayOfTwo(type);
    } else if (osl.accept("=")) {
      start = checker.expression(type);
    }
    Value variable = Value.variable(start.type());
    declare(name, variable);
    return checker.assign(variable, start);
  }

  private Value arrayOfTwo(String type) {
    List.of("2", "]", "=", "{").forEach(osl::expect);
    Object first = checker.expression(type).evaluate();
    osl.expect(",");
    Object second = checker.expression(type).evaluate();
    osl.expect("}");
    return Value.constant(type + "[]", new Object[] {first, second});
  }

  private Object undefined(String type) {
    List<Field> fields = checker.structs.get(type);
    return fields == null ? null : fields.stream().map(field -> undefined(field.type())).toArray();
  }

  private void declare(String name, Value variable) {
    osl.require(declaredHere.add(name), "declared twice");
    checker.variables.put(name, variable);
  }

  private boolean isAtType() {
    String word = osl.peek();
    return word.matches("int|float|string|closure")
        || Value.TRIPLES.contains(word)
        || checker.structs.containsKey(word);
  }

  private String type() {
    osl.require(isAtType(), "expected a type");
    String type = osl.next();
    if (type.equals("closure")) {
      osl.expect("color");
    }
    return type;
  }
}
