package halflight.studio.state.edit;

import static halflight.shading.reference.GlslBuiltins.length;

import halflight.json.Json;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * What the element tells of the model on screen.
 *
 * @param size its bounding box, in the file's units
 */
public record Loaded(int triangles, Vec3 size, List<Object> parts, List<Object> warnings) {
  public static final Loaded NOTHING = new Loaded(0, Vec3.ONE, List.of(), List.of());

  public static Loaded of(Object json) {
    return new Loaded(
        (int) Json.number(Trees.get(json, List.of("triangles")), "triangles"),
        Trees.vector(json, "size"),
        list(json, "parts"),
        list(json, "warnings"));
  }

  /**
   * Whether this may be another export of the same model: about as large, and with some of its
   * parts. A name is no proof, since download sites call every model {@code scene.gltf}.
   */
  public boolean resembles(Loaded other) {
    List<Object> shared = new ArrayList<>(parts);
    shared.retainAll(other.parts);
    Vec3 change = size.minus(other.size);
    return !shared.isEmpty() && length(change) < 0.3 * length(size);
  }

  private static List<Object> list(Object json, String key) {
    return Json.list(Trees.get(json, List.of(key)), key);
  }
}
