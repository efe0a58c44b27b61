package halflight.build.generate;

import static halflight.build.generate.Curves.mix;

import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Perlin's gradient noise in 3D, and random directions. Each seed gives a different field. */
public final class Noise {
  private Noise() {}

  /** Smooth, mostly within ±0.6, with features about 1 / frequency across. */
  public static double at(Vector3dc p, double frequency, int seed) {
    // The offset keeps the lattice points of different seeds, where the noise is 0, apart.
    double x = p.x() * frequency + 0.37 * seed;
    double y = p.y() * frequency + 0.61 * seed;
    double z = p.z() * frequency + 0.83 * seed;
    int i = (int) Math.floor(x);
    int j = (int) Math.floor(y);
    int k = (int) Math.floor(z);
    int cell = hash(i, j, k, seed);
    x -= i;
    y -= j;
    z -= k;
    return mix(face(cell, x, y, z), face(cell + hash(0, 0, 1, 0), x, y, z - 1), fade(z));
  }

  /** Octaves of noise, each twice as fine as the last and {@code gain} times as strong. */
  public static double fractal(Vector3dc p, double frequency, int octaves, double gain, int seed) {
    double sum = 0;
    double strength = 1;
    for (int octave = 0; octave < octaves; octave++) {
      sum += strength * at(p, frequency * (1 << octave), seed + octave);
      strength *= gain;
    }
    return sum;
  }

  public static Vector3d vector(Vector3dc p, double frequency, int seed) {
    return new Vector3d(
        at(p, frequency, seed), at(p, frequency, seed + 1), at(p, frequency, seed + 2));
  }

  /** Any direction, all equally likely. */
  public static Vector3d direction(Random random) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .normalize();
  }

  private static double face(int cell, double x, double y, double z) {
    int right = hash(1, 0, 0, 0);
    int above = cell + hash(0, 1, 0, 0);
    return mix(
        mix(slope(cell, x, y, z), slope(cell + right, x - 1, y, z), fade(x)),
        mix(slope(above, x, y - 1, z), slope(above + right, x - 1, y - 1, z), fade(x)),
        fade(y));
  }

  private static double slope(int corner, double x, double y, double z) {
    int bits = (corner ^ (corner >>> 15)) * 0x2c1b3c6d;
    bits = (bits ^ (bits >>> 13)) * 0x297a2d39;
    return (x * (byte) (bits >> 8) + y * (byte) (bits >> 16) + z * (byte) (bits >> 24)) / 100;
  }

  /**
   * Linear in the coordinates, so a neighbour's hash costs one addition. {@link #slope} mixes the
   * bits.
   */
  private static int hash(int i, int j, int k, int seed) {
    return i * 0x1b873593 + j * 0x3c6ef373 + k * 0x5bd1e995 + seed * 0x68e31da5;
  }

  private static double fade(double t) {
    return t * t * t * (t * (6 * t - 15) + 10);
  }
}
