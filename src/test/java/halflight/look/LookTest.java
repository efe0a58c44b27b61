package halflight.look;

import static halflight.look.Quoted.json;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.technique.Skin;
import halflight.look.technique.Techniques;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookTest {
  private static Look look(String text) {
    return Look.of(json(text));
  }

  private static String refusal(Runnable change) {
    return assertThrows(BadInputException.class, change::run).getMessage();
  }

  @Test
  void savedLookHoldsEveryKeyOfTheFormat() {
    String techniques = String.join(" ", Techniques.names());
    assertTrue(techniques.startsWith("skin alien translucent planet plain"), techniques);
    assertEquals(
        "version model placement animation morphs vertexColor technique "
            + techniques
            + " maps surface parts world rings camera lights scenery wind backdrop environment display",
        String.join(" ", look("{}").json().keySet()));
    assertEquals(Skin.PARAMS.members().size(), look("{}").get(Skin.PARAMS).json().size());
  }

  @Test
  void anyLookSurvivesBeingWrittenAndRead() {
    Random random = new Random(7);
    Look look = look("{'parts': {'Eyes': {'technique': 'plain'}}, 'scenery': ['plinth']}");
    for (Param section : Look.PARAMS.members()) {
      if (section instanceof Group group) {
        for (Param member : group.members()) {
          if (member instanceof NumberParam number) {
            double value = number.min() + random.nextDouble() * (number.max() - number.min());
            look = look.with(section.name() + "." + member.name(), value);
            assertEquals(value, look.get(group).get(number));
          }
        }
      }
    }
    assertEquals(look.json(), Look.of(JvmJson.parse(JvmJson.write(look.json()))).json());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'camra': {}}                                 | camra: unknown key
          {'camera': {'fov': 500}}                      | camera.fov: expected 1 to 140, found 500
          {'camera': {'fov': '30'}}                     | camera.fov: expected a finite number
          {'camera': {'fov': null}}                     | camera.fov: expected a finite number
          {'camera': {'target': [0, 0]}}                | camera.target: expected 3 items, found 2
          {'camera': []}                                | camera: expected an object
          {'lights': [{}, {'color': 'red'}]}            | lights.1.color: expected a colour
          {'lights': [{'color': '#12345g'}]}            | lights.0.color: expected a colour
          {'lights': [{'shadow': 1}]}                   | lights.0.shadow: expected true or false
          {'technique': 'chrome'}                       | technique: expected one of skin, alien
          {'skin': {'ramp': {'stops': []}}}             | skin.ramp.stops: expected 1 to 32 items
          {'parts': {'Eyes': {'camera': {}}}}           | parts.Eyes.camera: unknown key
          {'parts': {'Eyes': {'skin': {'glow': -1}}}}   | parts.Eyes.skin.glow: expected 0 to 8
          {'scenery': ['castle']}                       | scenery.0: expected one of
          {'model': 'haed'}                             | model: expected a file's relative path
          {'model': 'https://example.com/a.glb'}        | model: expected a file's relative path
          {'maps': {'color': '//example.com/a.png'}}    | maps.color: expected a file's relative path
          {'version': 2, 'hologram': true}              | version: 2 is newer
          []                                            | look: expected an object
          """)
  void refusalNamesThePathAndTheCause(String text, String start) {
    String message = refusal(() -> look(text));
    assertTrue(message.startsWith(start), message);
  }

  @Test
  void limitsAreEightLightsAndThirtyTwoStops() {
    Look full = Look.DEFAULT.with("lights", Collections.nCopies(8, Map.of()));
    assertEquals(8, full.lights().size());
    assertEquals(
        "lights: expected 0 to 8 items, found 9", refusal(() -> full.with("lights.8", Map.of())));
    Look.DEFAULT.with("skin.ramp.stops", Collections.nCopies(32, Map.of()));
    refusal(() -> Look.DEFAULT.with("skin.ramp.stops", Collections.nCopies(33, Map.of())));
  }

  @Test
  void changeLeavesTheOldLookAndSharesTheRest() {
    Look moved = Look.DEFAULT.with("camera.azimuth", 12.0);
    assertEquals(0, Look.DEFAULT.get(Look.CAMERA).get(Camera.AZIMUTH));
    assertTrue(moved.differsOnlyInCamera(Look.DEFAULT));
    assertFalse(moved.with("lights.0.azimuth", 1.0).differsOnlyInCamera(moved));
  }

  @Test
  void settingAnObjectReplacesIt() {
    Look look = look("{'camera': {'fov': 50}}").with("camera", json("{'azimuth': 9}"));
    assertEquals(30, look.get(Look.CAMERA).get(Camera.FOV));
    assertEquals(9, look.get(Look.CAMERA).get(Camera.AZIMUTH));
  }

  @Test
  void badPathsAreNamed() {
    assertEquals("camera.zoom: unknown key", refusal(() -> Look.DEFAULT.with("camera.zoom", 1.0)));
    assertEquals(
        "camera.fov.x: unknown key", refusal(() -> Look.DEFAULT.with("camera.fov.x", 1.0)));
    assertTrue(
        refusal(() -> Look.DEFAULT.with("lights.3.size", 1.0)).startsWith("lights.3: no such"));
    assertTrue(
        refusal(() -> Look.DEFAULT.with("camera.fov", Double.NaN)).startsWith("camera.fov:"));
  }

  @Test
  void coloursAreSavedInOneSpellingAndReadAsLinear() {
    Look look = Look.DEFAULT.with("skin.tint", "#F80");
    assertEquals("#ff8800", look.get(Skin.PARAMS).json(Skin.TINT));
    assertArrayEquals(new double[] {1, 0.2462, 0}, look.get(Skin.PARAMS).get(Skin.TINT), 1e-4);
  }

  @Test
  void partHoldsOnlyWhatDiffers() {
    Look look = look("{'skin': {'glow': 3}}").with("parts.Material.001.skin.pores", 2.0);
    assertEquals(json("{'Material.001': {'skin': {'pores': 2}}}"), look.json().get("parts"));
    assertEquals(2, look.shading("Material.001").values().get(Skin.PORES));
    assertEquals(3, look.shading("Material.001").values().get(Skin.GLOW));
    assertEquals(Skin.PORES.fallback(), look.shading("Other").values().get(Skin.PORES));
    assertEquals(Map.of(), look.with("parts.Material.001", Json.NULL).json().get("parts"));
  }

  @Test
  void editInsideAPartsRampStartsFromTheLooksRamp() {
    Look look =
        look("{'skin': {'ramp': {'stops': [{'color': '#ff0000'}]}}}")
            .with("parts.Lips.skin.ramp.interpolation", "stepped");
    assertTrue(look.shading("Lips").values().ramp(Skin.RAMP).isStepped());
    assertEquals(1, look.shading("Lips").values().ramp(Skin.RAMP).at(-1, 0));
  }

  @Test
  void newModelDropsTheOldOnesMapsAndPartsButNotTheScenerys() {
    Look look =
        look("{'model': 'tree', 'maps': {'color': 'leaves-ash'}, 'scenery': ['meadow'], 'skin':"
                + " {'glow': 3}, 'parts': {'Bark': {}, 'Grass': {'technique': 'skin'}}}")
            .with("model", "mine.glb");
    assertEquals(Maps.FROM_MODEL, look.get(Maps.PARAMS).get(Maps.COLOR).file());
    assertEquals(json("{'Grass': {'technique': 'skin'}}"), look.json().get("parts"));
    assertEquals(3, look.get(Skin.PARAMS).get(Skin.GLOW));
    assertEquals(List.of("meadow"), look.scenery());
  }

  @Test
  void morphWeightsAreSetAndRemovedByAnyName() {
    Look smiling = Look.DEFAULT.with("morphs.smile.L", 0.6).with("morphs.jaw", -1.0);
    assertEquals(json("{'smile.L': 0.6, 'jaw': -1}"), smiling.json().get("morphs"));
    assertEquals(
        json("{'jaw': -1}"), smiling.with("morphs.smile.L", Json.NULL).json().get("morphs"));
    assertTrue(refusal(() -> smiling.with("morphs.jaw", "open")).startsWith("morphs.jaw: "));
    assertEquals(json("{}"), smiling.overlaidWith(Look.DEFAULT.json()).json().get("morphs"));
  }

  @Test
  void newModelStartsInItsOwnPose() {
    Look walking = look("{'model': 'a.glb', 'animation': {'clip': 'Walk'}, 'morphs': {'jaw': 1}}");
    assertEquals(Look.DEFAULT.withModel("b.glb").json(), walking.withModel("b.glb").json());
  }

  @Test
  void sceneryIsPlainUnlessItsPartSaysOtherwise() {
    Look look = look("{'technique': 'alien', 'parts': {'Grass': {'technique': 'skin'}}}");
    assertEquals("plain", look.sceneryShading("Soil").technique().params().name());
    assertEquals("skin", look.sceneryShading("Grass").technique().params().name());
  }

  @Test
  void overlayKeepsWhatItDoesNotName() {
    Look look = look("{'technique': 'alien', 'camera': {'fov': 50}}");
    Look over = look.overlaidWith(json("{'camera': {'azimuth': 5}}"));
    assertEquals(look.with("camera.azimuth", 5.0).json(), over.json());
  }

  @Test
  void savedLookLaidOverAnotherIsItself() {
    Look under = look("{'parts': {'Eyes': {'technique': 'plain'}}, 'skin': {'glow': 3}}");
    assertEquals(Look.DEFAULT.json(), under.overlaidWith(Look.DEFAULT.json()).json());
  }
}
