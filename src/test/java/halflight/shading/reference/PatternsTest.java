package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.directions;
import static halflight.shading.reference.Laws.toward;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.NoiseGlsl.skewNoise;
import static halflight.shading.reference.WindGlsl.windOffset;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Wind;
import halflight.look.param.Values;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Noise and wind. */
final class PatternsTest {
  private static final List<Vec3> POINTS = directions(500).stream().map(d -> d.times(17)).toList();
  private static final Values BREEZE =
      values(Wind.PARAMS, "'strength': 1, 'azimuth': 90, 'speed': 1");

  @Test
  void noiseGivesItsOwnGradient() {
    Vec3 step = vec3(1e-6, -2e-6, 3e-6);
    for (Vec3 point : POINTS) {
      double rise = skewNoise(point.plus(step)).w() - skewNoise(point.minus(step)).w();
      assertEquals(rise / 2, dot(skewNoise(point).xyz(), step), 1e-10);
    }
  }

  @Test
  void fractalNoiseSpreadsAboutAHalfWithinItsBounds() {
    double[] sorted = POINTS.stream().mapToDouble(NoiseGlsl::fractalNoise).sorted().toArray();
    assertRising(
        0,
        sorted[0],
        0.3,
        0.47,
        sorted[sorted.length / 2],
        0.53,
        0.7,
        sorted[sorted.length - 1],
        1);
  }

  @Test
  void windLeavesAVertexOfNoWeightStill() {
    for (int i = 0; i < POINTS.size(); i++) {
      assertNear(
          Vec3.ZERO, windOffset(POINTS.get(i), new Vec4(Vec3.ZERO, 0.37), 0.1 * i, BREEZE), 0);
    }
  }

  @Test
  void eachWeightMovesAVertexAsTimePasses() {
    for (Vec3 weights : List.of(vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1))) {
      Vec4 sway = new Vec4(weights, 0);
      assertRising(
          0.001,
          length(
              windOffset(Vec3.ONE, sway, 0, BREEZE).minus(windOffset(Vec3.ONE, sway, 1, BREEZE))));
    }
  }

  @Test
  void aPlantLeansDownwind() {
    for (int seconds = 0; seconds < 20; seconds++) {
      Vec3 lean = windOffset(Vec3.ONE, new Vec4(vec3(1, 0, 0), 0), seconds, BREEZE);
      assertNear(toward(90), unit(lean), Laws.EXACT);
    }
  }
}
