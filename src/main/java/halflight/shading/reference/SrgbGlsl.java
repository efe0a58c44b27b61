package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.step;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.pow;

/** The twin of {@code lib/srgb.glsl}. */
public final class SrgbGlsl {
  private SrgbGlsl() {}

  public static Vec3 encodeSrgb(Vec3 color) {
    return color.map(c -> min(12.92 * c, 1.055 * pow(max(c, 0.0031308), 1 / 2.4) - 0.055));
  }

  public static Vec3 decodeSrgb(Vec3 color) {
    return color.map(c -> mix(c / 12.92, pow((c + 0.055) / 1.055, 2.4), step(0.04045, c)));
  }
}
