package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.technique.Plain;
import halflight.studio.state.Work;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
  @ParameterizedTest
  @ValueSource(strings = {"Eyes", "Material.001", "body.skin.maps", "7"})
  void partFollowsTheWholeUntilItIsGivenItsOwnValue(String part) {
    Address own = Address.material(part).child(Plain.PARAMS).child(Plain.BUMP);
    Look whole = Look.DEFAULT.with("plain.bump", 2.0);
    assertEquals(2.0, own.read(whole));
    assertFalse(work(whole).isChanged(own, Plain.BUMP));

    Look changed = own.set(whole, 3.0);
    assertEquals(3.0, own.read(changed));
    assertEquals(2.0, Address.of("plain.bump").read(changed));
    assertEquals(List.of(part), Address.overriddenParts(changed));
    assertTrue(work(changed).isChanged(own, Plain.BUMP));

    assertEquals(whole.json(), work(changed).reset(own, Plain.BUMP).applyTo(changed).json());
  }

  private static Work work(Look look) {
    return Work.of("", look, Map.of());
  }

  @Test
  void sceneryTakesNeitherTechniqueNorMapsFromTheModel() {
    Look look = Look.DEFAULT.with("scenery.0", "plinth").with("maps.color", "earth-color");
    assertEquals("plain", Address.material("Plinth").child("technique").read(look));
    assertEquals("model", Address.material("Plinth").child("maps").child("color").read(look));
    assertEquals("earth-color", Address.material("Head").child("maps").child("color").read(look));
  }
}
