package halflight.scene.geometry;

/**
 * Arithmetic on xyz triples that lie in flat arrays, each given by the offset of its x.
 *
 * <p>JOML works only on objects. With new ones, the normals of three million triangles took 215 ms
 * under TeaVM in Node.js 20, against 50. Reused ones are as fast, but need these same methods to
 * load and store them, and add 0.3 KB gzipped to the viewer's script.
 */
public final class Vectors {
  private Vectors() {}

  public static double dot(float[] a, int i, float[] b, int j) {
    return (double) a[i] * b[j] + (double) a[i + 1] * b[j + 1] + (double) a[i + 2] * b[j + 2];
  }

  /** Adds {@code weight} times the {@code count} values at {@code from} to those at {@code to}. */
  public static void add(float[] sums, int to, float[] values, int from, int count, double weight) {
    for (int i = 0; i < count; i++) {
      sums[to + i] += (float) (values[from + i] * weight);
    }
  }

  /** Scales a vector to unit length, unless it is zero, and returns the length that it had. */
  public static double normalize(float[] vectors, int at) {
    double x = vectors[at];
    double y = vectors[at + 1];
    double z = vectors[at + 2];
    double length = Math.sqrt(x * x + y * y + z * z);
    if (length > 0) {
      vectors[at] = (float) (x / length);
      vectors[at + 1] = (float) (y / length);
      vectors[at + 2] = (float) (z / length);
    }
    return length;
  }

  /** Scales the first {@code count} normals to unit length; one with no direction points up. */
  public static float[] normalizeAll(float[] normals, int count) {
    for (int at = 0; at < 3 * count; at += 3) {
      if (normalize(normals, at) == 0) {
        normals[at + 1] = 1;
      }
    }
    return normals;
  }

  /** Writes the cross product of b − a and c − a, three points of {@code p}, to {@code out}. */
  public static void cross(float[] p, int a, int b, int c, float[] out, int at) {
    double ux = p[b] - p[a];
    double uy = p[b + 1] - p[a + 1];
    double uz = p[b + 2] - p[a + 2];
    double vx = p[c] - p[a];
    double vy = p[c + 1] - p[a + 1];
    double vz = p[c + 2] - p[a + 2];
    out[at] = (float) (uy * vz - uz * vy);
    out[at + 1] = (float) (uz * vx - ux * vz);
    out[at + 2] = (float) (ux * vy - uy * vx);
  }
}
