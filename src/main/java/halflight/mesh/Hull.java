package halflight.mesh;

import java.util.Arrays;
import org.joml.Matrix4f;

/** Boxes that together hold a mesh closely, to tell what part of a picture it can cover. */
public final class Hull {
  /** A picture is cut into this many level bands. */
  public static final int BANDS = 16;

  private static final int CELLS = 16;

  /** Past this, finding the boxes would stall the page, and pixels are not what a frame costs. */
  private static final int MOST_INDICES = 1_000_000;

  /** Keeps every entry of a box in use above 0, which marks one that is not. */
  private static final float BIAS = 1000;

  /** What a float loses beside the bias, which a long lens would make whole pixels. */
  private static final float ROUNDING = 1e-4f;

  /** For each cell of a grid: how far the triangles that start there reach along −x, x, −y… */
  private final float[] boxes = new float[6 * CELLS * CELLS * CELLS];

  private boolean isKnown;

  /** Until this has run, a hull covers everything. */
  public void fit(Mesh mesh) {
    int[] indices = mesh.indices();
    float[] positions = mesh.positions();
    isKnown = indices.length <= MOST_INDICES;
    int box = 0;
    for (int i = 0; isKnown && i < indices.length; i++) {
      int vertex = 3 * indices[i];
      for (int axis = 0; axis < 3 && i % 3 == 0; axis++) {
        int cell = (int) (10 * positions[vertex + axis] + 24) & (CELLS - 1);
        box = (axis == 0 ? 0 : box * CELLS) + 6 * cell;
      }
      for (int side = 0; side < 6; side++) {
        float reach = BIAS + (side % 2 * 2 - 1) * positions[vertex + side / 2];
        boxes[box + side] = Math.max(boxes[box + side], reach);
      }
    }
  }

  /**
   * Widens the bands to hold all that is seen of the mesh, though its vertices move by up to {@code
   * swell}. A band is two numbers: how far it reaches to the left and to the right, where the
   * picture's edges are 1. An empty one has −1 for both.
   */
  public void cover(Matrix4f m, float swell, float[] bands) {
    for (int box = 0; box < boxes.length; box += 6) {
      if (isKnown && boxes[box] == 0) {
        continue;
      }
      float nearest = -reach(box, swell, -m.m03(), -m.m13(), -m.m23(), -m.m33());
      if (!isKnown || nearest <= 0) {
        Arrays.fill(bands, 1);
        return;
      }
      float farthest = reach(box, swell, m.m03(), m.m13(), m.m23(), m.m33());
      float left = reach(box, swell, -m.m00(), -m.m10(), -m.m20(), -m.m30());
      float right = reach(box, swell, m.m00(), m.m10(), m.m20(), m.m30());
      float down = reach(box, swell, -m.m01(), -m.m11(), -m.m21(), -m.m31());
      float up = reach(box, swell, m.m01(), m.m11(), m.m21(), m.m31());
      float first = (1 - projected(down, nearest, farthest)) * BANDS / 2;
      float last = (1 + projected(up, nearest, farthest)) * BANDS / 2;
      for (int band = (int) first; band < last; band++) {
        bands[2 * band] = Math.max(bands[2 * band], projected(left, nearest, farthest));
        bands[2 * band + 1] = Math.max(bands[2 * band + 1], projected(right, nearest, farthest));
      }
    }
  }

  /** The most that a row of a matrix makes of any point in a box. */
  private float reach(int box, float swell, float x, float y, float z, float offset) {
    return offset + along(box, swell, x) + along(box + 2, swell, y) + along(box + 4, swell, z);
  }

  private float along(int sides, float swell, float factor) {
    return Math.abs(factor) * (boxes[sides + (factor < 0 ? 0 : 1)] - BIAS + ROUNDING + swell);
  }

  private static float projected(float reach, float nearest, float farthest) {
    return Math.max(-1, Math.min(reach / (reach > 0 ? nearest : farthest), 1));
  }
}
