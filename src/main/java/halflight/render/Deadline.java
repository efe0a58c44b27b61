package halflight.render;

import org.teavm.jso.browser.Performance;

/** When a frame must stop preparing a stage, so that the page keeps running. */
final class Deadline {
  /** For a caller that must have its picture now, however long that takes. */
  static final Deadline NONE = new Deadline(Double.POSITIVE_INFINITY);

  private static final double FRAME_MILLIS = 15;

  private final double end;

  private Deadline(double end) {
    this.end = end;
  }

  static Deadline ofThisFrame() {
    return new Deadline(Performance.now() + FRAME_MILLIS);
  }

  boolean hasPassed() {
    return Performance.now() > end;
  }
}
