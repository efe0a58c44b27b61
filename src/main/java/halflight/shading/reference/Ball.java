package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.MathGlsl.square;
import static java.lang.Math.max;
import static java.lang.Math.sqrt;

import java.util.Optional;

/**
 * One side of a sphere about the origin.
 *
 * @param scale a multiple of the model's radius
 * @param isNearSide false for the inside of its far wall
 */
record Ball(double scale, boolean isNearSide) {
  /** The built-in sphere's, since half the diagonal of a model's box is 1. */
  static final double MODEL_RADIUS = 1 / sqrt(3);

  static final Ball MODEL = new Ball(1, true);

  /** Where a ray meets it. */
  Optional<Vec3> point(Vec3 eye, Vec3 direction) {
    double toMiddle = -dot(eye, direction);
    double halfChordSquared = square(scale * MODEL_RADIUS) - dot(eye, eye) + square(toMiddle);
    double distance = toMiddle + (isNearSide ? -1 : 1) * sqrt(max(halfChordSquared, 0));
    return halfChordSquared > 0 && distance > 0
        ? Optional.of(eye.plus(direction.times(distance)))
        : Optional.empty();
  }
}
