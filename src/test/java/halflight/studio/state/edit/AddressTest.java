package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.technique.Plain;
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
    assertFalse(own.isChanged(work(whole), Plain.BUMP));

    Look changed = own.set(whole, 3.0);
    assertEquals(3.0, own.read(changed));
    assertEquals(2.0, Address.of("plain.bump").read(changed));
    assertEquals(List.of(part), Address.overriddenParts(changed));
    assertTrue(own.isChanged(work(changed), Plain.BUMP));

    assertEquals(whole.json(), own.reset(work(changed), Plain.BUMP).applyTo(changed).json());
  }

  @Test
  void resetGoesBackToThePresetButNotToAnotherModelsMaps() {
    Look preset = Look.DEFAULT.with("plain.bump", 2.0).with("maps.color", "earth-color");
    Address bump = Address.of("plain.bump");
    assertFalse(bump.isChanged(work(preset), Plain.BUMP));
    Work edited = work(preset).with(bump.set(preset.withModel("me.glb"), 1.0));
    assertEquals(2.0, bump.reset(edited, Plain.BUMP).value());
    assertFalse(Address.of("maps.color").isChanged(edited, Maps.COLOR));
  }

  private static Work work(Look look) {
    return Work.of(look, Map.of());
  }

  @Test
  void sceneryTakesNeitherTechniqueNorMapsFromTheModel() {
    Look look = Look.DEFAULT.with("scenery.0", "plinth").with("maps.color", "earth-color");
    assertEquals("plain", Address.material("Plinth").child("technique").read(look));
    assertEquals("model", Address.material("Plinth").child("maps").child("color").read(look));
    assertEquals("earth-color", Address.material("Head").child("maps").child("color").read(look));
  }
}
