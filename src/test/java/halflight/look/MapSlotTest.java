package halflight.look;

import static halflight.look.Quoted.json;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import halflight.json.BadInputException;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapSlotTest {
  private static final Look LOOK =
      Look.of(json("{'maps': {'normal': 'n.png'}, 'scenery': ['plinth']}"));

  @Test
  void aSlotIsSavedAsItsNameUnlessItHasASetting() {
    Look inverted = LOOK.with("maps.normal.invert", true);
    assertEquals(
        json("{'file': 'n.png', 'invert': true}"), inverted.get(Maps.PARAMS).json(Maps.NORMAL));
    assertEquals(LOOK.json(), inverted.with("maps.normal.invert", false).json());
    assertEquals(
        LOOK.json(), LOOK.with("maps.normal", json("{'file': 'n.png', 'channel': ''}")).json());
    assertEquals(inverted.json(), Look.of(inverted.json()).json());
  }

  @Test
  void aSettingOnAPartStartsFromTheMapThatThePartShows() {
    Look look =
        LOOK.with("parts.Skin.001.maps.normal.channel", "a")
            .with("parts.Plinth.maps.normal.invert", true);
    assertEquals(
        new MapSource("n.png", "a", false), look.shading("Skin.001").maps().get(Maps.NORMAL));
    assertEquals(new MapSource("n.png", "", false), look.shading("Eyes").maps().get(Maps.NORMAL));
    assertEquals(
        new MapSource("model", "", true), look.sceneryShading("Plinth").maps().get(Maps.NORMAL));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'file': 'https://example.com/a.png'} | maps.color.file",
        "{'file': {'file': 'a.png'}} | maps.color.file",
        "{'channel': 'rg'} | maps.color.channel",
        "{'invert': 1} | maps.color.invert",
        "{'flip': true} | maps.color.flip"
      })
  void aWrongSettingIsRefusedByItsPath(String slot, String path) {
    String message =
        assertThrows(BadInputException.class, () -> LOOK.with("maps.color", json(slot)))
            .getMessage();
    assertEquals(path, message.substring(0, message.indexOf(':')));
  }

  /** Texels are written as ABGR. */
  @ParameterizedTest
  @CsvSource({
    "color, '', true, 40cfdfef",
    "color, g, false, 40202020",
    "normal, '', true, ff30df10",
    "roughness, a, true, ff30bf10",
    "roughness, r, false, ff301010",
    "height, b, false, ff303030",
    "thinness, '', true, ffcfdfef"
  })
  void settingsChangeWhatTheSlotReads(String slot, String channel, boolean invert, String texel) {
    int[] texels = {0x40302010};
    ((MapParam) Maps.PARAMS.member(slot, ""))
        .convert(new MapSource("a.png", channel, invert), texels);
    assertEquals(texel, Integer.toHexString(texels[0]));
  }
}
