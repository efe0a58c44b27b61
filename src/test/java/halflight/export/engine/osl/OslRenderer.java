package halflight.export.engine.osl;

import halflight.shading.reference.Vec3;
import halflight.shading.reference.Vec4;

/** What a shader may ask of Cycles about the point that it shades. All is in Blender's axes. */
public interface OslRenderer {
  /** P, N or I. N and I are on the side that is seen. */
  Vec3 global(String name);

  boolean isBackFacing();

  Vec3 transform(String from, String to, Vec3 v, boolean isPoint);

  Vec4 texture(String file, double s, double t);

  int[] resolution(String file);

  boolean hits(Vec3 start, Vec3 direction, double reach);
}
