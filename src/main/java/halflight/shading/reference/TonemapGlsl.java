package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.clamp01;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.splat;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.pow;

import halflight.look.Display;
import halflight.look.param.Values;

/** The twin of {@code lib/tonemap.glsl}. */
public final class TonemapGlsl {
  private TonemapGlsl() {}

  public static Vec3 neutralTone(Vec3 color) {
    double least = min(color.x(), min(color.y(), color.z()));
    Vec3 lowered = color.minus(least < 0.08 ? least - 6.25 * least * least : 0.04);
    double peak = largest(lowered);
    if (peak <= 0.76) {
      return lowered;
    }
    double fitted = 1 - 0.0576 / (peak - 0.52);
    return mix(splat(fitted), lowered.times(fitted / peak), 1 / (0.15 * (peak - fitted) + 1));
  }

  public static Vec3 agxTone(Vec3 color) {
    Vec3 inset =
        vec3(0.842479, 0.042328, 0.042376)
            .times(color.x())
            .plus(vec3(0.078434, 0.878469, 0.078434).times(color.y()))
            .plus(vec3(0.079224, 0.079166, 0.879143).times(color.z()));
    Vec3 stops = inset.map(c -> clamp01((Math.log(max(c, 1e-10)) / Math.log(2) + 12.47393) / 16.5));
    Vec3 y =
        stops.map(
            x ->
                (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x
                    - 0.00232);
    Vec3 outset =
        vec3(1.196879, -0.052897, -0.052972)
            .times(y.x())
            .plus(vec3(-0.098021, 1.151903, -0.098043).times(y.y()))
            .plus(vec3(-0.099030, -0.098961, 1.151074).times(y.z()));
    return outset.map(c -> pow(max(c, 1e-10), 2.2));
  }

  public static Vec3 toneMapped(Vec3 light, Values p) {
    Vec3 color = light.map(c -> max(c, 0)).times(pow(2, p.get(Display.EXPOSURE)));
    if (p.is(Display.TONE_MAP, "neutral")) {
      color = neutralTone(color);
    } else if (p.is(Display.TONE_MAP, "agx")) {
      color = agxTone(color);
    }
    return color.map(c -> min(c, 1));
  }
}
