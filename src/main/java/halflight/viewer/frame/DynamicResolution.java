package halflight.viewer.frame;

import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/**
 * Lowers the resolution of a moving view that the GPU cannot keep up with, until it comes to rest.
 */
final class DynamicResolution {
  /** Slower than a display that saves power at 30 frames a second. */
  private static final double SLOW_MILLIS = 45;

  private static final double QUICK_MILLIS = 22;
  private static final double LEAST_SCALE = 0.35;
  private static final int SETTLE_MILLIS = 200;

  private final Runnable redraw;
  private double scale = 1;
  private boolean isMoving;
  private boolean isLowered;

  /** How many frames in a row have been slow, or if negative, quick. */
  private int streak;

  private int frames;

  DynamicResolution(Runnable redraw) {
    this.redraw = redraw;
  }

  /** Whether the picture on screen was drawn small. */
  boolean isLowered() {
    return isLowered;
  }

  /**
   * The share of its width and height at which to draw the frame that begins now. One that may not
   * be lowered is drawn at full size, and is not timed.
   */
  double begin(boolean mayLower) {
    double used = mayLower && isMoving ? scale : 1;
    int frame = ++frames;
    if (mayLower) {
      double start = Performance.now();
      boolean isTypical = isMoving;
      // A browser holds back the next animation frame while the GPU is behind.
      Window.requestAnimationFrame(
          unused -> {
            if (isTypical) {
              adapt(Performance.now() - start);
            }
            Window.setTimeout(() -> restore(frame), SETTLE_MILLIS);
          });
    }
    isLowered = used < 1;
    isMoving = mayLower;
    return used;
  }

  private void adapt(double millis) {
    streak =
        millis > SLOW_MILLIS
            ? Math.max(streak, 0) + 1
            : millis < QUICK_MILLIS ? Math.min(streak, 0) - 1 : 0;
    if (streak >= 3 || streak <= -60) {
      double step = streak > 0 ? Math.sqrt(QUICK_MILLIS / millis) : 1.15;
      scale = Math.max(LEAST_SCALE, Math.min(scale * step, 1));
      streak = 0;
    }
  }

  private void restore(int frame) {
    if (frame == frames) {
      isMoving = false;
      if (isLowered) {
        redraw.run();
      }
    }
  }
}
