package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.step;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.raise;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.NoiseGlsl.cellValue;
import static java.lang.Math.exp;
import static java.lang.Math.min;

/** The twin of {@code lib/stars.glsl}. */
public final class StarsGlsl {
  private StarsGlsl() {}

  public static Vec3 starlight(Vec3 direction, double pixelAngle) {
    Vec3 cell = direction.times(160).map(Math::floor);
    double cellRandom = cellValue(cell);
    if (cellRandom < 0.7) {
      return splat(0);
    }
    Vec3 place = vec3(61, 173, 419).times(cellRandom).map(GlslBuiltins::fract);
    Vec3 star = unit(cell.plus(0.25).plus(place.times(0.5)));
    Vec3 inCell = star.times(160).minus(cell).minus(0.5).map(Math::abs);
    double width = min(0.7 * pixelAngle, 0.0005);
    double spot = exp(-square(length(direction.minus(star)) / width)) * step(largest(inCell), 0.32);
    double brightness = 0.03 + raise((cellRandom - 0.7) / 0.3, 14);
    return mix(vec3(1, 0.8, 0.62), vec3(0.7, 0.82, 1), place.x()).times(spot * brightness);
  }
}
