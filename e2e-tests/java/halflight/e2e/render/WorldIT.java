package halflight.e2e.render;

import static halflight.e2e.support.Image.GREEN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Generated worlds and rings in the element. {@code GeographyTest} has the laws of their structure.
 */
final class WorldIT {
  private static final int SIDE = 96;

  /** Seen from 30° above the rings, with the sun 20° above them and to the left. */
  private static final Look PLANET =
      Looks.of(
          """
          {'model': 'globe', 'technique': 'planet', 'planet': {'airIntensity': 0, 'glint': 0, 'bareColor': '#cccccc'},
           'camera': {'azimuth': 0, 'elevation': 30, 'distance': 8, 'fov': 20},
           'lights': [{'azimuth': -90, 'elevation': 20, 'shadow': false}],
           'backdrop': {'type': 'color', 'color': '#000000'}, 'display': {'ambient': 0}}""");

  private static final Look RINGED = PLANET.with("rings.visible", true).with("rings.gaps", 0.0);
  private static final Look GIANT = PLANET.with("world.type", "gas").with("camera.distance", 3.5);

  @RegisterExtension final Tab tab = new Tab();

  @Test
  void ringsAreLitFromEitherSideAndTheyAndThePlanetShadeEachOther() {
    HalfLight view = tab.openHidden(RINGED);
    Image above = view.picture(SIDE);
    Image below = view.set("camera.elevation", -30).picture(SIDE);
    Image bare = view.set("rings.visible", false).picture(SIDE);

    int sunward = above.at(12, 48, GREEN);
    assertTrue(sunward > 100, "lit: " + sunward);
    assertTrue(above.at(84, 48, GREEN) < sunward / 3, "in the planet's shadow");
    assertTrue(below.at(12, 48, GREEN) > 20 && below.at(12, 48, GREEN) < sunward, "lit through");
    assertEquals(0, bare.at(12, 48, GREEN));
    Image ground =
        view.look(RINGED)
            .set("rings.density", 3)
            .set("camera.elevation", -30)
            .set("display.layer", "'ground'")
            .picture(SIDE);
    assertTrue(
        ground.mean(GREEN) < 0.8 * bare.mean(GREEN),
        "in the rings' shadow: " + ground.mean(GREEN) / bare.mean(GREEN));
  }

  @Test
  void aWorldFetchesNoImageIsTheSameEachTimeAndMakesWayForAUsersMap() {
    HalfLight view = tab.openHidden(GIANT);
    Image first = view.picture(SIDE);
    Image other = view.set("world.seed", 2).picture(SIDE);

    new Comparison("another seed", first, other).assertUnlike(4, 0.05);
    // Every request but the last is overtaken, and must leave no trace.
    view.eval(
        """
        (async () => {
          for (const bands of [5, 6, 7, 8]) {
            el.set('world.bands', bands);
            await new Promise(resolve => setTimeout(resolve, 20));
          }
        })()""");
    new Comparison("the first seed again", first, view.look(GIANT).picture(SIDE)).assertSame();
    assertEquals(
        List.of(),
        view.eval(
            "performance.getEntriesByType('resource').map(e => e.name).filter(n => /webp|png|jpg/.test(n))"));
    Image own = view.set("maps.color", "'mars-color'").picture(SIDE);
    new Comparison("a map of its own", view.set("world.type", "'none'").picture(SIDE), own)
        .assertSame();
  }

  @Test
  void jetsCarryAGasGiantsLanesApart() {
    HalfLight view = tab.openHidden(GIANT.with("planet.jets", 10.0));
    String at = "{width: %d, height: %1$d, time: %d}";
    Image start = view.picture(at.formatted(SIDE, 0));

    new Comparison("later", start, view.picture(at.formatted(SIDE, 3))).assertUnlike(4, 0.02);
    new Comparison("a whole turn later", start, view.picture(at.formatted(SIDE, 36)))
        .assertWorstWithin(2);
  }

  @Test
  void aGeneratorThatCannotBeFetchedIsNamedAndIsTriedAgain() {
    HalfLight view = tab.openHidden(PLANET).ready();
    tab.page().context().route("**/world.js?*", route -> route.abort());
    String refusal =
        (String)
            view.eval("el.set('rings.visible', true), el.ready.then(() => '', e => e.message)");
    tab.page().context().unroute("**/world.js?*");

    assertTrue(refusal.contains("world.js"), refusal);
    assertTrue(view.look(RINGED).picture(SIDE).at(12, 48, GREEN) > 100);
  }
}
