package halflight.viewer.load;

import halflight.look.Look;
import java.util.function.UnaryOperator;

/**
 * A change to the Look that is made at once. It may be made again on another Look.
 *
 * @param written the JSON that it writes into the Look
 */
public record Edit(Kind kind, UnaryOperator<Look> change, Object written) {
  /** A gesture of the user's, a call of {@code set}, or an assignment to {@code look}. */
  public enum Kind {
    CAMERA_MOVE,
    VALUE,
    WHOLE_LOOK
  }
}
