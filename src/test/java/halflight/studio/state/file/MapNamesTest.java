package halflight.studio.state.file;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Maps;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapNamesTest {
  /** A slot is written with its channel after a dot, and a minus if it is inverted. */
  @ParameterizedTest
  @CsvSource({
    "Head_BaseColor.png, color",
    "rough_stone_color.png, color",
    "maps/normal/skin.jpg, color",
    "Map-NOR.jpg, normal",
    "headNormal2k.png, normal",
    "RoughStone_NORMAL.png, normal",
    "rough_stone_disp_4k.png, height",
    "8k_earth_clouds.jpg, clouds",
    "Body_Thickness.png, -thinness",
    "Body_OcclusionRoughnessMetallic.png, occlusion roughness metallic",
    "fabric_pattern_07_arm_1k.jpg, occlusion roughness metallic",
    "T_Rock_ORM.png, occlusion roughness metallic",
    "body_metallicRoughness.png, roughness metallic",
    "T_Crate_RMA.png, roughness.r metallic.g occlusion.b",
    "crate_MRA.png, metallic.r roughness occlusion.b",
    "T_Moss_4K_ORDp.png, occlusion roughness height.b",
    "Knight_MaskMap.png, metallic.r occlusion.g -roughness.a",
    "Knight_MetallicSmoothness.png, metallic.r -roughness.a",
    "Knight_AlbedoTransparency.png, color",
    "Knight_Mixed_AO.png, occlusion",
    "Knight_Emissive.1001.png, emission",
    "Knight_SkinMask.png, mask",
    "leaf_opacity.png, opacity",
    "fern_02_alpha_2k.png, opacity",
    "T_Fern_OpacityMask.png, opacity",
    "Metal032_1K-JPG_Metalness.jpg, metallic",
    "Tiles074_1K-JPG_AmbientOcclusion.jpg, occlusion",
    "metal_plate_diff_1k.jpg, color",
    "vl0mfbllw_4K_Gloss.jpg, -roughness",
    "T_Rock_R.png, roughness",
    "rock_n.png, normal",
    "Eye_R.png, color",
    "left_arm.png, color",
    "Arm_Normal.png, normal"
  })
  void imagesNameSuggestsItsSlots(String path, String slots) {
    String found =
        MapNames.assign(List.of(path)).keySet().stream()
            .map(slot -> MapNames.feed(path, slot))
            .map(
                feed ->
                    (feed.invert() ? "-" : "")
                        + feed.slot().name()
                        + (feed.channel().isEmpty() ? "" : "." + feed.channel()))
            .collect(Collectors.joining(" "));
    assertEquals(slots, found);
  }

  @Test
  void colourOfATextureSetIsTheImageThatSaysSo() {
    List<String> set =
        List.of(
            "Metal.png",
            "Metal_AO.png",
            "Metal_Color.png",
            "Metal_Metallic.png",
            "Metal_Normal.png",
            "Other.png");
    assertEquals(
        Map.of(Maps.OCCLUSION, 1, Maps.COLOR, 2, Maps.METALLIC, 3, Maps.NORMAL, 4),
        MapNames.assign(set));
    assertEquals(Map.of(), MapNames.assign(List.of("rough_stone_cavity_2k.jpg")));
  }

  @Test
  void aPackedMapAndNormalsForOpenGlArePreferred() {
    List<String> set =
        List.of("a_ao.jpg", "a_nor_dx.jpg", "a_rough.jpg", "a_arm.jpg", "a_nor_gl.jpg");
    assertEquals(
        Map.of(Maps.OCCLUSION, 3, Maps.ROUGHNESS, 3, Maps.METALLIC, 3, Maps.NORMAL, 4),
        MapNames.assign(set));
  }

  @Test
  void normalsForDirectXAreKnownUntilTheyAreInverted() {
    for (String path : List.of("a_NormalDX.jpg", "a_nor_dx_4k.png", "A_Normal_DirectX.png")) {
      assertTrue(MapNames.feed(path, Maps.NORMAL).invert(), path);
    }
    assertFalse(MapNames.feed("a_NormalGL.jpg", Maps.NORMAL).invert());
    assertFalse(MapNames.feed("a_NormalDX-inverted.png", Maps.NORMAL).invert());
  }

  @Test
  void aSetForSeveralPartsGoesToThePartsThatItNames() {
    List<String> parts = List.of("M_Body", "Hair", "HairBack", "Eyes.001", "Leaves");
    List<String> paths =
        List.of(
            "Body_HairBack_BaseColor.png",
            "T_Body_N.png",
            "hair/albedo.png",
            "eye_color.png",
            "leaf_opacity.png",
            "chair_normal.png");
    assertEquals(
        Map.of(
            "HairBack",
            List.of(0),
            "M_Body",
            List.of(1),
            "Hair",
            List.of(2),
            "Eyes.001",
            List.of(3),
            "Leaves",
            List.of(4),
            "",
            List.of(5)),
        TextureSets.byPart(paths, parts, ""));
    assertEquals(
        Map.of("Hair", List.of(0)), TextureSets.byPart(List.of("Body_Color.png"), parts, "Hair"));
    assertEquals(
        Map.of("Material.002", List.of(0)),
        TextureSets.byPart(
            List.of("Cube_Material.002_Normal.png"), List.of("Material.001", "Material.002"), ""));
  }
}
