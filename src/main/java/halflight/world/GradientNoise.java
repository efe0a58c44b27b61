package halflight.world;

/** Perlin's noise, about −1 to 1, with hashed gradients. */
final class GradientNoise {
  private static final int STEP_X = 0x8da6b343;
  private static final int STEP_Y = 0xd8163841;
  private static final int STEP_Z = 0xcb1ab31f;

  private static final int MOST_OCTAVES = 5;

  private final int seed;

  /**
   * For each octave, the cell of the lattice that it last visited and the gradients at its corners.
   * The next point is mostly in the same cell.
   */
  private final int[] lastCells = new int[MOST_OCTAVES];

  private final double[] gradients = new double[24 * MOST_OCTAVES];

  GradientNoise(Dice dice) {
    seed = dice.next();
    for (int octave = 0; octave < MOST_OCTAVES; octave++) {
      enter(octave, 0);
    }
  }

  /** 0 up to {@code start} and 1 from {@code end}, which may be the smaller, and smooth between. */
  static double ease(double start, double end, double x) {
    double t = (x - start) / (end - start);
    return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
  }

  /**
   * Up to five octaves from {@code frequency} up, each {@code gain} times as strong as the last.
   */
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
      sum += weight * at(i, 0.5 * px + 0.37, 0.5 * py + 0.61, 0.5 * pz + 0.19);
      weight *= gain;
    }
    return sum;
  }

  /** Along a line. */
  double at(double x) {
    return at(0, x, 0.37, 0.61);
  }

  private double at(int octave, double x, double y, double z) {
    int floorX = (int) Math.floor(x);
    int floorY = (int) Math.floor(y);
    int floorZ = (int) Math.floor(z);
    int cell = seed + floorX * STEP_X + floorY * STEP_Y + floorZ * STEP_Z;
    if (cell != lastCells[octave]) {
      enter(octave, cell);
    }
    return inCell(gradients, 24 * octave, x - floorX, y - floorY, z - floorZ);
  }

  /** A corner's gradient is three signed bytes of its hash. */
  private void enter(int octave, int cell) {
    lastCells[octave] = cell;
    for (int corner = 0, at = 24 * octave; corner < 8; corner++, at += 3) {
      int h =
          Dice.hash(
              cell + (corner & 1) * STEP_X + (corner >> 1 & 1) * STEP_Y + (corner >> 2) * STEP_Z);
      gradients[at] = h >> 24;
      gradients[at + 1] = (h << 8) >> 24;
      gradients[at + 2] = (h << 16) >> 24;
    }
  }

  /** Blends the eight corners whose gradients start at {@code g[at]}. */
  private static double inCell(double[] g, int at, double x, double y, double z) {
    double u = x - 1;
    double v = y - 1;
    double w = z - 1;
    double along = fade(x);
    double a = g[at] * x + g[at + 1] * y + g[at + 2] * z;
    double b = g[at + 6] * x + g[at + 7] * v + g[at + 8] * z;
    double c = g[at + 12] * x + g[at + 13] * y + g[at + 14] * w;
    double d = g[at + 18] * x + g[at + 19] * v + g[at + 20] * w;
    a += (g[at + 3] * u + g[at + 4] * y + g[at + 5] * z - a) * along;
    b += (g[at + 9] * u + g[at + 10] * v + g[at + 11] * z - b) * along;
    c += (g[at + 15] * u + g[at + 16] * y + g[at + 17] * w - c) * along;
    d += (g[at + 21] * u + g[at + 22] * v + g[at + 23] * w - d) * along;
    double near = a + (b - a) * fade(y);
    double far = c + (d - c) * fade(y);
    return (near + (far - near) * fade(z)) / 80;
  }

  private static double fade(double t) {
    return t * t * (3 - 2 * t);
  }
}
