package halflight.world;

import org.joml.Vector3d;

/** Seeded random numbers from 32-bit integers: JavaScript has no quick {@code long}. */
final class Dice {
  private int state;

  /**
   * Each {@code purpose} is a sequence of its own, so one feature's draws never shift another's.
   */
  Dice(double seed, String purpose) {
    state = hash(hash((int) seed) + purpose.hashCode());
  }

  /** Chris Wellons's lowbias32. */
  static int hash(int value) {
    int h = (value ^ (value >>> 16)) * 0x7feb352d;
    h = (h ^ (h >>> 15)) * 0x846ca68b;
    return h ^ (h >>> 16);
  }

  /** A hash as a number from 0 up to 1. */
  static double share(int hash) {
    return (hash >>> 8) / 16777216.0;
  }

  int next() {
    state += 0x9e3779b9;
    return hash(state);
  }

  double between(double least, double most) {
    return least + (most - least) * share(next());
  }

  /** Uniform over the sphere. */
  Vector3d direction() {
    return directionAt(between(-1, 1));
  }

  /** At any longitude, where {@code y} is the sine of the latitude. */
  Vector3d directionAt(double y) {
    while (true) {
      double x = between(-1, 1);
      double z = between(-1, 1);
      double square = x * x + z * z;
      if (square > 0.01 && square < 1) {
        double scale = Math.sqrt((1 - y * y) / square);
        return new Vector3d(x * scale, y, z * scale);
      }
    }
  }
}
