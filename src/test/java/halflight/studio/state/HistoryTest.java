package halflight.studio.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.studio.state.History.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HistoryTest {
  private final History history = new History(look(0));

  @Test
  void dragIsOneStep() {
    record(Source.PANEL, 1, 2, 3);
    history.seal();
    record(Source.PANEL, 4, 5);
    assertEquals(List.of(5.0, 3.0, 0.0), undoAll());
  }

  @Test
  void eachScriptedChangeIsAStepAndSourcesDoNotJoin() {
    record(Source.SCRIPT, 1, 2);
    record(Source.PANEL, 3);
    record(Source.CAMERA, 4, 5);
    assertEquals(List.of(5.0, 3.0, 2.0, 1.0, 0.0), undoAll());
  }

  @Test
  void dragThroughItsStartDoesNotEatTheStepBefore() {
    record(Source.SCRIPT, 1);
    record(Source.PANEL, 2, 1, 3);
    assertEquals(List.of(3.0, 1.0, 0.0), undoAll());
  }

  @Test
  void redoLastsUntilSomethingReallyChanges() {
    record(Source.PANEL, 1);
    history.move(-1);
    record(Source.PANEL, 0);
    assertNotNull(history.peek(1));
    record(Source.PANEL, 2);
    assertNull(history.peek(1));
    assertEquals(List.of(2.0, 0.0), undoAll());
  }

  @Test
  void oldestStepsAreForgotten() {
    for (int i = 1; i <= History.MAX_STEPS + 10; i++) {
      record(Source.SCRIPT, i / 10.0);
    }
    assertEquals(1.0, undoAll().get(History.MAX_STEPS));
  }

  private void record(Source source, double... azimuths) {
    for (double azimuth : azimuths) {
      history.record(look(azimuth), source);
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
