package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.MathGlsl.unit;
import static java.lang.Math.max;
import static java.lang.Math.min;

/**
 * A sphere as one pixel sees it: the twin of how the passes fill a Surface.
 *
 * <p>{@code facet} is where a sample hits the sphere. A GPU shades at the pixel's centre, on the
 * plane of the sample's triangle, even if the centre is outside the silhouette.
 */
record Hit(Pixel pixel, Ball ball, Vec3 facet) {
  /** The bake averages over a cone of rays, which finds this share of a sphere's diameter. */
  private static final double BAKED_SHARE = 0.9;

  /** In the world. */
  Vec3 point() {
    return point(0, 0);
  }

  Surface bareSurface() {
    return bareSurface(point());
  }

  /**
   * The Surface after the technique's own surface function, with the variance of its normal over
   * the pixel.
   */
  Surface surface() {
    Surface s = surface(point());
    Vec3 turnX = surface(besideInX()).glossN.minus(s.glossN);
    Vec3 turnY = surface(besideInY()).glossN.minus(s.glossN);
    s.normalVariance = min(0.15 * (dot(turnX, turnX) + dot(turnY, turnY)), 0.04);
    return s;
  }

  private Surface surface(Vec3 point) {
    return pixel.scene().applyTechnique(bareSurface(point), point);
  }

  private Surface bareSurface(Vec3 point) {
    Surface s = pixel.scene().placedSurface();
    s.facing = ball.isNearSide() ? 1 : -1;
    s.V = unit(pixel.scene().eye().minus(point));
    s.N = unit(point).times(s.facing);
    s.glossN = s.N;
    s.thicknessMm = BAKED_SHARE * 2 * Ball.MODEL_RADIUS * s.mmPerUnit;
    s.pixelSize = max(length(besideInX().minus(point())), length(besideInY().minus(point())));
    return s;
  }

  /** A GPU takes derivatives within 2×2 quads of pixels. */
  private Vec3 besideInX() {
    return point(pixel.x() % 2 == 0 ? 1 : -1, 0);
  }

  private Vec3 besideInY() {
    return point(0, pixel.y() % 2 == 0 ? 1 : -1);
  }

  private Vec3 point(double right, double down) {
    Vec3 eye = pixel.scene().eye();
    Vec3 direction = pixel.direction(right, down);
    return eye.plus(direction.times(dot(facet.minus(eye), facet) / dot(direction, facet)));
  }
}
