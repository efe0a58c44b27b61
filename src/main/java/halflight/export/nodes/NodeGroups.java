package halflight.export.nodes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Cuts a graph into node groups, as JSON trees. What depends only on inputs of stage 0 goes in the
 * first group, and is an output there and an input of the same name in the others. So a group that
 * is placed once for each lamp holds only what depends on the lamp.
 */
public final class NodeGroups {
  private final Inliner inliner;
  private final Map<String, Socket> shared = new LinkedHashMap<>();
  private final Map<String, Object> later = new LinkedHashMap<>();

  public NodeGroups(Inliner inliner) {
    this.inliner = inliner;
  }

  /** Adds a group whose outputs are a struct's members, and those of the structs in it. */
  public void add(String name, Symbolic outputs) {
    later.put(name, group(sockets(outputs), false));
  }

  /** All the groups by name, once the first is known. */
  public Map<String, Object> finish(String firstName, Symbolic outputs) {
    Map<String, Socket> all = sockets(outputs);
    all.putAll(shared);
    Map<String, Object> groups = new LinkedHashMap<>();
    groups.put(firstName, group(all, true));
    groups.putAll(later);
    return groups;
  }

  /**
   * A function as the group that a call of its prototype stands for, with its {@code parameters}.
   */
  public Map<String, Object> function(String name) {
    Map<String, Symbolic> parameters = inliner.parameters(name);
    Symbolic result = inliner.call(name, parameters.values().toArray(new Symbolic[0]));
    Map<String, Socket> outputs = new LinkedHashMap<>();
    outputs.put(name, inliner.functions.socket(result));
    if (result.width() == 4) {
      outputs.put("w", result.component(3));
    }
    Map<String, Object> group = group(outputs, true);
    group.put("parameters", List.copyOf(parameters.keySet()));
    return group;
  }

  private Map<String, Socket> sockets(Symbolic struct) {
    Map<String, Socket> sockets = new LinkedHashMap<>();
    struct.members.forEach(
        (name, value) ->
            sockets.putAll(
                value.members.isEmpty()
                    ? Map.of(name, inliner.functions.socket(value))
                    : sockets(value)));
    return sockets;
  }

  /**
   * {@code inputs} says by name whether each is a vector. Each of {@code nodes} is an operation, a
   * label and its operands, and comes after those that it reads. Each of {@code outputs} is an
   * operand, and whether it is a vector.
   */
  private Map<String, Object> group(Map<String, Socket> outputs, boolean isFirst) {
    Map<String, Object> inputs = new TreeMap<>();
    List<Object> nodes = new ArrayList<>();
    Map<Integer, Integer> places = new HashMap<>();
    Map<String, Object> results = new LinkedHashMap<>();
    Cut cut = new Cut(isFirst, inputs, nodes, places);
    outputs.forEach(
        (name, socket) -> results.put(name, List.of(operand(socket, cut), socket.isVector)));
    Map<String, Object> group = new LinkedHashMap<>();
    group.put("inputs", inputs);
    group.put("nodes", nodes);
    group.put("outputs", results);
    return group;
  }

  /** A group so far. {@code places} has each node's place in {@code nodes}, by its id. */
  private record Cut(
      boolean isFirst,
      Map<String, Object> inputs,
      List<Object> nodes,
      Map<Integer, Integer> places) {}

  /** A number, three numbers, an input's name, or a node's place and one of its outputs. */
  private Object operand(Socket socket, Cut cut) {
    Socket.Source source = socket.source;
    if (socket.isConstant()) {
      List<Double> numbers = Arrays.stream(socket.value).boxed().toList();
      return socket.isVector ? numbers : numbers.get(0);
    }
    boolean isInput = source.operation().equals(Socket.INPUT);
    if (isInput || (!cut.isFirst && source.stage() == 0)) {
      String name = isInput ? source.label() : source.label() + " " + socket.key();
      if (!isInput) {
        shared.put(name, socket);
      }
      cut.inputs.put(name, socket.isVector);
      return name;
    }
    if (!cut.places.containsKey(source.id())) {
      List<Object> node = new ArrayList<>(List.of(source.operation(), source.label()));
      source.inputs().forEach(input -> node.add(operand(input, cut)));
      cut.places.put(source.id(), cut.nodes.size());
      cut.nodes.add(node);
    }
    return List.of(cut.places.getOrDefault(source.id(), 0), socket.output);
  }
}
