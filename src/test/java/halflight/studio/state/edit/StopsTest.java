package halflight.studio.state.edit;

import static halflight.look.param.RampParam.stop;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import halflight.look.technique.Skin;
import halflight.studio.state.edit.Stops.Target;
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
    assertEquals(List.of(new Target(1, 0.04)), stops.paintTargets(0.04));
    assertEquals(List.of(new Target(2, 0.4)), stops.paintTargets(0.4));
  }

  @Test
  void paintingASteppedRampNeitherAddsNorMovesAStop() {
    Stops stepped =
        new Stops(Skin.RAMP, Trees.put(stops.json(), List.of("interpolation"), "stepped"));
    assertEquals(List.of(new Target(1, 0), new Target(0, 1)), stepped.paintTargets(0.04));
  }

  @Test
  void selectionGoesToTheStopThatChangedOrStaysWithItsOwn() {
    Stops four = stops.add(0.2).add(0.9);
    assertEquals(List.of(1, 2, 3, 0), four.leftToRight());
    assertEquals(2, stops.add(0.5).selectionAfter(stops, 0));
    assertEquals(0, stops.with(0, 1, "#ff0000").selectionAfter(stops, 1));
    assertEquals(1, four.selectionAfter(stops, 1));
    // Another is deleted, and then put back by an undo.
    assertEquals(1, four.remove(0).selectionAfter(four, 2));
    assertEquals(0, four.selectionAfter(four.remove(0), 1));
    // The selected one is deleted.
    assertEquals(0, four.remove(3).selectionAfter(four, 3));
    // It is dragged onto its twin.
    Stops twins = stops.with(0, 0.5, "#000000");
    assertEquals(0, twins.with(0, 0, "#000000").selectionAfter(twins, 0));
  }

  @Test
  void fullRampMovesItsNearestStop() {
    Stops full = stops;
    while (full.canAdd()) {
      full = full.add(-1);
    }
    assertEquals(32, full.count());
    assertEquals(List.of(new Target(0, 0.7)), full.paintTargets(0.7));
  }

  @Test
  void keyboardAddsHalfwayToTheNeighbor() {
    assertEquals(0.5, stops.beside(1));
    assertEquals(0.5, stops.beside(0));
    assertFalse(stops.remove(0).canRemove());
  }
}
