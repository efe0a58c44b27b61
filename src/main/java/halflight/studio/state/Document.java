package halflight.studio.state;

import org.jspecify.annotations.Nullable;

/**
 * The work that is open, and how it came to be. Opening anything starts a new document; edits keep
 * to the same one. Each document has at most one entry in Earlier work.
 *
 * @param id tells it from the other documents of this visit
 * @param isUsers false while the user is only looking through presets
 * @param triedOn the user's own work that a preset is being tried on, if any
 * @param triedPart the part that was last given a preset, until the next edit; else empty
 */
public record Document(
    int id, Work work, boolean isUsers, @Nullable Work triedOn, String triedPart) {
  public static Document users(int id, Work work) {
    return new Document(id, work, true, null, "");
  }

  static Document preset(int id, Work work, @Nullable Work triedOn) {
    return new Document(id, work, false, triedOn, "");
  }

  /** The user's own work that this is, or is made from. */
  public @Nullable Work usersWork() {
    return isUsers ? work : triedOn;
  }

  Document with(Work other) {
    return new Document(id, other, isUsers, triedOn, triedPart);
  }

  Document withId(int other) {
    return new Document(other, work, isUsers, triedOn, triedPart);
  }
}
