package halflight.export.nodes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes nodes. It folds constants, and never makes the same node twice. */
final class NodeGraph {
  private static final String SEPARATE = "separate";

  /** The label of the nodes that are made from now on. */
  String label = "";

  private final Map<String, Socket.Source> sources = new HashMap<>();
  private final Map<String, Socket> sockets = new HashMap<>();

  Socket constant(double... value) {
    return socket(
        source(Socket.CONSTANT, Arrays.toString(value), List.of(), 0), 0, value.length > 1, value);
  }

  Socket input(String name, boolean isVector, int stage) {
    return socket(source(Socket.INPUT, name, List.of(), stage), 0, isVector);
  }

  Socket node(String operation, List<Socket> inputs, int output, boolean isVector) {
    int stage = inputs.stream().mapToInt(input -> input.source.stage()).max().orElse(0);
    return socket(source(operation, "", inputs, stage), output, isVector);
  }

  /** A Math node, or a Vector Math node if an operand is a vector. */
  Socket math(String operation, Socket... operands) {
    Socket same = shortcut(operation, operands);
    if (same != null) {
      return same;
    }
    if (Arrays.stream(operands).anyMatch(each -> each.isVector)) {
      return node("vector " + operation, List.of(operands), 0, true);
    }
    if (Arrays.stream(operands).allMatch(Socket::isConstant)) {
      double[] numbers = Arrays.stream(operands).mapToDouble(each -> each.value[0]).toArray();
      return constant(MathOperations.apply(operation, numbers));
    }
    return node(operation, List.of(operands), 0, false);
  }

  List<Socket> components(Socket vector) {
    List<Socket> components = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      components.add(
          !vector.isVector
              ? vector
              : vector.isConstant()
                  ? constant(vector.value[i])
                  : node(SEPARATE, List.of(vector), i, false));
    }
    return components;
  }

  /** Three of the same are that one number, which a vector's socket takes as it is. */
  Socket vector(List<Socket> components) {
    Socket x = components.get(0);
    if (components.stream().allMatch(each -> each == x)) {
      return x;
    }
    if (components.stream().allMatch(Socket::isConstant)) {
      return constant(components.stream().mapToDouble(each -> each.value[0]).toArray());
    }
    if (x.source.operation().equals(SEPARATE)
        && components.equals(components(x.source.inputs().get(0)))) {
      return x.source.inputs().get(0);
    }
    return node("combine", components, 0, true);
  }

  /** The operand that the result equals; null if there is none. */
  private static @Nullable Socket shortcut(String operation, Socket[] operands) {
    Socket a = operands[0];
    Socket b = operands[Math.min(1, operands.length - 1)];
    return switch (operation) {
      case "ADD" -> a.is(0) ? b : b.is(0) ? a : null;
      case "SUBTRACT" -> b.is(0) ? a : null;
      case "MULTIPLY" -> a.is(0) || b.is(1) ? a : b.is(0) || a.is(1) ? b : null;
      case "DIVIDE" -> a.is(0) || b.is(1) ? a : null;
      case "MIX" -> a == b || operands[2].is(0) ? a : operands[2].is(1) ? b : null;
      default -> null;
    };
  }

  private Socket.Source source(String operation, String name, List<Socket> inputs, int stage) {
    StringBuilder key = new StringBuilder(operation).append(' ').append(name);
    inputs.forEach(input -> key.append(' ').append(input.key()));
    int id = sources.size();
    return sources.computeIfAbsent(
        key.toString(),
        unused -> new Socket.Source(id, operation, name.isEmpty() ? label : name, inputs, stage));
  }

  private Socket socket(Socket.Source source, int output, boolean isVector, double... value) {
    Socket made = new Socket(source, output, isVector, value);
    return sockets.computeIfAbsent(made.key(), unused -> made);
  }
}
