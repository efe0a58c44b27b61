package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Light;
import halflight.look.Look;
import halflight.look.param.Group;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelevanceTest {
  @ParameterizedTest
  @CsvSource({
    "lights.0, cone, lights.0.type, spot",
    "lights.0, range, lights.0.type, point",
    "backdrop, edgeColor, backdrop.type, gradient",
    "environment, haze, environment.type, sky",
    "environment, brightness, environment.map, sky.hdr",
    "maps, clouds, technique, planet",
    "maps, night, maps.night, mine.png",
    "translucent, distortion, translucent.thinness, normal",
    "translucent, fresnelPower, translucent.thinness, fresnel"
  })
  void fieldIsLeftOutUntilItHasAnEffect(String section, String key, String path, String value) {
    Group group =
        section.equals("lights.0") ? Light.PARAMS : (Group) Look.PARAMS.member(section, "");
    Address address = Address.of(section);
    assertFalse(Relevance.matters(Look.DEFAULT, address, group, group.member(key, "")));
    assertTrue(
        Relevance.matters(Look.DEFAULT.with(path, value), address, group, group.member(key, "")));
  }
}
