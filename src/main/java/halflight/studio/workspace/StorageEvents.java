package halflight.studio.workspace;

import halflight.platform.PageEvent;
import halflight.studio.element.ElementEdits;
import halflight.studio.storage.WorkLibrary;
import halflight.studio.storage.web.BrowserStorage;
import halflight.studio.ui.Scope;
import org.teavm.jso.browser.Window;
import org.teavm.jso.file.File;

/** What the browser says about storage and the page's life, passed on to the library. */
final class StorageEvents {
  /** Another tab saves at every frame of a drag, so its changes are taken together. */
  private static final int GATHER_MILLIS = 200;

  private final WorkLibrary<File> library;
  private boolean isRefreshDue;
  private boolean hasAskedToPersist;

  private StorageEvents(WorkLibrary<File> library) {
    this.library = library;
  }

  static void install(
      WorkLibrary<File> library, ElementEdits edits, Scope scope, Runnable beforeLeaving) {
    StorageEvents events = new StorageEvents(library);
    Window window = Window.current();
    window.addEventListener(
        "storage",
        event -> {
          if (WorkLibrary.isWatched(((PageEvent) event).getKey())) {
            events.refreshSoon();
          }
        });
    // A page in the back-forward cache hears of no changes.
    window.addEventListener("pageshow", event -> events.refreshSoon());
    window.addEventListener(
        "beforeunload",
        event -> {
          beforeLeaving.run();
          if (!library.isSafeToClose() || edits.isHashing()) {
            event.preventDefault();
          }
        });
    scope.watch(() -> library.openEntry() != null, events::askToPersist);
    // An earlier visit may have ended while a deleted entry could still be put back.
    Window.setTimeout(library::refresh, WorkLibrary.PUT_BACK_MILLIS);
  }

  private void refreshSoon() {
    if (!isRefreshDue) {
      isRefreshDue = true;
      Window.setTimeout(
          () -> {
            isRefreshDue = false;
            library.refresh();
          },
          GATHER_MILLIS);
    }
  }

  private void askToPersist(boolean hasWork) {
    if (hasWork && !hasAskedToPersist) {
      hasAskedToPersist = true;
      BrowserStorage.askToPersist();
    }
  }
}
