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
  private final float[] face = new float[3];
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
      int a = indices[at] * 3;
      int b = indices[at + 1] * 3;
      int c = indices[at + 2] * 3;
      Vectors.cross(positions, a, b, c, made.face, 0);
      double twiceArea = Vectors.normalize(made.face, 0);
      double first = Math.atan2(twiceArea, spread(positions, a, b, c));
      double second = Math.atan2(twiceArea, spread(positions, b, c, a));
      numbers[at] = made.add(indices[at], groups[at / 3], first);
      numbers[at + 1] = made.add(indices[at + 1], groups[at / 3], second);
      numbers[at + 2] = made.add(indices[at + 2], groups[at / 3], Math.PI - first - second);
    }
    return new Fans(numbers, Vectors.normalizeAll(made.sums, made.fanCount));
  }

  /** Adds the face, which is zero if it has no area, to a fan at a vertex, and returns that fan. */
  private int add(int vertex, int group, double angle) {
    int point = points[vertex];
    int fan = lastFan[point] - 1;
    for (int tries = 1; fan >= 0 && (fanGroups[fan] != group || isCreased(fan)); tries++) {
      fan = tries < MAX_FANS ? previousFan[fan] - 1 : -1;
    }
    if (fan < 0) {
      fan = fanCount++;
      fanGroups[fan] = group;
      previousFan[fan] = lastFan[point];
      lastFan[point] = fanCount;
    }
    Vectors.add(sums, fan * 3, face, 0, 3, angle);
    return fan;
  }

  private boolean isCreased(int fan) {
    double length = Math.sqrt(Vectors.dot(sums, fan * 3, sums, fan * 3));
    double along = Vectors.dot(sums, fan * 3, face, 0);
    return along < creaseCosine * length * Vectors.dot(face, 0, face, 0);
  }

  /** The dot product of the two edges at corner {@code a}. */
  private static double spread(float[] p, int a, int b, int c) {
    double dot = 0;
    for (int i = 0; i < 3; i++) {
      dot += (p[b + i] - p[a + i]) * (p[c + i] - p[a + i]);
    }
    return dot;
  }
}
