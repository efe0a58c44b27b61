package halflight.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What glTF calls a skin: the joints that a primitive's {@code JOINTS_n} count among.
 *
 * @param joints indices in the scene's nodes; never empty
 * @param inverseBindMatrices for each joint: from the primitive's space into the joint's
 */
public record SkinBinding(String name, int[] joints, List<Affine> inverseBindMatrices) {
  /** For each joint: the matrix that takes a vertex bound to it into the world. */
  List<Affine> jointMatrices(List<Affine> worlds) {
    List<Affine> matrices = new ArrayList<>();
    for (int joint : joints) {
      matrices.add(worlds.get(joint).times(inverseBindMatrices.get(matrices.size()), new Affine()));
    }
    return matrices;
  }

  /**
   * Null if the primitive names no joints, and so stays with its node. It is made here so that a
   * script which reads no skins holds no {@link Skinning}.
   */
  @Nullable Skinning bind(Primitive primitive, List<Affine> jointMatrices) {
    Skinning skinning = new Skinning(primitive, jointMatrices);
    return skinning.influences() > 0 ? skinning : null;
  }
}
