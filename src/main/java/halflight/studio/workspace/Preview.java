package halflight.studio.workspace;

import halflight.look.Look;
import java.util.function.UnaryOperator;

/**
 * Something shown in place of the user's Look, which it is made from and never changes.
 *
 * @param index the light that is solo, the lesson's step, or the layer
 * @param title what the picture shows, in a few words
 */
public record Preview(Kind kind, int index, String title, UnaryOperator<Look> from) {
  /** The viewer compares two Looks, so there is one preview at a time. */
  public enum Kind {
    NONE,
    WIPE,
    SOLO,
    LESSON,
    LAYER
  }

  public static final Preview NONE = new Preview(Kind.NONE, 0, "", look -> look);

  public boolean is(Kind other) {
    return kind == other;
  }
}
