package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.Quoted;
import halflight.look.World;
import halflight.look.technique.Planet;
import org.junit.jupiter.api.Test;

final class WorldEditsTest {
  private static final Look EARTH =
      look(
          "'technique': 'planet', 'maps': {'color': 'earth-color', 'clouds': 'mine.png', 'night': 'none'}");

  @Test
  void aNewWorldReplacesBuiltInMapsButNotTheUsersChoices() {
    var maps = WorldEdits.newWorld(EARTH, 0.5).shading("").maps();

    assertFalse(EARTH.hasGeneratedMaps());
    assertEquals("world-color", maps.get(Maps.COLOR).file());
    assertEquals("world-height", maps.get(Maps.HEIGHT).file());
    assertEquals("mine.png", maps.get(Maps.CLOUDS).file());
    assertEquals("none", maps.get(Maps.NIGHT).file());
  }

  @Test
  void aNewWorldAlwaysHasAnotherSeedAndKeepsItsType() {
    for (double seed : new double[] {0, 1, World.SEED.max()}) {
      for (double chance : new double[] {0, 0.5, 0.9999999}) {
        Look gas = EARTH.with("world.type", "gas").with("world.seed", seed);
        var next = WorldEdits.newWorld(gas, chance).get(Look.WORLD);
        assertNotEquals(seed, next.get(World.SEED));
        assertEquals("gas", next.get(World.TYPE));
      }
    }
  }

  @Test
  void lavaSeasGlowAndWaterGivesTheCitiesBack() {
    Look lava = WorldEdits.withSeas(EARTH, "lava");

    assertEquals(1, lava.get(Planet.PARAMS).get(Planet.LAVA));
    assertEquals(EARTH.json(), WorldEdits.withSeas(lava, "water").json());
  }

  @Test
  void onlyAPlanetShowsTheWorld() {
    Look skin = look("'world': {'type': 'rocky'}, 'rings': {'visible': true}");

    assertFalse(skin.hasGeneratedMaps());
    assertTrue(skin.with("parts.Ball.technique", "planet").hasGeneratedMaps());
  }

  @Test
  void aPresetsWorldComesToAnyModelAndAnotherPlanetEndsIt() {
    Look giant = look("'model': 'globe', 'technique': 'planet', 'world': {'type': 'gas'}");
    Look tried = PresetMaterial.tryOn(EARTH, giant, Address.WHOLE);

    assertEquals("world-color", tried.shading("").maps().get(Maps.COLOR).file());
    assertFalse(PresetMaterial.tryOn(tried, EARTH, Address.WHOLE).hasGeneratedMaps());
  }

  private static Look look(String members) {
    return Look.of(Quoted.json("{" + members + "}"));
  }

  @Test
  void onlyAGasGiantHasEddies() {
    Look gas = WorldEdits.withType(EARTH, World.GAS);
    assertEquals(1, gas.get(Planet.PARAMS).get(Planet.EDDIES));
    assertEquals(0, WorldEdits.withType(gas, World.NONE).get(Planet.PARAMS).get(Planet.EDDIES));
  }
}
