package halflight.viewer.frame;

import org.teavm.jso.browser.Performance;

/** Seconds that run with the wall clock while not paused, from 0 at the first picture. */
public final class Clock {
  private double seconds;
  private double readAt;
  private boolean isStarted;
  private boolean isPaused;

  public double seconds() {
    double now = Performance.now() / 1000;
    if (isStarted && !isPaused) {
      seconds += now - readAt;
    }
    readAt = now;
    return seconds;
  }

  public void set(double value) {
    seconds();
    seconds = value;
  }

  public boolean isPaused() {
    return isPaused;
  }

  public void setPaused(boolean paused) {
    seconds();
    isPaused = paused;
  }

  void start() {
    seconds();
    isStarted = true;
  }
}
