package halflight.export.nodes;

import java.util.List;

/** One output of a node. {@link NodeGraph} makes each once, so equal sockets are one object. */
final class Socket {
  static final String CONSTANT = "constant";
  static final String INPUT = "input";

  /**
   * @param id its place in the graph, which is after all that it reads
   * @param operation as {@code exports/blender/nodes.py} knows it
   * @param label an input's name, or else the GLSL function that first asked for the node
   * @param stage the latest stage of the inputs that it depends on
   */
  record Source(int id, String operation, String label, List<Socket> inputs, int stage) {}

  final Source source;
  final int output;
  final boolean isVector;

  /** A constant's one or three numbers; empty for any other socket. */
  final double[] value;

  Socket(Source source, int output, boolean isVector, double... value) {
    this.source = source;
    this.output = output;
    this.isVector = isVector;
    this.value = value;
  }

  boolean isConstant() {
    return value.length > 0;
  }

  boolean is(double number) {
    return value.length == 1 && value[0] == number;
  }

  String key() {
    return source.id + ":" + output;
  }
}
