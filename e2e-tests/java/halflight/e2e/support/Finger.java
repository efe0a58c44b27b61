package halflight.e2e.support;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.Map;

/**
 * Real touches, which scroll and click as on a phone. The events carry their own times, so a
 * gesture is the same on any machine.
 */
public final class Finger {
  private static final int STEPS = 6;

  private final CDPSession screen;
  private double seconds;

  public Finger(Page page) {
    screen = page.context().newCDPSession(page);
  }

  /** Moves by so many CSS pixels, and rests before it lifts, so that nothing coasts on. */
  public void swipe(double x, double y, double right, double down) {
    seconds = Math.max(seconds + 0.5, System.currentTimeMillis() / 1000.0 - 0.5);
    send("touchStart", x, y, 0);
    for (int step = 1; step <= STEPS; step++) {
      send("touchMove", x + right * step / STEPS, y + down * step / STEPS, 0.02);
    }
    send("touchEnd", x + right, y + down, 0.3);
  }

  /** One event, so many seconds after the last. */
  public void send(String type, double x, double y, double delay) {
    seconds = seconds == 0 ? System.currentTimeMillis() / 1000.0 : seconds + delay;
    Map<String, Object> event =
        Map.of("type", type, "touchPoints", List.of(Map.of("x", x, "y", y)), "timestamp", seconds);
    StudioPage.send(screen, "Input.dispatchTouchEvent", event);
  }
}
