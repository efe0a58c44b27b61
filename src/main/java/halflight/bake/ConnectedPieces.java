package halflight.bake;

/**
 * A model's connected components. Rays decide which side of each is the outside, and whether it is
 * a solid (perhaps with holes) or a sheet.
 */
final class ConnectedPieces {
  /** A piece is flipped only if its back sees this much more sky than its front, from 0 to 1. */
  private static final double TRUST_IN_WINDING = 0.85;

  /** A solid stops at least this share of the rays cast into it. A hemisphere stops half. */
  private static final double SOLID = 0.3;

  /**
   * The weight of a hit on another piece's back face. It is below 1 because, among leaves, half of
   * all hits are on back faces. It is not counted for a sheet that has back faces on both sides.
   */
  private static final double FOREIGN_WALL = 0.4;

  /** Shared out by area, on top of the few samples that every piece gets. */
  private static final int SAMPLES = 2000;

  private final SurfaceSampler surface;
  private final int[] owners;
  private int count;

  /** The depth of each piece, or 0 for a sheet. */
  private final double[] depths;

  /** Turns the surface's normals outward. */
  ConnectedPieces(SurfaceSampler surface, int[] corners, int pointCount) {
    this.surface = surface;
    Winding winding = new Winding(corners, pointCount);
    owners = new int[corners.length];
    for (int corner = 0; corner < owners.length; corner++) {
      int first = (winding.find(corner / 3) >> 1) * 3;
      owners[corner] = first == corner ? count++ : owners[first];
    }
    int each = Math.max(2, Math.min(32, SAMPLES * 8 / count));
    orient(winding, each);
    depths = measureDepths(each);
  }

  int of(int triangle) {
    return owners[triangle * 3];
  }

  /**
   * An estimate of the thickness for rays that leave through a hole; 0 if the triangle is part of a
   * sheet.
   */
  double depth(int triangle) {
    return depths[of(triangle)];
  }

  /** Front, back and winding are all relative to each piece's first triangle. */
  private void orient(Winding winding, int each) {
    double[] samples = new double[count];
    double[] agreeing = new double[count];
    double[] openFront = new double[count];
    double[] openBack = new double[count];
    surface.scatter(
        owners,
        count,
        each,
        SAMPLES,
        done -> {},
        piece -> {
          int side = 1 - 2 * (winding.find(surface.sampled()) & 1);
          samples[piece]++;
          agreeing[piece] += side;
          openFront[piece] += surface.cast(side, 1) ? 0 : 1;
          openBack[piece] += surface.cast(-side, 1) ? 0 : 1;
        });
    for (int triangle = 0; triangle < owners.length / 3; triangle++) {
      int p = of(triangle);
      // The last terms stop a few stray sky hits from flipping a piece that is almost enclosed.
      double evidence = openBack[p] + openFront[p] + samples[p] / 20 + 1;
      boolean insideOut =
          (openBack[p] - openFront[p]) / evidence > TRUST_IN_WINDING * agreeing[p] / samples[p];
      if (insideOut != ((winding.find(triangle) & 1) == 1)) {
        surface.flip(triangle);
      }
    }
  }

  private double[] measureDepths(int each) {
    double[] samples = new double[count];
    double[] walls = new double[count];
    double[] chords = new double[count];
    Ray ray = surface.ray;
    surface.scatter(
        owners,
        count,
        each,
        SAMPLES,
        done -> {},
        piece -> {
          samples[piece]++;
          if (meetsBack(SurfaceSampler.INWARD)) {
            double chord = ray.distance;
            boolean own = of(ray.triangle) == piece;
            double wall = own ? 1 : meetsBack(SurfaceSampler.OUTWARD) ? 0 : FOREIGN_WALL;
            walls[piece] += wall;
            chords[piece] += wall * chord;
          }
        });
    for (int p = 0; p < count; p++) {
      // The threshold is higher for a piece with few samples. A sphere's diameter is 3/2 of its
      // mean chord.
      chords[p] = walls[p] > SOLID * (samples[p] + 4) ? 1.5 * chords[p] / walls[p] : 0;
    }
    return chords;
  }

  private boolean meetsBack(int side) {
    return surface.cast(side, 1) && surface.along(surface.ray.triangle) > 0;
  }
}
