package halflight.studio.state.file;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Maps;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapNamesTest {
  @ParameterizedTest
  @CsvSource({
    "Head_BaseColor.png, color",
    "rough_stone_color.png, color",
    "maps/normal/skin.jpg, color",
    "Map-NOR.jpg, normal",
    "headNormal2k.png, normal",
    "RoughStone_NORMAL.png, normal",
    "rough_stone_disp_4k.png, height",
    "Body_OcclusionRoughnessMetallic.png, roughness",
    "body_metallicRoughness.png, roughness",
    "8k_earth_clouds.jpg, clouds",
    "Body_Thickness.png, thinness"
  })
  void imagesNameSuggestsItsSlot(String path, String slot) {
    assertEquals(Map.of(Maps.PARAMS.member(slot, ""), 0), MapNames.assign(List.of(path)));
  }

  @Test
  void colourOfATextureSetIsTheImageThatSaysSo() {
    List<String> set =
        List.of(
            "Bark.png", "Bark_AO.png", "Bark_Color.png", "Bark_Metallic.png", "Bark_Normal.png");
    assertEquals(Map.of(Maps.COLOR, 2, Maps.NORMAL, 4), MapNames.assign(set));
    assertEquals(Map.of(), MapNames.assign(List.of("rough_stone_ao_2k.jpg")));
  }

  @Test
  void normalsForDirectXAreKnownUntilTheyAreInverted() {
    for (String path : List.of("a_NormalDX.jpg", "a_nor_dx_4k.png", "A_Normal_DirectX.png")) {
      assertTrue(MapNames.isGreenDown(path), path);
    }
    assertFalse(MapNames.isGreenDown("a_NormalGL.jpg"));
    assertFalse(MapNames.isGreenDown("a_NormalDX-inverted.png"));
  }
}
