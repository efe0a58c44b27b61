package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.unit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.mesh.Mesh;
import halflight.shading.reference.PathTracer.Lighting;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The laws of the random walk, and of the formulas that stand in for it. */
class PathTracerTest {
  private static final List<Lighting> WHITE_SKY = List.of(new Lighting(List.of(), 1));
  private static final Vec3 COLOR = vec3(0.1, 0.5, 0.85);
  private static final double CUBE_SIDE = 2 / Math.sqrt(3);

  /** Three standard deviations of this many walks come to 0.015. */
  private static final int WALKS = 10_000;

  @Test
  void aThickSlabReturnsItsColour() {
    Vec3 seen = underSky(Prisms.cube(), COLOR, 0.004, vec3(0, 0, -1), WALKS);
    for (int channel = 0; channel < 3; channel++) {
      assertEquals(COLOR.at(channel), seen.at(channel), 0.02);
    }
  }

  @Test
  void noEnergyIsGainedAndWhiteLosesNone() {
    Vec3 open = underSky(Prisms.cube(), Vec3.ONE, 0.1, vec3(0, 0, -1), 500);
    assertEquals(1, open.x(), 0.003);
    Vec3 hollow =
        underSky(Prisms.bracket(), vec3(1, 0.85, 0.1), 0.05, unit(vec3(-1, -0.6, -0.8)), 2000);
    assertTrue(hollow.x() <= 1 + 1e-9 && hollow.x() > 0.9, hollow::toString);
    assertTrue(hollow.x() > hollow.y() && hollow.y() > hollow.z(), hollow::toString);
  }

  /** Two streams are an approximation, which is within 0.04 of the walk. */
  @Test
  void aThinSlabGivesWhatTheTwoStreamsDo() {
    Mesh slab = Prisms.cube();
    for (int at = 2; at < slab.positions().length; at += 3) {
      slab.positions()[at] *= 0.02f;
    }
    Vec3 depth = splat(2.5);
    Vec3 seen = underSky(slab, COLOR, 0.02 * CUBE_SIDE / depth.x(), vec3(0, 0, -1), WALKS);
    Vec3 expected =
        MediumGlsl.slabReflectance(COLOR, depth).plus(MediumGlsl.slabTransmittance(COLOR, depth));
    for (int channel = 0; channel < 3; channel++) {
      assertEquals(expected.at(channel), seen.at(channel), 0.04);
    }
  }

  @Test
  void lightFromInsideACubeIsBetweenThatOfTheBallsWithinAndRoundIt() {
    double freePath = 0.06;
    double escaping =
        new PathTracer(Prisms.cube(), splat(0.75), splat(freePath)).escaping(Vec3.ZERO, 0, WALKS);
    Vec3 decay = MediumGlsl.mediumDecay(splat(0.75)).over(freePath);
    assertTrue(
        escaping < MediumGlsl.buriedLampShare(decay.times(CUBE_SIDE / 2), -1).x(), "" + escaping);
    assertTrue(escaping > MediumGlsl.buriedLampShare(decay, -1).x(), "" + escaping);
  }

  private static Vec3 underSky(Mesh mesh, Vec3 color, double freePath, Vec3 view, int walks) {
    Vec3 eye = view.times(-3).plus(vec3(0.01, 0.02, 0));
    return new PathTracer(mesh, color, splat(freePath))
        .radiance(eye, view, WHITE_SKY, walks)
        .get(0);
  }
}
