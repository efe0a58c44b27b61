package halflight.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a scene's nodes and joints are in the world. */
public final class Pose {
  private final List<Affine> worlds = new ArrayList<>();
  private final List<SkinBinding> bindings;
  private final List<List<Affine>> skins = new ArrayList<>();

  /** The file's own pose. */
  public Pose(Scene scene) {
    for (Node node : scene.nodes()) {
      Affine local = node.transform().toMatrix();
      worlds.add(
          node.parent() == Node.NONE ? local : world(node.parent()).times(local, new Affine()));
    }
    bindings = scene.skins();
    for (SkinBinding skin : bindings) {
      skins.add(skin.jointMatrices(worlds));
    }
  }

  public Affine world(int node) {
    return worlds.get(node);
  }

  /** Null if the node has no skin, or the primitive names no joints. */
  public @Nullable Skinning skinning(Node node, Primitive primitive) {
    int skin = node.skin();
    return skin == Node.NONE ? null : bindings.get(skin).bind(primitive, skins.get(skin));
  }
}
