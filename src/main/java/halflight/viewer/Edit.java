package halflight.viewer;

import halflight.look.Look;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A change to the Look that is made at once. It may be made again on another Look.
 *
 * @param files the file names that it writes into the Look
 */
record Edit(Kind kind, UnaryOperator<Look> change, List<String> files) {
  /**
   * Only a {@code VALUE} can be made again on a newer Look without doubling or undoing a change.
   */
  enum Kind {
    CAMERA_MOVE,
    VALUE,
    WHOLE_LOOK
  }
}
