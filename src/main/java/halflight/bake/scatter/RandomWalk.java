package halflight.bake.scatter;

import halflight.scene.geometry.Vectors;
import halflight.shading.reference.MediumGlsl;

/** Follows light from a point of the surface: in through the body, or out to another point. */
final class RandomWalk {
  /** Above the rounding error in a model of size 1. */
  private static final double CLEARANCE = 1e-5;

  /** Only a nearly white medium gets this far, and then mostly close under where it entered. */
  private static final int MOST_STEPS = 1000;

  /** Half of the walks that have faded to this go on with twice the weight. */
  private static final double FAINT = 0.08;

  /** Steps come from tables, since a logarithm and a sine would take longer than most steps do. */
  private static final int TABLE = 1 << 12;

  /** Where the last walk or ray ended. */
  final Body.Point end = new Body.Point();

  /** The last ray's direction. */
  final float[] direction = new float[3];

  private final Body body;
  private final TriangleGrid grid;
  private final float[] directions = new float[3 * TABLE];
  private final float[] lengths = new float[TABLE];
  private int state;

  RandomWalk(Body body) {
    this.body = body;
    grid = body.grid;
    for (int i = 0; i < TABLE; i++) {
      double height = 1 - (2 * i + 1.0) / TABLE;
      double turn = Math.PI * (3 - Math.sqrt(5)) * i;
      directions[3 * i] = (float) (Math.sqrt(1 - height * height) * Math.cos(turn));
      directions[3 * i + 1] = (float) height;
      directions[3 * i + 2] = (float) (Math.sqrt(1 - height * height) * Math.sin(turn));
      lengths[i] = (float) -Math.log((i + 0.5) / TABLE);
    }
  }

  /** Casts a ray outward by Lambert's distribution, and returns whether it hit. */
  boolean castOut(Body.Point from, int seed) {
    begin(from, seed, 1);
    float[] p = from.position;
    float[] n = from.normal;
    boolean isHit =
        grid.cross(
            p[0] + CLEARANCE * n[0],
            p[1] + CLEARANCE * n[1],
            p[2] + CLEARANCE * n[2],
            direction[0],
            direction[1],
            direction[2],
            2);
    if (isHit) {
      body.placeAtCrossing(end, false);
    }
    return isHit;
  }

  /**
   * Walks inward until the light leaves, and returns the share of it that is left. Walks of one
   * seed take the same turns, so that the three channels' noise has little colour.
   */
  double walkIn(Body.Point from, int seed, int channel) {
    Medium medium = body.mediumOf(from.triangle);
    double freePath = medium.freePath()[channel];
    double survival = 1 - MediumGlsl.absorption(medium.color()[channel]);
    boolean[] isSheet = body.mesh.isSheet();
    begin(from, seed, -1);
    double x = from.position[0] - CLEARANCE * from.normal[0];
    double y = from.position[1] - CLEARANCE * from.normal[1];
    double z = from.position[2] - CLEARANCE * from.normal[2];
    double dx = direction[0];
    double dy = direction[1];
    double dz = direction[2];
    double length = freePath * lengths[next() >>> 20];
    double weight = 1;
    int solidsEntered = 1;
    for (int step = 0; step < MOST_STEPS; step++) {
      if (grid.cross(x, y, z, dx, dy, dz, length)) {
        // A sheet stands for a body of any depth. Solids that overlap are one body.
        solidsEntered += isSheet[grid.triangle] ? 0 : grid.isLeaving ? -1 : 1;
        if (isSheet[from.triangle] ? isSheet[grid.triangle] : solidsEntered == 0) {
          body.placeAtCrossing(end, true);
          return weight;
        }
        double passed = grid.distance + CLEARANCE;
        x += passed * dx;
        y += passed * dy;
        z += passed * dz;
        length -= passed;
        continue;
      }
      x += length * dx;
      y += length * dy;
      z += length * dz;
      // Far from the surface, one jump to a ball's rim stands for all the steps within it.
      double radius = grid.clearance(x, y, z) - freePath;
      if (radius > 2 * freePath) {
        int at = 3 * (next() >>> 20);
        x += radius * directions[at];
        y += radius * directions[at + 1];
        z += radius * directions[at + 2];
        double depth = radius * medium.decay()[channel];
        weight *= 2 * depth / (Math.exp(depth) - Math.exp(-depth));
      }
      int bits = next();
      weight *= survival;
      if (weight < FAINT) {
        if ((bits & 255) >= 128 || weight < FAINT / 64 || x * x + y * y + z * z > 4) {
          return 0;
        }
        weight *= 2;
      }
      dx = directions[3 * (bits >>> 20)];
      dy = directions[3 * (bits >>> 20) + 1];
      dz = directions[3 * (bits >>> 20) + 2];
      length = freePath * lengths[(bits >>> 8) & (TABLE - 1)];
    }
    end.triangle = from.triangle;
    System.arraycopy(from.position, 0, end.position, 0, 3);
    System.arraycopy(from.normal, 0, end.normal, 0, 3);
    return weight;
  }

  /**
   * A point on a unit ball that rests on the surface lies in a direction of Lambert's distribution.
   */
  private void begin(Body.Point from, int seed, int side) {
    state = (seed + 1) * 0x9e3779b1;
    state = ((state ^ (state >>> 15)) * 0x85ebca6b) | 1;
    int at = 3 * (next() >>> 20);
    for (int axis = 0; axis < 3; axis++) {
      direction[axis] = directions[at + axis] + side * from.normal[axis];
    }
    Vectors.normalize(direction, 0);
  }

  /** Marsaglia's xorshift. TeaVM's {@code Random} takes no seed, and a bake must repeat. */
  private int next() {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state;
  }
}
