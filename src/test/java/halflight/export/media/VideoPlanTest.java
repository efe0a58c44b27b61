package halflight.export.media;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Animation;
import halflight.look.Look;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class VideoPlanTest {
  @ParameterizedTest
  @CsvSource({"1, 0, 72", "2, 0.1, 36", "-0.5, 500, 144", "0.7, 3, 103"})
  void aLoopStepsEvenlyThroughTheClipAndOnIntoItsStart(double speed, double seconds, int frames) {
    VideoPlan plan = VideoPlan.loop(2.4, speed, /* turns= */ false);
    assertEquals(frames, plan.frames());
    for (int frame = 0; frame < frames; frame++) {
      int steps = speed > 0 ? frame : (frames - frame) % frames;
      assertEquals(2.4 * steps / frames, position(plan, seconds, frame), 1e-9);
    }
  }

  @Test
  void aTurnTakesAWholeNumberOfLoopsUnlessTheClipIsFarLonger() {
    assertEquals(new VideoPlan(165, true, 1.1, 5), VideoPlan.turnWithClip(6, 1.1, 1));
    assertEquals(new VideoPlan(360, true, 12, -1), VideoPlan.turnWithClip(6, 12, -1));
    assertEquals(new VideoPlan(180, true, 60, 0.1), VideoPlan.turnWithClip(6, 60, 1));
  }

  @Test
  void aPlainTurnHoldsThePose() {
    assertEquals(1.5, position(VideoPlan.turn(3), 1.5, 40));
  }

  private static double position(VideoPlan plan, double seconds, int index) {
    Look frame = plan.frame(Look.DEFAULT, seconds, index);
    return plan.time(seconds) * frame.get(Look.ANIMATION).get(Animation.SPEED);
  }
}
