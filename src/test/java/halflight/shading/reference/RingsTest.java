package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.EXACT;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.PlanetGlsl.planetJet;
import static halflight.shading.reference.RingsGlsl.pastBall;
import static halflight.shading.reference.RingsGlsl.ringCrossing;
import static halflight.shading.reference.RingsGlsl.ringScattering;
import static halflight.shading.reference.RingsGlsl.ringTransmittance;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.World;
import halflight.world.Storms;
import org.junit.jupiter.api.Test;

/** A gas giant's rings and jets. */
final class RingsTest {
  private static final Vec3 SUN = unit(vec3(1, 0.5, 0));
  private static final Vec3 ABOVE = unit(vec3(0, 0.5, 1));
  private static final Vec3 BELOW = unit(vec3(0, -0.5, 1));

  @Test
  void aSlantedRayMeetsMoreOfThem() {
    assertEquals(0.5, ringTransmittance(0.5, vec3(0, -1, 0)), EXACT);
    assertEquals(0.25, ringTransmittance(0.5, vec3(Math.sqrt(0.75), 0.5, 0)), EXACT);
  }

  @Test
  void denseRingsAreBrightestOnTheLitSideAndThinOnesOnTheOther() {
    assertRisingWith(opacity -> seen(opacity, ABOVE), 0.05, 0.3, 0.7);
    assertRising(seen(0.95, BELOW), seen(0.3, BELOW) / 2);
    assertRising(0.7 * seen(0.05, ABOVE), seen(0.05, BELOW), seen(0.05, ABOVE));
  }

  @Test
  void theyShadeOnlyTheHemisphereAwayFromTheSun() {
    assertEquals(0.8 + 2 * 0.6, ringCrossing(vec3(0.8, -0.6, 0), SUN), EXACT);
    assertEquals(0, ringCrossing(vec3(0.8, 0.6, 0), SUN), 0);
  }

  @Test
  void thePlanetShadesOnlyWhatIsBehindIt() {
    assertEquals(0, pastBall(vec3(-1.5, 0, 0), SUN, 0.01), 0);
    assertEquals(1, pastBall(vec3(1.5, 0, 0), SUN, 0.01), 0);
    assertEquals(1, pastBall(vec3(-1.5, 0, 1.1), SUN, 0.01), 0);
  }

  @Test
  void everyStormLiesInOneJetAndSomeGoEachWay() {
    for (int seed = 0; seed < 20; seed++) {
      float[] storms = Storms.of(Laws.values(World.PARAMS, "'type': 'gas', 'seed': " + seed));
      double eastward = 0;
      int count = 0;
      for (int at = 0; storms[at + 3] > 0; at += 4, count++) {
        double latitude = Math.asin(storms[at + 1]);
        double jet = jetAt(latitude - storms[at + 3]);
        assertEquals(jet, jetAt(latitude + storms[at + 3]), 0.01);
        eastward += jet;
      }
      assertRising(0, eastward, count);
    }
  }

  private static double jetAt(double latitude) {
    return planetJet(vec3(Math.cos(latitude), Math.sin(latitude), 0));
  }

  private static double seen(double opacity, Vec3 V) {
    return ringScattering(opacity, SUN, V) * (1 - ringTransmittance(opacity, V));
  }
}
