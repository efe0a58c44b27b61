package halflight.io.scan;

import halflight.scene.Geometry;
import halflight.scene.Material;
import halflight.scene.NamedMaterial;
import halflight.scene.Node;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.Texture;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The scene of a file that holds one mesh: a node, and white materials that show from both sides.
 */
final class ScanScene {
  private ScanScene() {}

  /** {@code maps} has those of each material. Positions are relative to {@code origin}. */
  static Scene of(
      List<Primitive> primitives,
      List<Map<String, Texture>> maps,
      double[] origin,
      List<String> warnings) {
    List<NamedMaterial> materials = new ArrayList<>();
    for (Map<String, Texture> own : maps) {
      Material white =
          new Material(
              new float[] {1, 1, 1, 1},
              /* metallic= */ 0,
              /* roughness= */ 0.5f,
              /* normalScale= */ 1,
              /* alphaCutoff= */ 0,
              /* doubleSided= */ true,
              new HashMap<>(own));
      materials.add(new NamedMaterial("", white));
    }
    Node node =
        new Node("", Node.NONE, Transform.translation(origin), new Geometry("", primitives));
    return new Scene(List.of(node), materials, List.of(), List.of(), warnings, new HashMap<>());
  }
}
