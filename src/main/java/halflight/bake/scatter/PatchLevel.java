package halflight.bake.scatter;

import halflight.scene.geometry.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The surface as patches of one size. A patch is all that lies in one cell and faces most along one
 * of six directions, so the two sides of a thin wall stay apart.
 */
final class PatchLevel {
  /** How far a patch's value reaches, in its level's cells. */
  private static final double REACH = 1.5;

  private static final int MOST_INTERPOLATED = 11;

  /** Its centre and normal are the means of the points that fell on it, whose count is its area. */
  static final class Patch {
    final float[] center = new float[3];
    final float[] normal = new float[3];
    int points;

    /** Those on a part that scatters, and the medium of the first of them. */
    int bodyPoints;

    Medium medium;

    /** Those whose ray hit the inside of a solid. */
    int buriedPoints;

    /** Its own number, and that of the patch which holds it, at each coarser level. */
    int[] numbers = new int[0];

    private int facing;
    private int nextInCell;

    private Patch(Medium medium) {
      this.medium = medium;
    }
  }

  final List<Patch> patches = new ArrayList<>();

  /** What {@link #gather} found. */
  int[] found = new int[64];

  double[] weights = new double[64];

  private final Lattice lattice;
  private final int level;

  /** For each cell, its last patch plus one. */
  private final int[] lists;

  /** The cells that {@link #gather} searches. */
  private final int[] first = new int[3];

  private final int[] last = new int[3];

  /** Each level's cells are twice as wide as the last's, from the lattice's own at 0. */
  PatchLevel(Lattice lattice, int level) {
    this.lattice = lattice;
    this.level = level;
    lists = new int[lattice.nodeCount()];
  }

  /** The patch that a point lies on; −1 for a sliver that no point was added to. */
  int find(Body.Point point) {
    int facing = facingOf(point.normal);
    int link = lists[cellOf(point.position)];
    while (link > 0 && patches.get(link - 1).facing != facing) {
      link = patches.get(link - 1).nextInCell;
    }
    return link - 1;
  }

  /** Adds a point to its patch, which it may begin, and returns that. */
  int add(Body.Point point, Medium medium) {
    int index = find(point);
    if (index < 0) {
      index = patches.size();
      Patch begun = new Patch(medium);
      int cell = cellOf(point.position);
      begun.facing = facingOf(point.normal);
      begun.nextInCell = lists[cell];
      lists[cell] = index + 1;
      patches.add(begun);
    }
    Patch patch = patches.get(index);
    patch.points++;
    patch.medium = patch.bodyPoints == 0 ? medium : patch.medium;
    patch.bodyPoints += medium.isOpaque() ? 0 : 1;
    for (int i = 0; i < 3; i++) {
      patch.center[i] += (point.position[i] - patch.center[i]) / patch.points;
      patch.normal[i] += (point.normal[i] - patch.normal[i]) / patch.points;
    }
    return index;
  }

  /**
   * Finds the scattering patches that reach a position, with a weight for each. Returns how many.
   */
  int gather(float[] position) {
    int side = 1 << level;
    for (int axis = 0; axis < 3; axis++) {
      double middle = lattice.coordinate(position[axis], axis);
      first[axis] = (int) Math.max(0, middle - REACH * side) >> level;
      last[axis] = (int) Math.min(lattice.counts()[axis] - 1, middle + REACH * side) >> level;
    }
    int count = 0;
    for (int z = first[2]; z <= last[2]; z++) {
      for (int y = first[1]; y <= last[1]; y++) {
        for (int x = first[0]; x <= last[0]; x++) {
          for (int link = lists[lattice.node(x, y, z)];
              link > 0;
              link = patches.get(link - 1).nextInCell) {
            count = weigh(link - 1, position, count);
          }
        }
      }
    }
    return count;
  }

  /** The same, less those that face away from a normal, with weights that sum to 1. */
  int interpolate(float[] position, float[] normal) {
    int count = gather(position);
    for (int i = 0; i < count; i++) {
      double agreement = Math.max(0, 0.2 + Vectors.dot(patches.get(found[i]).normal, 0, normal, 0));
      weights[i] *= agreement * agreement;
    }
    keepLargest(weights, count, MOST_INTERPOLATED);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      found[kept] = found[i];
      weights[kept] = weights[i];
      kept += weights[i] > 0 ? 1 : 0;
    }
    return kept;
  }

  /**
   * Leaves at most {@code most} weights, and scales them to a sum of 1. All lose the largest that
   * is left out, so that none jumps as it comes or goes.
   */
  static void keepLargest(double[] weights, int count, int most) {
    double[] largest = new double[most + 1];
    for (int i = 0; i < count; i++) {
      for (int place = most; place >= 0 && weights[i] > largest[place]; place--) {
        largest[Math.min(place + 1, most)] = largest[place];
        largest[place] = weights[i];
      }
    }
    double sum = Double.MIN_NORMAL;
    for (int i = 0; i < count; i++) {
      weights[i] =
          Math.max(0, weights[i] - 0.999 * largest[most]) * (weights[i] < largest[most] ? 0 : 1);
      sum += weights[i];
    }
    for (int i = 0; i < count; i++) {
      weights[i] /= sum;
    }
  }

  private int weigh(int index, float[] position, int count) {
    Patch patch = patches.get(index);
    double scale = lattice.resolution() / (REACH * (1 << level));
    double nearness = 1;
    for (int axis = 0; axis < 3; axis++) {
      double gap = (patch.center[axis] - position[axis]) * scale;
      nearness -= gap * gap;
    }
    if (nearness <= 0 || patch.bodyPoints == 0) {
      return count;
    }
    if (count == found.length) {
      found = Arrays.copyOf(found, 2 * count);
      weights = Arrays.copyOf(weights, 2 * count);
    }
    // A surface inside another solid is dark, and must not darken what is seen beside it.
    double exposed = 1.01 - (double) patch.buriedPoints / patch.points;
    found[count] = index;
    weights[count] = nearness * nearness * patch.bodyPoints * exposed;
    return count + 1;
  }

  private int cellOf(float[] position) {
    return lattice.node(
        (int) lattice.coordinate(position[0], 0) >> level,
        (int) lattice.coordinate(position[1], 1) >> level,
        (int) lattice.coordinate(position[2], 2) >> level);
  }

  private static int facingOf(float[] normal) {
    int axis = Math.abs(normal[0]) > Math.abs(normal[1]) ? 0 : 1;
    axis = Math.abs(normal[2]) > Math.abs(normal[axis]) ? 2 : axis;
    return 2 * axis + (normal[axis] < 0 ? 1 : 0);
  }
}
