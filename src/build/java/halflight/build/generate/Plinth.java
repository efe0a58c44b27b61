package halflight.build.generate;

import halflight.mesh.Model;
import org.joml.Vector3d;

/** A pedestal of honed, dark stone with a bevelled slab, whose top is at y = 0. */
public final class Plinth {
  private static final double HALF_WIDTH = 0.52;
  private static final double HALF_DEPTH = 0.56;

  /**
   * The outline from the foot up: how far each corner is set in from the slab's edge, and its y.
   */
  private static final double[][] PROFILE = {
    {0.09, -3},
    {0.09, -0.26},
    {0.075, -0.245},
    {0.075, -0.22},
    {0.03, -0.17},
    {0.03, -0.15},
    {0.01, -0.15},
    {0, -0.14},
    {0, -0.022},
    {0.022, 0}
  };

  private static final double CHAMFER = 0.022;
  private static final int SIDES = 8;

  private Plinth() {}

  public static Model scenery() {
    ModelBuilder model = new ModelBuilder();
    int top = PROFILE.length - 1;
    for (int side = 0; side < SIDES; side++) {
      for (int level = 0; level < top; level++) {
        facet(
            model,
            corner(side, level),
            corner(side + 1, level),
            corner(side + 1, level + 1),
            corner(side, level + 1));
      }
      facet(model, corner(side, top), corner(side + 1, top), new Vector3d());
      facet(model, corner(side + 1, 0), corner(side, 0), new Vector3d(0, PROFILE[0][1], 0));
    }
    model.endPart("Plinth", GeneratedMaterials.solid(0.14f, 0.135f, 0.13f, 0.7f));
    return model.scenery();
  }

  /** Counted from the front toward +X; each of the slab's four corners is two, for its chamfer. */
  private static Vector3d corner(int index, int level) {
    int quadrant = index % SIDES / 2;
    boolean onFrontOrBack = (index + quadrant) % 2 == 0;
    double x = HALF_WIDTH - PROFILE[level][0] - (onFrontOrBack ? CHAMFER : 0);
    double z = HALF_DEPTH - PROFILE[level][0] - (onFrontOrBack ? 0 : CHAMFER);
    return new Vector3d(quadrant < 2 ? x : -x, PROFILE[level][1], quadrant % 3 == 0 ? z : -z);
  }

  private static void facet(ModelBuilder model, Vector3d... corners) {
    Vector3d normal =
        new Vector3d(corners[1]).sub(corners[0]).cross(new Vector3d(corners[2]).sub(corners[0]));
    for (int i = 0; i < corners.length; i++) {
      int last = model.add(new Vertex(corners[i]).normal(normal));
      if (i >= 2) {
        model.triangle(last - i, last - 1, last);
      }
    }
  }
}
