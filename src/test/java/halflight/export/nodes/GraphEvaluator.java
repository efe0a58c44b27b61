package halflight.export.nodes;

import static halflight.shading.reference.GlslBuiltins.cross;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.reflect;
import static halflight.shading.reference.MathGlsl.unit;

import halflight.json.Json;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;

/** Computes a group as Blender would. A number is a vector that has it three times. */
public final class GraphEvaluator {
  private final Map<String, Object> library;
  private final BiFunction<String, List<Vec3>, List<Vec3>> called;

  /** {@code called} gives the outputs of any node that is neither maths nor in the library. */
  public GraphEvaluator(
      Map<String, Object> library, BiFunction<String, List<Vec3>, List<Vec3>> called) {
    this.library = library;
    this.called = called;
  }

  public Map<String, Vec3> outputs(Object group, Map<String, Vec3> inputs) {
    Map<String, Object> graph = Json.object(group, "");
    List<List<Vec3>> made = new ArrayList<>();
    for (Object each : Json.list(graph.get("nodes"), "")) {
      List<Object> node = Json.list(each, "");
      List<Vec3> operands = node.stream().skip(2).map(item -> operand(item, inputs, made)).toList();
      made.add(node((String) node.get(0), operands));
    }
    Map<String, Vec3> outputs = new LinkedHashMap<>();
    Json.object(graph.get("outputs"), "")
        .forEach(
            (name, item) -> outputs.put(name, operand(Json.list(item, "").get(0), inputs, made)));
    return outputs;
  }

  /** Of a number, or of a list of three. */
  public static Vec3 vector(Object json) {
    return json instanceof List<?> xyz
        ? new Vec3(vector(xyz.get(0)).x(), vector(xyz.get(1)).x(), vector(xyz.get(2)).x())
        : Vec3.ONE.times(((Number) json).doubleValue());
  }

  private static Vec3 operand(Object item, Map<String, Vec3> inputs, List<List<Vec3>> made) {
    if (item instanceof List<?> link && link.size() == 2) {
      return made.get(((Number) link.get(0)).intValue()).get(((Number) link.get(1)).intValue());
    }
    return item instanceof String name
        ? Objects.requireNonNull(inputs.get(name), name)
        : vector(item);
  }

  private List<Vec3> node(String operation, List<Vec3> in) {
    if (library.get(operation) instanceof Map<?, ?> function) {
      Map<String, Vec3> arguments = new HashMap<>();
      for (Object name : (List<?>) function.get("parameters")) {
        arguments.put((String) name, in.get(arguments.size()));
      }
      return List.copyOf(outputs(function, arguments).values());
    }
    String name = operation.replace("vector ", "");
    return switch (name) {
      case "separate" ->
          List.of(vector(in.get(0).x()), vector(in.get(0).y()), vector(in.get(0).z()));
      case "combine" -> List.of(new Vec3(in.get(0).x(), in.get(1).x(), in.get(2).x()));
      case "DOT_PRODUCT" -> List.of(vector(dot(in.get(0), in.get(1))));
      case "CROSS_PRODUCT" -> List.of(cross(in.get(0), in.get(1)));
      case "NORMALIZE" -> List.of(unit(in.get(0)));
      case "REFLECT" -> List.of(reflect(in.get(0), unit(in.get(1))));
      default ->
          Character.isUpperCase(name.charAt(0))
              ? List.of(
                  new Vec3(
                      math(name, in, Vec3::x), math(name, in, Vec3::y), math(name, in, Vec3::z)))
              : called.apply(name, in);
    };
  }

  private static double math(String name, List<Vec3> in, ToDoubleFunction<Vec3> component) {
    return MathOperations.apply(name, in.stream().mapToDouble(component).toArray());
  }
}
