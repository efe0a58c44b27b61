package halflight.studio.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Display;
import halflight.look.Look;
import java.util.List;
import org.junit.jupiter.api.Test;

final class SubjectSetupTest {
  private static final Look PRESET = Look.DEFAULT.with("display.ambient", 0.5);

  @Test
  void aFigureGetsABrighterRoomAndAnyOtherModelDoesNot() {
    assertTrue(
        SubjectSetup.apply(PRESET, PRESET, "figure").get(Look.DISPLAY).get(Display.AMBIENT) > 1);
    assertSame(PRESET, SubjectSetup.apply(PRESET, PRESET, ""));
  }

  @Test
  void lightingThatTheUserHasChangedStays() {
    for (String path : List.of("lights.0.azimuth", "environment.rotation", "display.ambient")) {
      Look own = PRESET.with(path, 3.0);
      assertEquals(own.json(), SubjectSetup.apply(own, PRESET, "figure").json(), path);
    }
  }

  @Test
  void aPlantBecomesLeavesAndTheNextFigureSkinButAJadeFigureStays() {
    Look plant = SubjectSetup.apply(PRESET, PRESET, "plant");
    assertEquals("translucent", plant.values().get(Look.TECHNIQUE));
    assertEquals("skin", SubjectSetup.apply(plant, plant, "figure").values().get(Look.TECHNIQUE));
    Look jade = PRESET.with("technique", "translucent");
    assertEquals(jade.json(), SubjectSetup.apply(jade, jade, "figure").json());
  }
}
