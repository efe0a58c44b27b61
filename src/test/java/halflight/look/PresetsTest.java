package halflight.look;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.json.Json;
import halflight.look.param.Group;
import halflight.look.param.ListParam;
import halflight.look.param.Param;
import halflight.look.technique.Skin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PresetsTest {
  private static final Path FOLDER = Path.of("webapp/presets");

  private static Look preset(String name) throws IOException {
    return Look.of(JvmJson.parse(Files.readAllBytes(FOLDER.resolve(name + ".look.json"))));
  }

  @Test
  void everyPresetIsListedReadableAndHasAThumbnail() throws IOException {
    List<String> listed =
        Json.list(JvmJson.parse(Files.readAllBytes(FOLDER.resolve("index.json"))), "").stream()
            .map(entry -> (String) Json.object(entry, "").get("name"))
            .sorted()
            .toList();
    try (Stream<Path> files = Files.list(FOLDER)) {
      assertEquals(
          listed,
          files
              .map(file -> file.getFileName().toString())
              .filter(name -> name.endsWith(".look.json"))
              .map(name -> name.replace(".look.json", ""))
              .sorted()
              .toList());
    }
    for (String name : listed) {
      assertFalse(preset(name).lights().isEmpty(), name);
      assertTrue(Files.exists(FOLDER.resolve(name + ".jpg")), name);
    }
  }

  @Test
  void tuningTheTreeLeavesItsMeadowAlone() throws IOException {
    Look foliage = preset("foliage");
    for (String part : BuiltIns.scenery("meadow").parts()) {
      Map<String, Object> own = Json.object(foliage.parts().get(part), part);
      assertEquals(
          foliage.shading("").values().json().keySet(),
          Json.object(own.get("translucent"), part).keySet(),
          part + " inherits from the tree each value that it does not have");
    }
  }

  @Test
  void skinHasATwoLightRigAndOneOfEightSpotsInOpposedClusters() throws IOException {
    assertEquals(2, preset("skin").lights().size());
    List<Light> spots = preset("skin-eight-spots").lights().stream().map(Light::new).toList();
    assertEquals(8, spots.stream().filter(light -> light.isSpot && light.castsShadow).count());
    Vector3f first = spots.get(0).directionAt(0, new Vector3f());
    List<Float> cosines =
        spots.stream().map(light -> light.directionAt(0, new Vector3f()).dot(first)).toList();
    assertEquals(4, cosines.stream().filter(cosine -> cosine > 0.8).count());
    assertEquals(4, cosines.stream().filter(cosine -> cosine < -0.3).count());
  }

  @Test
  void highlightsAreBluishOnSkinAndMagentaOnGreenery() throws IOException {
    for (var tint : List.of(Skin.FLAT_COLOR, Skin.GLANCING_COLOR, Skin.RIM_COLOR)) {
      double[] skin = preset("skin").get(Skin.PARAMS).get(tint);
      double[] leaf = preset("greenery").get(Skin.PARAMS).get(tint);
      assertTrue(skin[2] > skin[0], tint.name());
      assertTrue(leaf[0] > leaf[1] && leaf[2] > leaf[1], tint.name());
    }
  }

  @Test
  void tonesRunFromVeryLightToVeryDark() throws IOException {
    double last = -2;
    for (String tone : List.of("very-light", "light", "medium", "dark", "very-dark")) {
      double melanin = preset("skin-" + tone).get(Skin.PARAMS).get(Skin.MELANIN);
      assertTrue(melanin > last + 0.1, tone);
      last = melanin;
    }
    assertTrue(preset("toon").get(Skin.PARAMS).ramp(Skin.RAMP).isStepped());
  }

  @Test
  void everyParameterHasHelp() {
    assertHelped(Look.PARAMS);
  }

  private static void assertHelped(Param param) {
    assertFalse(param.help().isBlank(), param.name());
    if (param instanceof Group group) {
      group.members().forEach(PresetsTest::assertHelped);
    } else if (param instanceof ListParam list) {
      assertHelped(list.item());
    }
  }
}
