package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.directions;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.integral;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.toward;
import static halflight.shading.reference.MicrofacetGlsl.ggx;
import static halflight.shading.reference.MicrofacetGlsl.glossLobe;
import static java.lang.Math.PI;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class MicrofacetTest {
  private static final Vec3 N = toward(0);

  @ParameterizedTest
  @ValueSource(doubles = {0.15, 0.4, 1})
  void ggxReflectsNoMoreThanArrives(double alpha) {
    for (int view = 0; view <= 75; view += 25) {
      Vec3 V = toward(view);
      assertRising(0.3, integral(L -> ggx(N, V, L, alpha * alpha)) / PI, 1);
    }
  }

  @Test
  void ggxLosesLittleWhenSmoothAndWhatTheClosedFormSaysWhenRoughest() {
    assertEquals(1, integral(L -> ggx(N, N, L, 0.01)) / PI, 0.02);
    assertEquals(1 - Math.log(2), integral(L -> ggx(N, N, L, 1)) / PI, 1e-3);
  }

  @Test
  void ggxIsTheSameWithEyeAndLightSwapped() {
    List<Vec3> above = directions(40).stream().filter(d -> d.z() > 0.01).toList();
    for (Vec3 V : above) {
      for (Vec3 L : above) {
        assertEquals(ggx(N, V, L, 0.09) / dot(N, L), ggx(N, L, V, 0.09) / dot(N, V), Laws.EXACT);
      }
    }
  }

  @Test
  void aLightsSizeSpreadsAHighlightAndLowersItsPeak() {
    assertRisingWith(radius -> lobe(0, radius), 0.25, 0.1, 0);
    assertRisingWith(radius -> lobe(30, radius), 0, 0.1, 0.25);
  }

  @Test
  void bumpCatchesNoLightFromBelowTheMeshsHorizon() {
    Surface s = facing(0);
    s.glossN = toward(50);
    assertEquals(0, glossLobe(s, sun(105), 0.3), 0);
  }

  private static double lobe(double phase, double radius) {
    IncidentLight light = sun(phase);
    light.radius = radius;
    return glossLobe(facing(0), light, 0.05);
  }
}
