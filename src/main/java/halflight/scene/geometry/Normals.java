package halflight.scene.geometry;

/** Normals for triangles that come without. Each face counts by its angle at the vertex. */
public final class Normals {
  /** Faces further apart than this are the two sides of a sheet, whose normals would cancel. */
  public static final double BACK_TO_BACK = -0.95;

  /**
   * The search for a fan stops after this many, so that the tip of a faceted cone takes linear
   * time.
   */
  private static final int MAX_FANS = 32;

  /**
   * A fan is the corners at one point that share a normal.
   *
   * @param numbers for each corner of each triangle, its fan
   * @param normals a unit xyz for each fan, and then room to spare
   */
  public record Fans(int[] numbers, float[] normals) {}

  private final double creaseCosine;
  private final int[] points;

  /** For each point its last fan, and for each fan the one before it there; each plus one. */
  private final int[] lastFan;

  private final int[] previousFan;
  private final int[] fanGroups;
  private final float[] sums;
  private int fanCount;

  /** Pages of memory that no fan reaches are never touched, and cost nothing. */
  private Normals(float[] positions, int corners, double creaseCosine) {
    this.creaseCosine = creaseCosine;
    Weld weld = Weld.of(positions);
    points = weld.points();
    lastFan = new int[weld.count()];
    previousFan = new int[corners];
    fanGroups = new int[corners];
    sums = new float[corners * 3];
  }

  /** A unit normal for each vertex, the same for vertices that stand at the same place. */
  public static float[] smooth(float[] positions, int[] indices) {
    Fans fans = ofCorners(positions, indices, new int[indices.length / 3], BACK_TO_BACK);
    float[] normals = new float[positions.length];
    for (int corner = 0; corner < indices.length; corner++) {
      Vectors.add(normals, indices[corner] * 3, fans.normals, fans.numbers[corner] * 3, 3, 1);
    }
    return Vectors.normalizeAll(normals, normals.length / 3);
  }

  /**
   * A unit normal for each corner of each triangle, shared by the faces that meet there smoothly.
   *
   * @param groups for each triangle; only faces of one group are smoothed together
   * @param creaseCosine faces whose normals have a smaller dot product meet at a hard edge
   */
  public static Fans ofCorners(
      float[] positions, int[] indices, int[] groups, double creaseCosine) {
    Normals made = new Normals(positions, indices.length, creaseCosine);
    int[] numbers = new int[indices.length];
    for (int at = 0; at < indices.length; at += 3) {
      made.addFace(positions, indices, at, groups[at / 3], numbers);
    }
    return new Fans(numbers, Vectors.normalizeAll(made.sums, made.fanCount));
  }

  /** Writes the fans of a triangle's corners. It is in locals, as it is much of a large load. */
  private void addFace(float[] p, int[] indices, int at, int group, int[] numbers) {
    int a = 3 * indices[at];
    int b = 3 * indices[at + 1];
    int c = 3 * indices[at + 2];
    double ux = p[b] - p[a];
    double uy = p[b + 1] - p[a + 1];
    double uz = p[b + 2] - p[a + 2];
    double vx = p[c] - p[a];
    double vy = p[c + 1] - p[a + 1];
    double vz = p[c + 2] - p[a + 2];
    double x = uy * vz - uz * vy;
    double y = uz * vx - ux * vz;
    double z = ux * vy - uy * vx;
    double twiceArea = Math.sqrt(x * x + y * y + z * z);
    // A face with no area has a normal of zero, so it joins any fan and adds nothing.
    double scale = twiceArea > 0 ? 1 / twiceArea : 0;
    x *= scale;
    y *= scale;
    z *= scale;
    double uDotV = ux * vx + uy * vy + uz * vz;
    double first = angle(twiceArea, uDotV);
    double second = angle(twiceArea, ux * ux + uy * uy + uz * uz - uDotV);
    float[] all = sums;
    for (int i = 0; i < 3; i++) {
      int point = points[indices[at + i]];
      int fan = lastFan[point] - 1;
      for (int tries = 1; fan >= 0; tries++) {
        double sumX = all[3 * fan];
        double sumY = all[3 * fan + 1];
        double sumZ = all[3 * fan + 2];
        double least = creaseCosine * Math.sqrt(sumX * sumX + sumY * sumY + sumZ * sumZ);
        boolean isCreased = scale > 0 && sumX * x + sumY * y + sumZ * z < least;
        if (fanGroups[fan] == group && !isCreased) {
          break;
        }
        fan = tries < MAX_FANS ? previousFan[fan] - 1 : -1;
      }
      fan = fan < 0 ? newFan(point, group) : fan;
      double weight = i == 0 ? first : i == 1 ? second : Math.PI - first - second;
      all[3 * fan] += (float) (weight * x);
      all[3 * fan + 1] += (float) (weight * y);
      all[3 * fan + 2] += (float) (weight * z);
      numbers[at + i] = fan;
    }
  }

  private int newFan(int point, int group) {
    fanGroups[fanCount] = group;
    previousFan[fanCount] = lastFan[point];
    lastFan[point] = ++fanCount;
    return fanCount - 1;
  }

  /**
   * {@code Math.atan2} for a sine that is not negative, which is slow in a script. This is within
   * 2e-8; the polynomial is Hastings's.
   */
  static double angle(double sine, double cosine) {
    double run = Math.abs(cosine);
    double t = sine > run ? run / sine : sine > 0 ? sine / run : 0;
    double s = t * t;
    double high =
        0.1065626393
            + s * (-0.0752896400 + s * (0.0429096138 + s * (-0.0161657367 + s * 0.0028662257)));
    double arc =
        t * (1 + s * (-0.3333314528 + s * (0.1999355085 + s * (-0.1420889944 + s * high))));
    double acute = sine > run ? Math.PI / 2 - arc : arc;
    return cosine < 0 ? Math.PI - acute : acute;
  }
}
