package halflight.studio.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Backdrop;
import halflight.look.Display;
import halflight.look.Look;
import halflight.look.technique.Skin;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class SubjectSetupTest {
  private static final Look PRESET = Look.DEFAULT.with("display.ambient", 0.5);

  private static final Map<String, Object> FIGURE =
      Map.of("display", Map.of("ambient", 1.5), "lights", List.of(Map.of("azimuth", 32.0)));
  private static final Map<String, Object> PLANT = Map.of("translucent", Map.of("normals", "keep"));

  @Test
  void skinValuesThatAPresetOrTheUserChoseStayButForThePresetsSaturation() {
    Map<String, Object> setup =
        Map.of("skin", Map.of("saturation", 0.9, "flatStrength", 3.0, "flatRoughness", 0.4));
    Look preset = PRESET.with("skin.saturation", 0.5).with("skin.flatStrength", 1.0);
    assertEquals(
        preset.with("skin.saturation", 0.9).with("skin.flatRoughness", 0.4).get(Skin.PARAMS).json(),
        SubjectSetup.apply(preset, preset, setup).get(Skin.PARAMS).json());
    Look own = preset.with("skin.saturation", 0.2);
    assertEquals(0.2, SubjectSetup.apply(own, preset, setup).get(Skin.PARAMS).get(Skin.SATURATION));
  }

  @Test
  void aFigureGetsABrighterRoomAndAnyOtherModelDoesNot() {
    assertTrue(
        SubjectSetup.apply(PRESET, PRESET, FIGURE).get(Look.DISPLAY).get(Display.AMBIENT) > 1);
    assertSame(PRESET, SubjectSetup.apply(PRESET, PRESET, Map.of()));
  }

  @Test
  void aFloorThatTheUserHasChangedStays() {
    Map<String, Object> setup = Map.of("backdrop", Map.of("floor", 0.9));
    Look own = PRESET.with("backdrop.floor", 0.2);
    assertEquals(
        0.2, SubjectSetup.apply(own, PRESET, setup).get(Look.BACKDROP).get(Backdrop.FLOOR));
    assertEquals(
        0.9, SubjectSetup.apply(PRESET, PRESET, setup).get(Look.BACKDROP).get(Backdrop.FLOOR));
  }

  @Test
  void lightingThatTheUserHasChangedStays() {
    for (String path : List.of("lights.0.azimuth", "environment.rotation", "display.ambient")) {
      Look own = PRESET.with(path, 3.0);
      assertEquals(own.json(), SubjectSetup.apply(own, PRESET, FIGURE).json(), path);
    }
  }

  @Test
  void aPlantBecomesLeavesAndTheNextFigureSkinButAJadeFigureStays() {
    Look plant = SubjectSetup.apply(PRESET, PRESET, PLANT);
    assertEquals("translucent", plant.values().get(Look.TECHNIQUE));
    assertEquals("skin", SubjectSetup.apply(plant, plant, FIGURE).values().get(Look.TECHNIQUE));
    assertEquals(
        1.5, SubjectSetup.apply(plant, plant, FIGURE).get(Look.DISPLAY).get(Display.AMBIENT));
    Look jade = PRESET.with("technique", "translucent");
    assertEquals(jade.json(), SubjectSetup.apply(jade, jade, FIGURE).json());
  }
}
