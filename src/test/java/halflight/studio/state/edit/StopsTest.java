package halflight.studio.state.edit;

import static halflight.look.param.RampParam.stop;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import halflight.look.technique.Skin;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StopsTest {
  private final Stops stops =
      new Stops(
          Skin.RAMP,
          Map.of(
              "interpolation", "linear", "stops", List.of(stop(1, "#ffffff"), stop(0, "#000000"))));

  @Test
  void newStopLeavesTheRampAsItWas() {
    Stops more = stops.add(0.5);
    // Half of white's light, in sRGB.
    assertEquals("#bcbcbc", more.color(2));
    assertEquals(List.of("#000000", "#000000", "#000000", "#bcbcbc", "#ffffff"), more.sample(5));
  }

  @Test
  void stopStaysOnTheRampAndKeepsItsIndex() {
    Stops moved = stops.with(0, -7, "#ff0000");
    assertEquals(-1, moved.position(0));
    assertEquals("#ff0000", moved.color(0));
  }

  @Test
  void paintingTakesOverANearStopOrElseAddsOne() {
    assertEquals(1, stops.indexToPaint(0.04));
    assertEquals(2, stops.indexToPaint(0.4));
  }

  @Test
  void changeToOneStopIsFound() {
    assertEquals(2, stops.add(0.5).onlyChangeSince(stops));
    assertEquals(0, stops.with(0, 1, "#ff0000").onlyChangeSince(stops));
    assertEquals(-1, stops.remove(0).onlyChangeSince(stops));
    assertEquals(-1, stops.add(0.2).add(0.5).onlyChangeSince(stops));
  }

  @Test
  void fullRampMovesItsNearestStop() {
    Stops full = stops;
    while (full.canAdd()) {
      full = full.add(-1);
    }
    assertEquals(32, full.count());
    assertEquals(0, full.indexToPaint(0.7));
  }

  @Test
  void keyboardAddsHalfwayToTheNeighbor() {
    assertEquals(0.5, stops.beside(1));
    assertEquals(0.5, stops.beside(0));
    assertFalse(stops.remove(0).canRemove());
  }
}
