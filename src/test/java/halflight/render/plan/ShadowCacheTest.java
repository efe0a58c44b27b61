package halflight.render.plan;

import static halflight.render.plan.Scenes.look;
import static halflight.render.plan.Scenes.plan;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Look;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ShadowCacheTest {
  private static final Look THREE_LIGHTS =
      look("{'technique': 'skin', 'lights': [{}, {'shadow': false}, {'type': 'spot'}]}");

  @ParameterizedTest
  @CsvSource({
    "camera.azimuth, 30, 000",
    "skin.melanin, 0.5, 000",
    "lights.0.intensity, 2, 000",
    "lights.1.azimuth, 5, 000",
    "lights.0.azimuth, 5, 001",
    "lights.2.distance, 2, 100",
    "placement.tilt, 9, 101",
    "wind.strength, 1, 101"
  })
  void anEditRedrawsOnlyTheShadowsThatItChanges(String path, double value, String stale) {
    assertEquals(Integer.parseInt(stale, 2), staleAfter(THREE_LIGHTS, path, value));
  }

  @Test
  void allAreRedrawnWhenTheLayersChangeHandsOrDepth() {
    assertEquals(0b111, staleAfter(THREE_LIGHTS, "lights.1.shadow", true));
    assertEquals(0b101, staleAfter(THREE_LIGHTS, "lights.2.type", "directional"));
  }

  @Test
  void aTechniqueThatMovesVerticesRedrawsThemByItsValues() {
    assertEquals(
        0b101, staleAfter(THREE_LIGHTS.with("technique", "planet"), "planet.displacement", 0.031));
  }

  @Test
  void theClockRedrawsOnlyWhatItMoves() {
    ShadowCache cache = new ShadowCache();
    ScenePlan orbiting = plan(THREE_LIGHTS.with("lights.2.orbit", 9.0));
    ScenePlan windy = plan(THREE_LIGHTS.with("wind.strength", 1.0));

    assertEquals(0b101, cache.update(orbiting, 0, null, false));
    assertEquals(0b100, cache.update(orbiting, 1, null, false));
    cache.update(windy, 1, null, false);
    assertEquals(0, cache.update(windy, 1, null, false));
    assertEquals(0b101, cache.update(windy, 2, null, false));
  }

  @Test
  void aDraftHalvesTheMapOfASoftLightAlone() {
    ShadowCache cache = new ShadowCache();
    ScenePlan plan = plan(THREE_LIGHTS.with("lights.0.size", 12.0).with("lights.2.size", 1.0));
    cache.update(plan, 0, null, false);

    assertEquals(0b001, cache.update(plan, 0, null, true));
    assertEquals(1024, cache.views[0].faceSize(2048));
    assertEquals(0b001, cache.update(plan, 0, null, false));
    assertEquals(2048, cache.views[0].faceSize(2048));
  }

  @Test
  void onlyLightsThatCastTakeALayer() {
    LightMasks lights = plan(THREE_LIGHTS).lightMasks;

    assertEquals(new ShadowCache.Layout(2, 2048, true), ShadowCache.Layout.of(lights, false));
    assertEquals(List.of(0, 1), List.of(lights.shadowLayer(0), lights.shadowLayer(2)));
  }

  private static int staleAfter(Look look, String path, Object value) {
    ShadowCache cache = new ShadowCache();
    cache.update(plan(look), 0, null, false);
    return cache.update(plan(look.with(path, value)), 0, null, false);
  }
}
