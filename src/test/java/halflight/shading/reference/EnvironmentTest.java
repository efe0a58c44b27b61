package halflight.shading.reference;

import static halflight.shading.reference.EnvironmentGlsl.environmentDiffuse;
import static halflight.shading.reference.EnvironmentGlsl.environmentRadiance;
import static halflight.shading.reference.EnvironmentGlsl.hazed;
import static halflight.shading.reference.FalloffGlsl.distanceFalloff;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.directions;
import static halflight.shading.reference.Laws.integral;
import static halflight.shading.reference.Laws.toward;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.MathGlsl.unit;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Environment;
import halflight.look.param.Values;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class EnvironmentTest {
  private static final String DOME =
      "'zenith': '#8090c0', 'horizon': '#c0b0a0', 'ground': '#403830'";
  private static final String BLACK = "'zenith': '#000', 'horizon': '#000', 'ground': '#000'";
  private static final Vec3 TO_SUN = unit(vec3(0.5, 0.25, -1));

  /** Each formula is a fit, so each has its own tolerance, as a share of its brightest side. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "0.05 | " + DOME + ", 'type': 'studio', 'softbox': 0, 'strips': 0",
        "0.05 | " + BLACK + ", 'type': 'studio', 'softbox': 6, 'strips': 0, 'rotation': 70",
        "0.05 | " + BLACK + ", 'type': 'studio', 'softbox': 0, 'strips': 4, 'rotation': -30",
        "0.1 | " + BLACK + ", 'type': 'sky', 'sunGlow': 1, 'sunGlowPower': 4",
        "0.1 | " + BLACK + ", 'type': 'sky', 'sunGlow': 1, 'sunGlowPower': 60"
      })
  void itsDiffuseLightIsTheIntegralOfItsRadiance(double tolerance, String members) {
    Values p = values(Environment.PARAMS, members);
    List<Vec3> sky = directions(8000);
    double[] radiance =
        sky.stream().mapToDouble(d -> environmentRadiance(d, 0, TO_SUN, Vec3.ONE, p).z()).toArray();
    double brightest = 0;
    double worst = 0;
    for (Vec3 N : directions(60)) {
      double lambert =
          4
              * IntStream.range(0, sky.size())
                  .mapToDouble(i -> radiance[i] * max(dot(N, sky.get(i)), 0))
                  .average()
                  .orElseThrow();
      brightest = max(brightest, lambert);
      worst = max(worst, abs(lambert - environmentDiffuse(N, TO_SUN, Vec3.ONE, p).z()));
    }
    assertRising(worst / brightest, tolerance);
  }

  @ParameterizedTest
  @ValueSource(strings = {"studio", "sky"})
  void blurKeepsItsEnergy(String type) {
    Values p = values(Environment.PARAMS, BLACK + ", 'type': '" + type + "'");
    DoubleUnaryOperator energy =
        alpha -> integral(d -> environmentRadiance(d, alpha, TO_SUN, Vec3.ONE, p).z());
    assertEquals(1, energy.applyAsDouble(0.15) / energy.applyAsDouble(0), 0.05);
  }

  @Test
  void hazeLeavesWhatIsNearAndHidesWhatIsFar() {
    Values p = values(Environment.PARAMS, DOME + ", 'type': 'sky', 'haze': 0.5");
    Vec3 red = vec3(1, 0, 0);
    assertNear(red, hazed(red, toward(0), 0, TO_SUN, Vec3.ONE, p), Laws.EXACT);
    Vec3 air = hazed(Vec3.ZERO, toward(0), 1000, TO_SUN, Vec3.ONE, p);
    assertNear(air, hazed(red, toward(0), 1000, TO_SUN, Vec3.ONE, p), Laws.EXACT);
    assertRising(0.1, air.z());
  }

  @Test
  void aLampFadesSmoothlyFromOneAtItselfToNothingAtItsRange() {
    assertEquals(1, distanceFalloff(0, 5), 0);
    assertRisingWith(separation -> distanceFalloff(separation, 5), 5, 4, 2, 1, 0);
    assertEquals(0, distanceFalloff(4.99, 5), 1e-6);
    assertEquals(0, distanceFalloff(9, 5), 0);
    assertEquals(4, distanceFalloff(20, 1e6) / distanceFalloff(40, 1e6), 0.01);
  }
}
