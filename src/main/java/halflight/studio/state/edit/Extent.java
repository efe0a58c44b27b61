package halflight.studio.state.edit;

import halflight.shading.reference.GlslBuiltins;
import halflight.shading.reference.Vec3;

/** A box in model space, where the box of the file's own pose has a diagonal of 2. */
public record Extent(Vec3 center, Vec3 size) {
  /** Of the file's own pose, from its size in any unit. */
  public static Extent ofOwnPose(Vec3 size) {
    return new Extent(Vec3.ZERO, size.times(2 / GlslBuiltins.length(size)));
  }

  /** From its centre to one of its eight corners. */
  Vec3 toCorner(int index) {
    return size.times(new Vec3(0.5 - (index & 1), 0.5 - ((index >> 1) & 1), 0.5 - (index >> 2)));
  }
}
