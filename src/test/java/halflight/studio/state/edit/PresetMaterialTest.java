package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Look;
import java.util.List;
import org.junit.jupiter.api.Test;

class PresetMaterialTest {
  private static final Look PRESET =
      Look.DEFAULT
          .with("model", "globe")
          .with("technique", "planet")
          .with("planet.tint", "#ff0000")
          .with("maps.color", "mars-color")
          .with("maps.height", "mars-height")
          .with("camera.fov", 10.0);

  private static final Look MINE =
      Look.DEFAULT.with("model", "me.glb").with("skin.tint", "#808080");

  @Test
  void onlyTheMaterialChanges() {
    Look expected = MINE.with("technique", "planet").with("planet.tint", "#ff0000");
    assertEquals(expected.json(), PresetMaterial.tryOn(MINE, PRESET, Address.WHOLE).json());
  }

  @Test
  void selectedPartTakesItAlone() {
    Look tried = PresetMaterial.tryOn(MINE, PRESET, "Eyes");
    assertEquals(PRESET.shading("").values().json(), tried.shading("Eyes").values().json());
    assertEquals(MINE.shading("Head").values().json(), tried.shading("Head").values().json());
  }

  @Test
  void mapsComeAlongToTheSameModelButSpareTheUsersOwn() {
    Look globe = Look.DEFAULT.with("model", "globe").with("maps.height", "mine.png");
    Look tried = PresetMaterial.tryOn(globe, PRESET, Address.WHOLE);
    assertEquals("mars-color", Address.of("maps.color").read(tried));
    assertEquals(List.of("mine.png"), FileSlots.names(tried));
  }
}
