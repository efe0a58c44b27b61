package halflight.bake;

/** Measures how far it is through the model, by a narrow cone of rays cast inward. */
final class Thickness {
  /** A half-angle of 27°: wide enough that rays from an ear's rim hit its sides. */
  private static final double SPREAD = 0.2;

  /**
   * An enclosed cavity up to this wide, such as a closed mouth or an eye socket, counts as solid.
   */
  private static final double POCKET = 0.3;

  /**
   * Below this share of sky a cavity counts as enclosed. One stray ray among a patch's two dozen
   * stays below it.
   */
  private static final double DARK = 0.05;

  private static final int MAX_HITS = 16;

  /** Keeps the logarithm of a sheet finite. */
  private static final double FLOOR = 0.002;

  private final SurfaceSampler surface;
  private final ConnectedPieces pieces;
  private final RadianceTransfer transfer;

  Thickness(SurfaceSampler surface, ConnectedPieces pieces, RadianceTransfer transfer) {
    this.transfer = transfer;
    this.surface = surface;
    this.pieces = pieces;
  }

  /**
   * One measurement from the surface's current sample, as a logarithm: in a plain mean, one ray
   * that runs down an ear into the skull would outweigh all the rest.
   */
  double sample() {
    double depth = pieces.depth(surface.sampled());
    return Math.log(1 + (depth == 0 ? 0 : measure(depth)) / FLOOR);
  }

  /** A mean of samples, as a share of the box's diagonal. */
  static double share(double mean) {
    return (Math.exp(mean) - 1) * FLOOR / 2;
  }

  /** Follows a ray until it has left as many solids as it has entered. */
  private double measure(double depthAtHole) {
    Ray ray = surface.ray;
    boolean hit = surface.cast(SurfaceSampler.INWARD, SPREAD);
    int inside = 1;
    double exit = 0;
    for (int hits = 0; hit && hits < MAX_HITS; hits++) {
      if (pieces.depth(ray.triangle) > 0) {
        boolean leaving = surface.along(ray.triangle) > 0;
        inside = Math.max(0, inside + (leaving ? -1 : 1));
        exit = leaving ? ray.distance : exit;
      }
      boolean out = inside == 0 && transfer.skyAt(ray) > DARK;
      hit = !out && surface.resume(inside == 0 ? POCKET : Ray.FAR);
    }
    // Taken along the normal, so that every ray through a slab gives the same answer.
    double through = -exit * surface.along(surface.sampled());
    return inside == 0 ? through : Math.max(through, depthAtHole);
  }
}
