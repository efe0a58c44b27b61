package halflight.export.mesh;

/** Equirectangular UVs, which lay a map where the planet's shader finds it by direction. */
final class GlobeUvs {
  /** The sine of the angle from the axis within which a vertex has no longitude of its own. */
  private static final double POLE = 1e-5;

  private GlobeUvs() {}

  /**
   * The u and v of each corner of the triangle that starts at {@code indices[first]}. Across the
   * date line u goes on past 1, so the map must repeat.
   */
  static float[] ofTriangle(float[] positions, int[] indices, int first) {
    float[] uvs = new float[6];
    int pole = -1;
    float east = 0;
    for (int corner = 0; corner < 3; corner++) {
      int at = 3 * indices[first + corner];
      double x = positions[at];
      double y = positions[at + 1];
      double z = positions[at + 2];
      double ring = Math.sqrt(x * x + z * z);
      uvs[2 * corner] = (float) (0.5 + Math.atan2(x, z) / (2 * Math.PI));
      uvs[2 * corner + 1] = (float) (Math.atan2(ring, y) / Math.PI);
      if (ring <= POLE * Math.abs(y)) {
        pole = corner;
      } else {
        east = Math.max(east, uvs[2 * corner]);
      }
    }
    for (int u = 0; u < uvs.length; u += 2) {
      uvs[u] += east - uvs[u] > 0.5 ? 1 : 0;
    }
    if (pole >= 0) {
      uvs[2 * pole] = (uvs[2 * ((pole + 1) % 3)] + uvs[2 * ((pole + 2) % 3)]) / 2;
    }
    return uvs;
  }
}
