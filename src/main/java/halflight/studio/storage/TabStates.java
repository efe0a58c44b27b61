package halflight.studio.storage;

import halflight.json.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * What this tab showed at each place in its history, and what any tab showed last. A refusal to
 * store these is no problem, since the user's own work is in entries.
 */
final class TabStates {
  static final String LAST_KEY = "halflight.last";
  private static final String PLACE_PREFIX = "halflight.place.";

  private final StorageHost<?> host;
  private String place = "";

  TabStates(StorageHost<?> host) {
    this.host = host;
  }

  @Nullable TabState visit(String next) {
    place = next;
    return read(host.tab().get(PLACE_PREFIX + place));
  }

  void remember(TabState state) {
    if (!place.isEmpty()) {
      host.tab().put(PLACE_PREFIX + place, host.json().write(state.json()));
    }
  }

  /** What a new visit opens, where that is not the newest entry. */
  @Nullable TabState last() {
    return read(host.shared().get(LAST_KEY));
  }

  /** A new visit will not write to this tab's entry, so the entry is left out. */
  void setLast(TabState state) {
    TabState copy = new TabState(state.document(), state.playback(), "");
    if (!host.shared().put(LAST_KEY, host.json().write(copy.json())).isEmpty()) {
      forgetLast();
    }
  }

  void forgetLast() {
    host.shared().remove(LAST_KEY);
  }

  private @Nullable TabState read(@Nullable String text) {
    try {
      return text == null ? null : TabState.read(host.json().read(text));
    } catch (BadInputException damaged) {
      return null;
    }
  }
}
