package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.TonemapGlsl.toneMapped;
import static java.lang.Math.abs;

import halflight.look.Camera;
import halflight.look.Look;
import java.util.Optional;
import java.util.function.Function;

/** One pixel of a square picture, in rows from the top. */
record Pixel(SphereScene scene, int x, int y, int side) {
  /** Below this N·V the samples of one pixel fall on facets that differ enough to matter. */
  private static final double GRAZING = 0.3;

  /** The twin of {@code pass/opaque.frag}. */
  Fragment opaque() {
    return on(Ball.MODEL, hit -> new Vec4(scene.shaded(hit.surface(), hit.point()), 1));
  }

  /** Runs a shader, which gives light and opacity, for the samples that the ball covers. */
  Fragment on(Ball ball, Function<Hit, Vec4> shader) {
    Vec3 middle = direction(0, 0);
    // A GPU takes derivatives within 2×2 quads of pixels.
    Vec3 besideInX = direction(x % 2 == 0 ? 1 : -1, 0);
    Vec3 besideInY = direction(0, y % 2 == 0 ? 1 : -1);
    Function<Vec3, Vec4> shown =
        facet -> {
          Vec4 shaded = shader.apply(new Hit(scene, ball, facet, middle, besideInX, besideInY));
          return new Vec4(toneMapped(shaded.xyz(), scene.look().get(Look.DISPLAY)), shaded.w());
        };
    Optional<Vec4> shared =
        ball.point(scene.eye(), middle)
            .filter(point -> abs(dot(unit(point), middle)) > GRAZING)
            .map(shown);
    return new Fragment(
        Fragment.SAMPLES.stream()
            .map(sample -> ball.point(scene.eye(), direction(sample.x(), sample.y())))
            .map(
                facet ->
                    facet
                        .map(point -> shared.orElseGet(() -> shown.apply(point)))
                        .orElse(Vec4.ZERO))
            .toList());
  }

  /** The ray through a point this many pixels right of and below the centre. */
  Vec3 direction(double right, double down) {
    Camera camera = scene.camera();
    Vec2 screen = screen(right, down);
    Vec3 across =
        Vec3.of(camera.right).times(screen.x()).plus(Vec3.of(camera.up).times(screen.y()));
    return unit(across.times(camera.halfSide).minus(Vec3.of(camera.back)));
  }

  /** The same point, from −1 to 1 with y up. */
  Vec2 screen(double right, double down) {
    return new Vec2(2 * (x + 0.5 + right) / side - 1, 1 - 2 * (y + 0.5 + down) / side);
  }

  /** Its width in radians, in the middle of the picture. */
  double angle() {
    return 2 * scene.camera().halfSide / side;
  }
}
