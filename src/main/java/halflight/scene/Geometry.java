package halflight.scene;

import java.util.List;

/** What glTF calls a mesh. Several nodes may share one. */
public record Geometry(String name, List<Primitive> primitives) {
  public static final Geometry EMPTY = new Geometry("", List.of());
}
