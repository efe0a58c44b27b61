package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.raise;

/** The twin of {@code lib/glow.glsl}. */
public final class GlowGlsl {
  private GlowGlsl() {}

  public static double glowMask(Vec3 V, Vec3 L, double power) {
    return raise(clamp01(-dot(V, L)), power);
  }
}
