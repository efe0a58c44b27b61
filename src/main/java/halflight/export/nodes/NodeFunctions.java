package halflight.export.nodes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** GLSL's operators and built-in functions, as nodes. */
final class NodeFunctions {
  /** Those that are one Math node for each component. */
  private static final Map<String, String> MATH =
      pairs(
          "+ ADD - SUBTRACT * MULTIPLY && MULTIPLY % MODULO < LESS_THAN pow POWER exp EXPONENT"
              + " sqrt SQRT inversesqrt INVERSE_SQRT abs ABSOLUTE sign SIGN min MINIMUM max MAXIMUM"
              + " floor FLOOR ceil CEIL fract FRACT sin SINE cos COSINE tan TANGENT asin ARCSINE"
              + " acos ARCCOSINE mix MIX clamp CLAMP");

  /** The operations that one node does for three components. */
  private static final Set<String> ON_VECTORS =
      Set.of(
          "ADD SUBTRACT MULTIPLY DIVIDE POWER ABSOLUTE MINIMUM MAXIMUM FLOOR SINE COSINE MIX"
              .split(" "));

  private final NodeGraph graph;

  NodeFunctions(NodeGraph graph) {
    this.graph = graph;
  }

  Symbolic number(double value) {
    return Symbolic.of(graph.constant(value));
  }

  /** Null if the subset has no such operator, function or constructor. */
  @Nullable Symbolic apply(String name, List<Symbolic> arguments) {
    Symbolic a = arguments.get(0);
    Symbolic b = arguments.get(Math.min(1, arguments.size() - 1));
    Symbolic one = number(1);
    String operation = MATH.get(name);
    if (operation != null) {
      return math(operation, arguments.toArray(new Symbolic[0]));
    }
    return switch (name) {
      case "vec2", "vec3", "vec4" ->
          new Symbolic(
              arguments.stream().flatMap(each -> each.components.stream()).toList(), false);
      case "float" -> new Symbolic(a.components, false);
      case "int" -> new Symbolic(math("TRUNC", a).components, true);
      case "/" -> a.isInt ? math("TRUNC", math("DIVIDE", a, b)) : math("DIVIDE", a, b);
      case "&", ">>", "<<" -> bits(name, a.component(0), b.component(0));
      case "!" -> math("SUBTRACT", one, a);
      case "||" -> choose(a, one, b.component(0).is(1) ? one : b);
      case ">" -> math("LESS_THAN", b, a);
      case ">=" -> math("SUBTRACT", one, math("LESS_THAN", a, b));
      case "<=", "step" -> math("SUBTRACT", one, math("LESS_THAN", b, a));
      case "!=" -> differ(a, b);
      case "==" -> math("SUBTRACT", one, differ(a, b));
      case "exp2" -> math("POWER", number(2), a);
      case "log2" -> math("LOGARITHM", a, number(2));
      case "log" -> math("LOGARITHM", a, number(Math.E));
      case "radians" -> math("MULTIPLY", a, number(Math.PI / 180));
      case "degrees" -> math("MULTIPLY", a, number(180 / Math.PI));
      case "atan" -> math("ARCTAN2", a, arguments.size() == 2 ? b : one);
      case "smoothstep" -> smoothstep(a, b, arguments.get(2));
      case "dot" -> dot(a, b);
      case "length" -> length(a);
      case "distance" -> length(math("SUBTRACT", a, b));
      case "normalize" ->
          a.width() == 3 ? node("vector NORMALIZE", 3, arguments) : math("DIVIDE", a, length(a));
      case "cross" -> node("vector CROSS_PRODUCT", 3, arguments);
      case "reflect" -> node("vector REFLECT", 3, arguments);
      case "refract" -> node("vector REFRACT", 3, arguments);
      default -> null;
    };
  }

  /** Both values have been computed, as a graph has no branches. */
  Symbolic choose(Symbolic test, Symbolic ifTrue, Symbolic ifFalse) {
    if (ifTrue == ifFalse) {
      return ifTrue;
    }
    if (ifTrue.members.isEmpty()) {
      return new Symbolic(math("MIX", ifFalse, ifTrue, test).components, ifTrue.isInt);
    }
    Map<String, Symbolic> members = new LinkedHashMap<>();
    ifTrue.members.forEach(
        (name, each) -> members.put(name, choose(test, each, ifFalse.get(name))));
    return new Symbolic(members);
  }

  /** A node whose first output is a number or a vector. For a width of 4, its second is the w. */
  Symbolic node(String operation, int width, List<Symbolic> arguments) {
    List<Socket> inputs = arguments.stream().map(this::socket).toList();
    Socket first = graph.node(operation, inputs, 0, width > 1);
    List<Socket> components = new ArrayList<>(graph.components(first));
    components.add(graph.node(operation, inputs, 1, false));
    return new Symbolic(components.subList(0, width), false);
  }

  /** Of a number, or of the first three components. */
  Socket socket(Symbolic value) {
    Socket z = value.width() == 2 ? graph.constant(0) : value.component(2);
    return graph.vector(List.of(value.component(0), value.component(1), z));
  }

  private Symbolic math(String operation, Symbolic... operands) {
    int width = Arrays.stream(operands).mapToInt(Symbolic::width).max().orElseThrow();
    List<Socket> results = new ArrayList<>();
    if (width >= 3 && ON_VECTORS.contains(operation)) {
      Socket[] vectors = Arrays.stream(operands).map(this::socket).toArray(Socket[]::new);
      if (!Arrays.stream(vectors).allMatch(Socket::isConstant)) {
        results.addAll(graph.components(graph.math(operation, vectors)));
      }
    }
    while (results.size() < width) {
      int index = results.size();
      results.add(
          graph.math(
              operation,
              Arrays.stream(operands).map(each -> each.component(index)).toArray(Socket[]::new)));
    }
    return new Symbolic(results, Arrays.stream(operands).allMatch(each -> each.isInt));
  }

  /** Blender's Compare takes any two numbers within 1e-5 for equal. */
  private Symbolic differ(Symbolic a, Symbolic b) {
    Symbolic gap = math("SUBTRACT", a, b);
    return math("LESS_THAN", number(0), gap.width() == 1 ? math("ABSOLUTE", gap) : length(gap));
  }

  private Symbolic smoothstep(Symbolic from, Symbolic to, Symbolic x) {
    Symbolic along = math("DIVIDE", math("SUBTRACT", x, from), math("SUBTRACT", to, from));
    Symbolic t = math("CLAMP", along, number(0), number(1));
    return math("MULTIPLY", math("MULTIPLY", t, t), math("MIX", number(3), number(1), t));
  }

  private Symbolic dot(Symbolic a, Symbolic b) {
    Symbolic sum = number(0);
    int done = 0;
    if (a.width() >= 3 && !(socket(a).isConstant() && socket(b).isConstant())) {
      boolean isZero = socket(a).is(0) || socket(b).is(0);
      sum = isZero ? sum : node("vector DOT_PRODUCT", 1, List.of(a, b));
      done = 3;
    }
    for (int i = done; i < a.width(); i++) {
      sum = math("ADD", sum, Symbolic.of(graph.math("MULTIPLY", a.component(i), b.component(i))));
    }
    return sum;
  }

  private Symbolic length(Symbolic v) {
    return math("SQRT", dot(v, v));
  }

  /** Nodes have only floats, so these are for constants, such as an unrolled loop's counter. */
  private @Nullable Symbolic bits(String operator, Socket a, Socket b) {
    if (!a.isConstant() || !b.isConstant()) {
      return null;
    }
    int x = (int) a.value[0];
    int y = (int) b.value[0];
    int result = operator.equals("&") ? x & y : operator.equals(">>") ? x >> y : x << y;
    return new Symbolic(List.of(graph.constant(result)), true);
  }

  private static Map<String, String> pairs(String words) {
    List<String> all = List.of(words.split(" "));
    Map<String, String> pairs = new LinkedHashMap<>();
    for (int i = 0; i < all.size(); i += 2) {
      pairs.put(all.get(i), all.get(i + 1));
    }
    return pairs;
  }
}
