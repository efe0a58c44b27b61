package halflight.studio.state.edit;

import static halflight.shading.reference.GlslBuiltins.dot;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Light;
import halflight.look.Look;
import halflight.shading.reference.PlacedLight;
import halflight.shading.reference.Vec3;
import halflight.studio.state.edit.LightSphere.Place;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LightingTest {
  private static final Vec3 ORIGIN = new Vec3(0, 0, 0);

  @Test
  void handleGoesWhereItIsDraggedWhateverTheCameraOrClock() {
    Random random = new Random(4);
    for (int i = 0; i < 300; i++) {
      Look look =
          Look.DEFAULT
              .with("camera.azimuth", random.nextDouble(-180, 180))
              .with("camera.elevation", random.nextDouble(-80, 80))
              .with("camera.fov", random.nextDouble(10, 90))
              .with("lights.0.type", i % 2 == 0 ? "directional" : "point")
              .with("lights.0.distance", random.nextDouble(0, 2))
              .with("lights.0.orbit", 20.0)
              .with("lights.0.swing", i % 3 * 30.0);
      double seconds = random.nextDouble(100);
      LightSphere sphere = new LightSphere(look, 0, seconds);
      double reach = 0.6 * sphere.outline();
      Place wanted =
          new Place(random.nextDouble(-reach, reach), random.nextDouble(-reach, reach), i % 5 < 2);
      Place got = new LightSphere(sphere.moveTo(wanted).applyTo(look), 0, seconds).handle();
      // Angles are kept to a tenth of a degree.
      assertEquals(wanted.x(), got.x(), 0.003);
      assertEquals(wanted.y(), got.y(), 0.003);
      assertEquals(wanted.isBehind(), got.isBehind());
      assertTrue(sphere.outline() < 1);
    }
  }

  @Test
  void draggingRightMovesTheLightToPositiveX() {
    Look moved =
        new LightSphere(Look.DEFAULT, 0, 0).moveTo(new Place(0.5, 0, false)).applyTo(Look.DEFAULT);
    assertTrue(moved.lights().get(0).get(Light.AZIMUTH) > 20);
    assertEquals(0, moved.lights().get(0).get(Light.ELEVATION));
  }

  @Test
  void rigsKeepTheirPhasesWhereverTheCameraIs() {
    Look turned = Look.DEFAULT.with("camera.azimuth", 300.0);
    for (Rigs.Rig rig : Rigs.ALL) {
      for (int i = 0; i < rig.lights().size(); i++) {
        assertEquals(
            Incidence.phase(rig.placedFor(Look.DEFAULT).applyTo(Look.DEFAULT), i, 0),
            Incidence.phase(rig.placedFor(turned).applyTo(turned), i, 0),
            1e-3);
      }
    }
  }

  @Test
  void eightSpotsAreTwoOpposedClusters() {
    Rigs.Rig rig = Rigs.ALL.stream().filter(r -> r.lights().size() == 8).findAny().orElseThrow();
    List<Vec3> toward =
        rig.placedFor(Look.DEFAULT).applyTo(Look.DEFAULT).lights().stream()
            .filter(light -> light.is(Light.TYPE, "spot"))
            .map(light -> PlacedLight.of(light, 0).direction())
            .toList();
    for (Vec3 one : toward) {
      assertEquals(4, toward.stream().filter(other -> dot(other, one) > 0.9).count());
      assertEquals(4, toward.stream().filter(other -> dot(other, one) < -0.5).count());
    }
    assertEquals(8, toward.size());
  }

  @Test
  void pointLiesOnTheRampOfTheLightThatMattersThere() {
    Look look =
        Look.DEFAULT.with(
            "lights",
            List.of(
                Map.of("azimuth", 60.0, "elevation", 0.0, "orbit", 30.0),
                Map.of("azimuth", 180.0, "elevation", 0.0, "intensity", 3.0)));
    Vec3 front = new Vec3(0, 0, 1);
    assertEquals(new Incidence(0, 0.5), Incidence.at(look, 0, ORIGIN, front));
    assertEquals(new Incidence(0, -0.5), Incidence.at(look, 2, ORIGIN, front));
    assertEquals(new Incidence(1, 1), Incidence.at(look, 0, ORIGIN, new Vec3(0, 0, -1)));
    assertEquals(new Incidence(1, -1), Incidence.at(Rigs.solo(look, 1), 0, ORIGIN, front));
    assertNull(Incidence.at(look.with("lights", List.of()), 0, ORIGIN, front));
  }
}
