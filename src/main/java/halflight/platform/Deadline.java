package halflight.platform;

import org.teavm.jso.browser.Performance;

/** When a task must break off its work, so that the page keeps running. */
public final class Deadline {
  /** For a caller that must have its picture now, however long that takes. */
  public static final Deadline NONE = new Deadline(Double.POSITIVE_INFINITY);

  private static final double FRAME_MILLIS = 15;

  private final double end;

  private Deadline(double end) {
    this.end = end;
  }

  public static Deadline ofThisFrame() {
    return new Deadline(Performance.now() + FRAME_MILLIS);
  }

  public boolean hasPassed() {
    return Performance.now() > end;
  }
}
