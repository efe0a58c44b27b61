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
 * plane of the sample's triangle, even if the centre is outside the silhouette. The three rays go
 * through that centre, and through those of its neighbours in x and y.
 */
record Hit(SphereScene scene, Ball ball, Vec3 facet, Vec3 ray, Vec3 rayInX, Vec3 rayInY) {
  /** The bake averages over a cone of rays, which finds this share of a sphere's diameter. */
  private static final double BAKED_SHARE = 0.9;

  /** In the world. */
  Vec3 point() {
    return point(ray);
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
    Vec3 turnX = surface(point(rayInX)).glossN.minus(s.glossN);
    Vec3 turnY = surface(point(rayInY)).glossN.minus(s.glossN);
    s.normalVariance = min(0.15 * (dot(turnX, turnX) + dot(turnY, turnY)), 0.04);
    return s;
  }

  private Surface surface(Vec3 point) {
    return scene.applyTechnique(bareSurface(point), point);
  }

  private Surface bareSurface(Vec3 point) {
    Surface s = scene.placedSurface();
    s.facing = ball.isNearSide() ? 1 : -1;
    s.V = unit(scene.eye().minus(point));
    s.N = unit(point).times(s.facing);
    s.glossN = s.N;
    s.thicknessMm = BAKED_SHARE * 2 * Ball.MODEL_RADIUS * s.mmPerUnit;
    s.pixelSize = max(length(point(rayInX).minus(point())), length(point(rayInY).minus(point())));
    return s;
  }

  private Vec3 point(Vec3 direction) {
    Vec3 eye = scene.eye();
    return eye.plus(direction.times(dot(facet.minus(eye), facet) / dot(direction, facet)));
  }
}
