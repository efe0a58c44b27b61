package halflight.shading.reference;

import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.square;

/** The twin of {@code lib/falloff.glsl}. */
public final class FalloffGlsl {
  private FalloffGlsl() {}

  public static double distanceFalloff(double separation, double range) {
    return square(clamp01(1 - square(separation / range))) / (1 + separation * separation);
  }

  public static double coneFalloff(double offAxis, double outer, double inner) {
    return ease(outer, inner, offAxis);
  }
}
