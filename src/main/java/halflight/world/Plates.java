package halflight.world;

import static halflight.world.GradientNoise.ease;

import org.joml.Vector3d;

/** Tectonic plates: the regions nearest to random points, each drifting its own way. */
final class Plates {
  /** At the point last visited: 1 well inside a continental plate, and −1 inside an oceanic one. */
  double crust;

  /** Up to about 1 on an edge where plates collide, and down to −1 where they part. */
  double collision;

  /** About the distance to the nearest edge, in radians. */
  double inside;

  private final int count;
  private final Vector3d[] centres;
  private final double[] crusts;

  /** How fast each pair closes. */
  private final double[] closing;

  private final double[] cosines;

  /** The plates within a range's width of the point last visited, and how near each is. */
  private final int[] near;

  private final double[] nearness;

  Plates(Dice dice, int count) {
    this.count = count;
    centres = new Vector3d[count];
    crusts = new double[count];
    closing = new double[count * count];
    cosines = new double[count];
    near = new int[count];
    nearness = new double[count];
    Vector3d[] drifts = new Vector3d[count];
    for (int i = 0; i < count; i++) {
      centres[i] = apart(dice, i);
      drifts[i] = dice.direction();
      crusts[i] = (i % 2 == 0 ? 1 : -1) * dice.between(0.5, 1);
      for (int j = 0; j < i; j++) {
        double dx = centres[j].x - centres[i].x;
        double dy = centres[j].y - centres[i].y;
        double dz = centres[j].z - centres[i].z;
        double perLength = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz);
        double speed = perLength * (dot(drifts[i], dx, dy, dz) - dot(drifts[j], dx, dy, dz));
        // Most edges collide, so that every continent has a range.
        closing[i * count + j] = 1.5 * ease(-1.1, 0.2, speed) - 0.5;
      }
    }
  }

  /** Sets the three fields for a point of the unit sphere. Ranges reach {@code width} each way. */
  void visit(double x, double y, double z, double width) {
    int own = 0;
    for (int i = 0; i < count; i++) {
      cosines[i] = dot(centres[i], x, y, z);
      own = cosines[i] > cosines[own] ? i : own;
    }
    // Centres are about 3.6 / √count apart. Their true distance would jump at each edge.
    double scale = Math.sqrt(count) / 3.6;
    double crustSum = 0;
    double weights = 0;
    double least = 1;
    int found = 0;
    for (int i = 0; i < count; i++) {
      double depth = (cosines[own] - cosines[i]) * scale;
      least = i != own && depth < least ? depth : least;
      if (depth < 0.4) {
        double weight = ease(0.4, 0, depth);
        crustSum += weight * crusts[i];
        weights += weight;
      }
      if (depth < width) {
        near[found] = i;
        nearness[found++] = ease(width, 0, depth);
      }
    }
    inside = least;
    crust = crustSum / weights;
    collision = collisionAmong(found);
  }

  private double collisionAmong(int found) {
    double sum = 0;
    double weights = 0;
    for (int i = 1; i < found; i++) {
      for (int j = 0; j < i; j++) {
        double weight = nearness[i] * nearness[j];
        sum += weight * closing[near[i] * count + near[j]];
        weights += weight;
      }
    }
    return sum / Math.max(weights, 1);
  }

  /** The best of a few tries at a centre far from those before it, so that no plate is a sliver. */
  private Vector3d apart(Dice dice, int placed) {
    Vector3d best = dice.direction();
    for (int tries = 0; tries < 2; tries++) {
      Vector3d other = dice.direction();
      best = nearest(other, placed) < nearest(best, placed) ? other : best;
    }
    return best;
  }

  private double nearest(Vector3d point, int placed) {
    double cosine = -1;
    for (int i = 0; i < placed; i++) {
      cosine = Math.max(cosine, dot(centres[i], point.x, point.y, point.z));
    }
    return cosine;
  }

  /** JOML's may be a fused multiply-add, which rounds differently. */
  static double dot(Vector3d a, double x, double y, double z) {
    return a.x * x + a.y * y + a.z * z;
  }
}
