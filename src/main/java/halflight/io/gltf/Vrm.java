package halflight.io.gltf;

import halflight.io.gltf.document.GltfObject;
import halflight.scene.Node;
import java.util.ArrayList;
import java.util.List;

/** An avatar of VRM 0.x faces −Z, where glTF and VRM 1.0 have +Z for the front. */
final class Vrm {
  /** The extension of version 0.x. That of 1.0 is {@code VRMC_vrm}. */
  static final String OLD_EXTENSION = "VRM";

  private Vrm() {}

  /** Puts such a file's scene under a node that turns it round, skins and clips included. */
  static void faceForward(GltfObject file) {
    if (!file.child("extensions").has(OLD_EXTENSION) || file.list("nodes").isEmpty()) {
      return;
    }
    GltfHierarchy hierarchy = new GltfHierarchy(file);
    List<Object> nodes = new ArrayList<>(file.list("nodes"));
    List<Object> roots = new ArrayList<>();
    for (int node = 0; node < nodes.size(); node++) {
      int place = hierarchy.placeOf(node);
      if (place != Node.NONE && hierarchy.links.get(place).parent == Node.NONE) {
        roots.add((double) node);
      }
    }
    GltfObject scene = GltfObject.empty("").with("nodes", List.of((double) nodes.size()));
    GltfObject turn = GltfObject.empty("").with("rotation", List.of(0.0, 1.0, 0.0, 0.0));
    nodes.add(turn.with("children", roots).members());
    file.members().put("nodes", nodes);
    file.members().put("scenes", List.of(scene.members()));
    file.members().remove("scene");
  }
}
