package halflight.scene;

import java.util.ArrayList;
import java.util.List;

/** Where a scene's nodes and joints are in the world. */
public final class Pose {
  private final List<Affine> worlds = new ArrayList<>();
  private final List<List<Affine>> skins = new ArrayList<>();

  /** The file's own pose. */
  public Pose(Scene scene) {
    for (Node node : scene.nodes()) {
      Affine local = node.transform().toMatrix();
      worlds.add(
          node.parent() == Node.NONE ? local : world(node.parent()).times(local, new Affine()));
    }
    for (SkinBinding skin : scene.skins()) {
      List<Affine> joints = new ArrayList<>();
      for (int joint : skin.joints()) {
        joints.add(world(joint).times(skin.inverseBindMatrices().get(joints.size()), new Affine()));
      }
      skins.add(joints);
    }
  }

  public Affine world(int node) {
    return worlds.get(node);
  }

  /** For each joint of a skin: the matrix that takes a vertex bound to it into the world. */
  public List<Affine> jointMatrices(int skin) {
    return skins.get(skin);
  }
}
