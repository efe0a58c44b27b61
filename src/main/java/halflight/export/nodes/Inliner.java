package halflight.export.nodes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs GLSL on symbolic values, which leaves its nodes in a graph. A function that has only a
 * prototype is a node of that name.
 */
public final class Inliner {
  /** Operators, from the lowest precedence to the highest. */
  private static final List<String> RANKS =
      List.of(" || ", " && ", " & ", " == != ", " < > <= >= ", " << >> ", " + - ", " * / % ");

  private static final Map<String, Integer> WIDTHS =
      Map.of("bool", 1, "int", 1, "float", 1, "vec2", 2, "vec3", 3, "vec4", 4);
  private static final Set<String> ASSIGNMENTS = Set.of("=", "+=", "-=", "*=", "/=", "++", "--");
  private static final int MAX_TURNS = 64;

  final NodeGraph graph = new NodeGraph();
  final NodeFunctions functions = new NodeFunctions(graph);
  private final GlslDefinitions glsl;
  private final Map<String, Symbolic> globals = new HashMap<>();

  /** {@code code} has no preprocessor lines. */
  public Inliner(String code) {
    glsl = new GlslDefinitions(code);
  }

  /** A struct whose members are inputs of a stage, each named by its path. */
  public Symbolic inputs(String struct, int stage) {
    return input(struct, "", stage);
  }

  /** The names of the functions that the code declares. */
  public Set<String> functionNames() {
    return glsl.functions.keySet();
  }

  /** An input of stage 0 for each parameter of a function, by name and in order. */
  Map<String, Symbolic> parameters(String function) {
    Map<String, Symbolic> parameters = new LinkedHashMap<>();
    for (GlslDefinitions.Variable each :
        Objects.requireNonNull(glsl.functions.get(function)).parameters()) {
      parameters.put(each.name(), input(each.type(), each.name(), 0));
    }
    return parameters;
  }

  public Symbolic flag(boolean value) {
    return functions.number(value ? 1 : 0);
  }

  /** Gives the code a global that it does not declare. */
  public void define(String name, Symbolic value) {
    globals.put(name, value);
  }

  /**
   * What a function returns.
   *
   * @throws IllegalArgumentException if the function leaves the subset that compiles to nodes
   */
  public Symbolic call(String name, Symbolic... arguments) {
    return new Call(0).invoke(name, List.of(arguments));
  }

  private Symbolic input(String type, String name, int stage) {
    Integer width = WIDTHS.get(type);
    if (width != null) {
      List<Socket> components = graph.components(graph.input(name, width > 1, stage));
      return new Symbolic(components.subList(0, width), type.equals("int"));
    }
    Map<String, Symbolic> members = new LinkedHashMap<>();
    for (GlslDefinitions.Variable member : glsl.structs.getOrDefault(type, List.of())) {
      String path = name.isEmpty() ? member.name() : name + "." + member.name();
      members.put(member.name(), input(member.type(), path, stage));
    }
    return new Symbolic(members);
  }

  private Symbolic zero(String type) {
    Integer width = WIDTHS.get(type);
    if (width != null) {
      return new Symbolic(Collections.nCopies(width, graph.constant(0)), type.equals("int"));
    }
    Map<String, Symbolic> members = new LinkedHashMap<>();
    for (GlslDefinitions.Variable member : glsl.structs.getOrDefault(type, List.of())) {
      members.put(member.name(), zero(member.type()));
    }
    return new Symbolic(members);
  }

  /** One run of a function. */
  private final class Call {
    private int at;
    private Map<String, Symbolic> variables = new LinkedHashMap<>();

    /** The names that inner blocks have declared again, with their outer values. */
    private final List<Map.Entry<String, Symbolic>> hidden = new ArrayList<>();

    /** 1 where the branches that lead here are taken. */
    private Symbolic reached = functions.number(1);

    /** Each return so far, with where it is reached. */
    private final List<Map.Entry<Symbolic, Symbolic>> returns = new ArrayList<>();

    Call(int at) {
      this.at = at;
    }

    Symbolic invoke(String name, List<Symbolic> arguments) {
      GlslDefinitions.Signature function = glsl.functions.get(name);
      if (function == null) {
        return builtIn(name, arguments.toArray(new Symbolic[0]));
      }
      if (function.body() < 0) {
        return functions.node(name, zero(function.type()).width(), arguments);
      }
      Call inner = new Call(function.body());
      for (int i = 0; i < arguments.size(); i++) {
        inner.variables.put(function.parameters().get(i).name(), arguments.get(i));
      }
      String outerLabel = graph.label;
      graph.label = name;
      inner.statement();
      Symbolic result = inner.returns.get(inner.returns.size() - 1).getValue();
      for (int i = inner.returns.size() - 2; i >= 0; i--) {
        result =
            functions.choose(
                inner.returns.get(i).getKey(), inner.returns.get(i).getValue(), result);
      }
      graph.label = outerLabel;
      return result;
    }

    /** True if every path through it returns. */
    private boolean statement() {
      int end = glsl.after(at);
      Set<String> outside = Set.copyOf(variables.keySet());
      int hiddenOutside = hidden.size();
      boolean hasReturned = false;
      if (accept("{")) {
        while (!hasReturned && !accept("}")) {
          hasReturned = statement();
        }
      } else if (accept("if")) {
        Symbolic test = primary();
        int other = glsl.after(at);
        hasReturned = branch(test, this::statement, () -> other < end && runFrom(other + 1));
      } else if (accept("for")) {
        int body = glsl.afterBrackets(at++);
        statement();
        loop(at, body, 0);
      } else {
        return simpleStatement();
      }
      while (hidden.size() > hiddenOutside) {
        Map.Entry<String, Symbolic> outer = hidden.remove(hidden.size() - 1);
        variables.put(outer.getKey(), outer.getValue());
      }
      variables.keySet().retainAll(outside);
      at = end;
      return hasReturned;
    }

    private boolean runFrom(int place) {
      at = place;
      return statement();
    }

    /** Unrolls until the test is false whatever the inputs. */
    private void loop(int head, int body, int turns) {
      at = head;
      Symbolic test = expression();
      int step = at + 1;
      if (turns > MAX_TURNS) {
        throw refusal("a loop with no constant bound");
      }
      branch(
          test,
          () -> {
            boolean hasReturned = runFrom(body);
            at = step;
            assignment();
            loop(head, body, turns + 1);
            return hasReturned;
          },
          () -> false);
    }

    /** Runs each side that may be taken, and mixes the variables that they leave. */
    private boolean branch(Symbolic test, BooleanSupplier ifTrue, BooleanSupplier ifFalse) {
      if (test.component(0).isConstant()) {
        return (test.component(0).is(0) ? ifFalse : ifTrue).getAsBoolean();
      }
      Symbolic outer = reached;
      Map<String, Symbolic> before = new LinkedHashMap<>(variables);
      reached = builtIn("&&", outer, test);
      boolean trueReturns = ifTrue.getAsBoolean();
      Map<String, Symbolic> whenTrue = variables;
      variables = before;
      reached = builtIn("&&", outer, builtIn("!", test));
      boolean falseReturns = ifFalse.getAsBoolean();
      reached = outer;
      if (!trueReturns) {
        variables.replaceAll(
            (name, whenFalse) -> {
              Symbolic other = whenTrue.getOrDefault(name, whenFalse);
              return falseReturns ? other : functions.choose(test, other, whenFalse);
            });
      }
      return trueReturns && falseReturns;
    }

    private boolean simpleStatement() {
      accept("const");
      boolean isReturn = accept("return");
      if (isReturn) {
        returns.add(Map.entry(reached, expression()));
      } else if (WIDTHS.containsKey(peek()) || glsl.structs.containsKey(peek())) {
        String type = next();
        do {
          String name = next();
          Symbolic outer = variables.put(name, accept("=") ? expression() : zero(type));
          if (outer != null) {
            hidden.add(Map.entry(name, outer));
          }
        } while (accept(","));
      } else {
        assignment();
      }
      expect(";");
      return isReturn;
    }

    private void assignment() {
      String name = next();
      Symbolic whole = known(variables.get(name), name);
      Symbolic old = whole;
      List<String> path = new ArrayList<>();
      while (accept(".")) {
        path.add(peek());
        old = old.get(next());
      }
      String operator = next();
      if (!ASSIGNMENTS.contains(operator)) {
        throw refusal(operator);
      }
      Symbolic right = operator.endsWith("=") ? expression() : number("1");
      Symbolic value = operator.equals("=") ? right : builtIn(operator.substring(0, 1), old, right);
      variables.put(name, whole.with(path, value));
    }

    private Symbolic expression() {
      Symbolic first = binary(0);
      if (!accept("?")) {
        return first;
      }
      Symbolic ifTrue = expression();
      expect(":");
      return functions.choose(first, ifTrue, expression());
    }

    private Symbolic binary(int rank) {
      if (rank == RANKS.size()) {
        return unary();
      }
      Symbolic left = binary(rank + 1);
      while (RANKS.get(rank).contains(" " + peek() + " ")) {
        left = builtIn(next(), left, binary(rank + 1));
      }
      return left;
    }

    private Symbolic unary() {
      if (accept("-")) {
        return builtIn("*", unary(), number("-1"));
      }
      if (accept("!")) {
        return builtIn("!", unary());
      }
      Symbolic value = primary();
      while (accept(".")) {
        value = value.get(next());
      }
      return value;
    }

    private Symbolic primary() {
      String token = next();
      if (token.equals("(")) {
        Symbolic inner = expression();
        expect(")");
        return inner;
      }
      if (Character.isDigit(token.charAt(0)) || token.startsWith(".")) {
        return number(token);
      }
      if (token.equals("true") || token.equals("false")) {
        return flag(token.equals("true"));
      }
      if (!accept("(")) {
        return variable(token);
      }
      List<Symbolic> arguments = new ArrayList<>();
      while (!accept(")")) {
        arguments.add(expression());
        accept(",");
      }
      return invoke(token, arguments);
    }

    private Symbolic variable(String name) {
      Symbolic value = variables.getOrDefault(name, globals.get(name));
      return value != null ? value : new Call(known(glsl.constants.get(name), name)).expression();
    }

    private Symbolic number(String token) {
      if (token.endsWith("u") || token.startsWith("0x")) {
        throw refusal("a uint");
      }
      boolean isInt = !token.contains(".") && !token.contains("e");
      return new Symbolic(List.of(graph.constant(Double.parseDouble(token))), isInt);
    }

    private Symbolic builtIn(String name, Symbolic... arguments) {
      return known(arguments.length == 0 ? null : functions.apply(name, List.of(arguments)), name);
    }

    private String peek() {
      return glsl.tokens.get(at);
    }

    private String next() {
      return glsl.tokens.get(at++);
    }

    private boolean accept(String token) {
      boolean isNext = peek().equals(token);
      at += isNext ? 1 : 0;
      return isNext;
    }

    private void expect(String token) {
      if (!accept(token)) {
        throw refusal("expected " + token);
      }
    }

    private <T> T known(@Nullable T found, String what) {
      if (found == null) {
        throw refusal(what);
      }
      return found;
    }

    /** Only the project's own shaders are compiled, so this is for the developer who edited one. */
    private IllegalArgumentException refusal(String reason) {
      String near = String.join(" ", glsl.tokens.subList(Math.max(at - 15, 0), at));
      return new IllegalArgumentException(
          "Outside the GLSL that becomes nodes: " + reason + ", in " + graph.label + ": " + near);
    }
  }
}
