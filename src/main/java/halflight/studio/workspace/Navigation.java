package halflight.studio.workspace;

import halflight.json.BadInputException;
import halflight.platform.PageCalls;
import halflight.studio.state.Work;
import halflight.studio.storage.Entry;
import halflight.studio.storage.Entry.Kind;
import halflight.studio.storage.ShareLink;
import halflight.studio.storage.WorkLibrary;
import halflight.studio.storage.web.BrowserStorage;
import halflight.studio.ui.Notices;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.File;

/**
 * Ties the work to the tab's address and history. Each place in the history has an id as its state,
 * so a reload, Back and Forward all find the work that was open there.
 */
public final class Navigation {
  private final Workspace workspace;
  private final WorkLibrary<File> library;

  /** The work that the address's link opened. */
  private @Nullable Work linked;

  private Navigation(Workspace workspace) {
    this.workspace = workspace;
    library = workspace.library;
  }

  /** Opens what the address asks for; failing that the user's last work, or the first preset. */
  public static void start(Workspace workspace) {
    Navigation navigation = new Navigation(workspace);
    workspace.editor.onChange(navigation::clearStaleAddress);
    navigation.openFirst();
    Window.current().addEventListener("popstate", event -> navigation.move());
  }

  private void openFirst() {
    String preset = PageCalls.queryParameter("preset");
    workspace.elementEdits.startWithPreset();
    if (visit() || openLink()) {
      return;
    }
    if (preset.isEmpty()) {
      library.resume();
    } else {
      workspace.viewer.tag.on("error", event -> giveUpPreset());
      workspace.elementEdits.askForPreset(preset);
      offerWayBack("This is the " + preset + " preset.", lastEntry());
    }
  }

  private void move() {
    linked = null;
    workspace.notices.clearNews();
    workspace.notices.clearProblem();
    if (!visit() && !openLink()) {
      library.refresh();
    }
  }

  /** False if the place is new, and so has no work to go back to. */
  private boolean visit() {
    if (PageCalls.historyState().isEmpty()) {
      setPlace(BrowserStorage.newId(), Location.current().getFullURL());
    }
    return library.visit(PageCalls.historyState());
  }

  private boolean openLink() {
    String fragment = Location.current().getHash();
    if (!ShareLink.isLink(fragment)) {
      return false;
    }
    try {
      Entry before = lastEntry();
      library.openLink(fragment);
      offerWayBack("This is a shared Look.", before);
      return true;
    } catch (BadInputException refusal) {
      workspace.notices.fail(refusal.getMessage());
      return false;
    }
  }

  /** Once the work is no longer what the address says, the address must not be passed on. */
  private void clearStaleAddress() {
    Location address = Location.current();
    if (!workspace.editor.isUsed() || (address.getHash() + address.getSearch()).isEmpty()) {
      return;
    }
    if (linked == null && ShareLink.isLink(address.getHash())) {
      linked = workspace.editor.work();
    } else if (linked == null || !linked.isSame(workspace.editor.work())) {
      setPlace(PageCalls.historyState(), address.getPathName());
    }
  }

  /** The element has said that there is no such preset. */
  private void giveUpPreset() {
    if (workspace.elementEdits.isAwaitingPreset()) {
      workspace.elementEdits.askForPreset("");
      workspace.notices.clearNews();
      library.resume();
    }
  }

  private @Nullable Entry lastEntry() {
    Entry open = library.openEntry();
    return open != null
        ? open
        : library.entries.newestFirst(Kind.DRAFT).stream().findFirst().orElse(null);
  }

  private void offerWayBack(String opened, @Nullable Entry entry) {
    if (entry != null) {
      Notices notices = workspace.notices;
      notices.say(
          opened + " Your own work is safe.",
          notices.action("Back to my work", () -> library.open(entry)));
    }
  }

  private static void setPlace(String id, String url) {
    Window.current().getHistory().replaceState(JSString.valueOf(id), "", url);
  }
}
