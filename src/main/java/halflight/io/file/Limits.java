package halflight.io.file;

import halflight.json.BadInputException;

/** The sizes past which a load is refused. */
public final class Limits {
  private static final int TRIANGLES = 10_000_000;

  private Limits() {}

  public static void checkBytes(double bytes) {
    check(bytes > 500 << 20, "the files come to more than the limit of 500 MB");
  }

  /** For what compressed geometry or images become. */
  public static void checkUnpacked(double bytes) {
    check(bytes > 1 << 30, "it unpacks to more than the limit of 1 GB");
  }

  /** For what is unpacked piece by piece, and so costs time but no memory. */
  public static void checkStreamed(double bytes) {
    check(bytes > 4.0 * (1 << 30), "it unpacks to more than the limit of 4 GB");
  }

  public static void checkTriangles(double triangles) {
    check(triangles > TRIANGLES, "it has more than the limit of 10 million triangles");
  }

  public static void checkVertices(int vertices) {
    check(vertices > TRIANGLES * 3, "it has more than the limit of 30 million vertices");
  }

  public static void checkJoints(int joints) {
    check(joints > 1_000_000, "it has more than the limit of a million joints");
  }

  public static void checkInfluences(int influences) {
    check(influences > 16_000_000, "it has more than the limit of 16 million joint weights");
  }

  /** Takes the vertices of all morph targets, and how many of those move. */
  public static void checkMorphs(double vertices, int moved) {
    check(
        vertices > 200_000_000,
        "its morph targets have more than the limit of 200 million vertices");
    check(moved > 8_000_000, "its morph targets move more than the limit of 8 million vertices");
  }

  public static void checkNodeDepth(int depth) {
    check(depth > 1000, "its nodes are nested deeper than the limit of 1,000");
  }

  public static void checkImageSide(double pixels, String image) {
    check(pixels > 16384, image + " is larger than the limit of 16,384 pixels a side");
  }

  private static void check(boolean exceeded, String refusal) {
    if (exceeded) {
      throw new BadInputException(refusal);
    }
  }
}
