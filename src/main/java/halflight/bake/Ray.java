package halflight.bake;

/** A ray and the last hit that was found on it. One is reused for a whole bake. */
final class Ray {
  /** Far outside any model. */
  static final double FAR = 100;

  /**
   * The offset against self-intersection: above the rounding error in a model of size 1, and below
   * any wall's thickness that matters.
   */
  static final double CLEARANCE = 1e-5;

  final float[] origin = new float[3];
  final float[] direction = new float[3];
  double distance;
  int triangle;

  /** The weights, at the hit, of the triangle's second and third corner. */
  double u;

  double v;

  /** The corner that is nearest to the hit, as a place in the mesh's indices. */
  int nearestCorner() {
    return triangle * 3 + (1 - u - v > Math.max(u, v) ? 0 : u > v ? 1 : 2);
  }
}
