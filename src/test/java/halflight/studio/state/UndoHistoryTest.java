package halflight.studio.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.studio.state.UndoHistory.Gesture;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UndoHistoryTest {
  private final UndoHistory history = new UndoHistory(look(0));

  @Test
  void dragIsOneStep() {
    record(Gesture.PANEL, 1, 2, 3);
    history.seal();
    record(Gesture.PANEL, 4, 5);
    assertEquals(List.of(5.0, 3.0, 0.0), undoAll());
  }

  @Test
  void eachScriptedChangeIsAStepAndSourcesDoNotJoin() {
    record(Gesture.NONE, 1, 2);
    record(Gesture.PANEL, 3);
    record(Gesture.CAMERA, 4, 5);
    assertEquals(List.of(5.0, 3.0, 2.0, 1.0, 0.0), undoAll());
  }

  @Test
  void dragThroughItsStartDoesNotEatTheStepBefore() {
    record(Gesture.NONE, 1);
    record(Gesture.PANEL, 2, 1, 3);
    assertEquals(List.of(3.0, 1.0, 0.0), undoAll());
  }

  @Test
  void redoLastsUntilSomethingReallyChanges() {
    record(Gesture.PANEL, 1);
    history.move(-1);
    record(Gesture.PANEL, 0);
    assertNotNull(history.peek(1));
    record(Gesture.PANEL, 2);
    assertNull(history.peek(1));
    assertEquals(List.of(2.0, 0.0), undoAll());
  }

  @Test
  void oldestStepsAreForgotten() {
    for (int i = 1; i <= UndoHistory.MAX_STEPS + 10; i++) {
      record(Gesture.NONE, i / 10.0);
    }
    assertEquals(1.0, undoAll().get(UndoHistory.MAX_STEPS));
  }

  private void record(Gesture gesture, double... azimuths) {
    for (double azimuth : azimuths) {
      history.record(look(azimuth), gesture);
    }
  }

  private List<Double> undoAll() {
    List<Double> seen = new ArrayList<>();
    for (boolean more = true; more; history.move(-1)) {
      seen.add(history.current().work().look().get(Look.CAMERA).get(Camera.AZIMUTH));
      more = history.peek(-1) != null;
    }
    return seen;
  }

  private static Document look(double azimuth) {
    return Document.users(1, Work.of("", Look.DEFAULT.with("camera.azimuth", azimuth), Map.of()));
  }
}
