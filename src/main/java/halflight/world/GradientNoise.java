package halflight.world;

/** Perlin's noise, about −1 to 1, with hashed gradients. */
final class GradientNoise {
  private static final int STEP_X = 0x8da6b343;
  private static final int STEP_Y = 0xd8163841;
  private static final int STEP_Z = 0xcb1ab31f;

  private final int seed;

  GradientNoise(Dice dice) {
    seed = dice.next();
  }

  /** 0 up to {@code start} and 1 from {@code end}, which may be the smaller, and smooth between. */
  static double ease(double start, double end, double x) {
    double t = (x - start) / (end - start);
    return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
  }

  /** Octaves from {@code frequency} up, each {@code gain} times as strong as the last. */
  double fractal(double x, double y, double z, double frequency, int octaves, double gain) {
    double sum = 0;
    double weight = 1;
    double px = x * frequency;
    double py = y * frequency;
    double pz = z * frequency;
    for (int i = 0; i < octaves; i++) {
      // Twice a rotation, so that no two octaves' lattices line up.
      double turnedX = 1.6 * py + 1.2 * pz;
      double turnedY = -1.6 * px + 0.72 * py - 0.96 * pz;
      pz = -1.2 * px - 0.96 * py + 1.28 * pz;
      px = turnedX;
      py = turnedY;
      sum += weight * at(0.5 * px + 0.37, 0.5 * py + 0.61, 0.5 * pz + 0.19);
      weight *= gain;
    }
    return sum;
  }

  /** Along a line. */
  double at(double x) {
    return at(x, 0.37, 0.61);
  }

  private double at(double x, double y, double z) {
    int floorX = (int) Math.floor(x);
    int floorY = (int) Math.floor(y);
    int floorZ = (int) Math.floor(z);
    int cell = seed + floorX * STEP_X + floorY * STEP_Y + floorZ * STEP_Z;
    double near = face(cell, x - floorX, y - floorY, z - floorZ);
    double far = face(cell + STEP_Z, x - floorX, y - floorY, z - floorZ - 1);
    return (near + (far - near) * fade(z - floorZ)) / 80;
  }

  private static double face(int cell, double x, double y, double z) {
    double along = fade(x);
    double a = corner(cell, x, y, z);
    double b = corner(cell + STEP_Y, x, y - 1, z);
    double low = a + (corner(cell + STEP_X, x - 1, y, z) - a) * along;
    double high = b + (corner(cell + STEP_X + STEP_Y, x - 1, y - 1, z) - b) * along;
    return low + (high - low) * fade(y);
  }

  /** The gradient is three signed bytes of the hash. */
  private static double corner(int cell, double x, double y, double z) {
    int h = Dice.hash(cell);
    return (h >> 24) * x + ((h << 8) >> 24) * y + ((h << 16) >> 24) * z;
  }

  private static double fade(double t) {
    return t * t * (3 - 2 * t);
  }
}
