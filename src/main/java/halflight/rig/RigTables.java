package halflight.rig;

import halflight.scene.Affine;
import org.joml.Quaterniond;

/** A rig as the tables that {@code host/skinning.vert} reads, in texels of four floats. */
public final class RigTables {
  /** Three rows of its matrix, then its turn from the file's own pose. */
  private static final int TEXELS_A_JOINT = 4;

  private final Rig rig;

  /** By joint: what undoes its rotation in the file's own pose. */
  private final Quaterniond[] unturns;

  private final Quaterniond turn = new Quaterniond();

  public RigTables(Rig rig) {
    this.rig = rig;
    Affine[] own = new RigPose(rig).matrices;
    unturns = new Quaterniond[own.length];
    for (int i = 0; i < own.length; i++) {
      unturns[i] = own[i].rotation(new Quaterniond()).conjugate();
    }
  }

  /** The joints, then a texel for each morph's weight. */
  public int poseTexels() {
    return TEXELS_A_JOINT * unturns.length + rig.morphs().size();
  }

  public void writePose(RigPose pose, float[] out) {
    int at = 0;
    for (int joint = 0; joint < unturns.length; joint++) {
      double[] m = pose.matrices[joint].m;
      for (int i = 0; i < 12; i++) {
        out[at++] = (float) m[(i >> 2) + 4 * (i & 3)];
      }
      if (pose.moves(joint)) {
        pose.matrices[joint].rotation(turn).mul(unturns[joint]);
      } else {
        turn.identity();
      }
      out[at++] = (float) turn.x;
      out[at++] = (float) turn.y;
      out[at++] = (float) turn.z;
      out[at++] = (float) turn.w;
    }
    for (double weight : pose.weights) {
      out[at] = (float) weight;
      at += 4;
    }
  }

  /** A texel for each influence, then two for each offset. */
  public int listTexels() {
    return rig.vertices().joints().length + 2 * rig.vertices().morphs().length;
  }

  /** Each entry names the texel of the pose that it reads. */
  public void writeLists(float[] out) {
    RigVertices vertices = rig.vertices();
    int at = 0;
    for (int i = 0; i < vertices.joints().length; i++, at += 4) {
      out[at] = vertices.weights()[i];
      out[at + 3] = TEXELS_A_JOINT * vertices.joints()[i];
    }
    for (int i = 0; i < vertices.morphs().length; i++, at += 8) {
      for (int axis = 0; axis < 3; axis++) {
        out[at + axis] = vertices.offsets()[RigVertices.OFFSET_STRIDE * i + axis];
        out[at + 4 + axis] = vertices.offsets()[RigVertices.OFFSET_STRIDE * i + 3 + axis];
      }
      out[at + 3] = TEXELS_A_JOINT * unturns.length + vertices.morphs()[i];
    }
  }

  /**
   * For each vertex: the first texel of its influences and their end, then the same of its offsets.
   */
  public int[] ranges() {
    RigVertices vertices = rig.vertices();
    int[] ranges = new int[4 * vertices.count()];
    int firstOffset = vertices.joints().length;
    for (int vertex = 0; vertex < vertices.count(); vertex++) {
      ranges[4 * vertex] = vertices.influenceStarts()[vertex];
      ranges[4 * vertex + 1] = vertices.influenceStarts()[vertex + 1];
      ranges[4 * vertex + 2] = firstOffset + 2 * vertices.offsetStarts()[vertex];
      ranges[4 * vertex + 3] = firstOffset + 2 * vertices.offsetStarts()[vertex + 1];
    }
    return ranges;
  }
}
