package halflight.scene;

import java.util.List;

/**
 * What glTF calls a skin: the joints that a primitive's {@code JOINTS_n} count among.
 *
 * @param joints indices in the scene's nodes; never empty
 * @param inverseBindMatrices for each joint: from the primitive's space into the joint's
 */
public record SkinBinding(String name, int[] joints, List<Affine> inverseBindMatrices) {}
