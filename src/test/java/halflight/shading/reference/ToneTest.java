package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.directions;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.SrgbGlsl.decodeSrgb;
import static halflight.shading.reference.SrgbGlsl.encodeSrgb;
import static halflight.shading.reference.TonemapGlsl.agxTone;
import static halflight.shading.reference.TonemapGlsl.neutralTone;
import static halflight.shading.reference.TonemapGlsl.toneMapped;
import static java.lang.Math.pow;

import halflight.look.Display;
import halflight.look.param.Values;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ToneTest {
  private static final List<Vec3> COLORS =
      directions(300).stream().map(d -> d.map(Math::abs)).toList();

  /** The first promise of Khronos' specification. 0.04 is a dielectric's own reflection. */
  @Test
  void neutralShowsABaseColourUnderWhiteLightAsItIs() {
    for (Vec3 color : COLORS) {
      Vec3 base = color.times(0.72).plus(0.04);
      assertNear(base, neutralTone(base.plus(0.04)), Laws.EXACT);
    }
  }

  @Test
  void neutralFollowsTheFormulasOfItsSpecification() {
    double f90 = 0.04;
    double start = 0.8 - f90;
    for (int i = 0; i < COLORS.size(); i++) {
      Vec3 color = COLORS.get(i).times(0.05 * i);
      double x = -largest(color.negated());
      Vec3 offset = color.minus(x <= 2 * f90 ? x - x * x / (4 * f90) : f90);
      double p = largest(offset);
      double pn = 1 - square(1 - start) / (p + 1 - 2 * start);
      double g = 1 / (0.15 * (p - pn) + 1);
      assertNear(
          p <= start ? offset : offset.times(g * pn / p).plus(pn * (1 - g)),
          neutralTone(color),
          Laws.EXACT);
    }
  }

  /** AgX puts middle grey at half the display's signal, and spans from -10 stops to +6.5. */
  @Test
  void agxHasItsMiddleGreyAndItsRange() {
    assertNear(splat(pow(0.5, 2.2)), agxTone(splat(0.18)), 0.005);
    assertNear(Vec3.ZERO, agxTone(splat(0.18 * pow(2, -10))), 1e-4);
    assertNear(Vec3.ONE, agxTone(splat(0.18 * pow(2, 6.5))), 0.01);
  }

  @ParameterizedTest
  @ValueSource(strings = {"neutral", "agx"})
  void brighterStaysBrighterAndTendsToWhite(String toneMap) {
    Values p = values(Display.PARAMS, "'toneMap': '" + toneMap + "'");
    assertRisingWith(
        stops -> toneMapped(splat(pow(2, stops)), p).y(),
        IntStream.range(-32, 14).mapToDouble(i -> i / 4.0).toArray());
    assertNear(Vec3.ONE, toneMapped(vec3(1e4, 1e3, 1e2), p), 0.01);
  }

  @Test
  void withNoToneMapEachStopDoublesTheLightUntilItClips() {
    Values p = values(Display.PARAMS, "'toneMap': 'none', 'exposure': 2");
    assertNear(vec3(0, 0.4, 1), toneMapped(vec3(-1, 0.1, 0.3), p), Laws.EXACT);
  }

  @Test
  void srgbHasItsKnownValuesAndGoesThereAndBack() {
    assertNear(vec3(0.00077399, 0.21404114, 1), decodeSrgb(vec3(0.01, 0.5, 1)), 1e-8);
    // The standard's two pieces meet only to about this.
    COLORS.forEach(color -> assertNear(color, encodeSrgb(decodeSrgb(color)), 1e-7));
  }
}
