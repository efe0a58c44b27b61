package halflight.studio.workspace;

import halflight.studio.state.Work;
import halflight.studio.storage.Entry;
import halflight.studio.storage.WorkLibrary;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.file.File;

/** Gives the open entry a picture, once the work has rested and again as it is left. */
final class Thumbnails {
  private static final int SIDE = 112;
  private static final int REST_MILLIS = 1000;

  private final Workspace workspace;
  private int documentId;
  private @Nullable Work pictured;
  private int timer;

  Thumbnails(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Must hear of a change before the library and the element do, which still have the old work. */
  void beforeChange() {
    if (workspace.editor.document().id() != documentId) {
      take();
      documentId = workspace.editor.document().id();
    }
  }

  void takeSoon() {
    Window.clearTimeout(timer);
    timer = Window.setTimeout(this::take, REST_MILLIS);
  }

  /** Null while the picture is not simply the work. */
  @Nullable String ofView() {
    return isViewOfWork() ? workspace.viewer.thumbnail(SIDE) : null;
  }

  boolean isViewOfWork() {
    return workspace.isPlainView() && workspace.session.isShowing(documentId);
  }

  void take() {
    WorkLibrary<File> library = workspace.library;
    Entry entry = library.openEntry();
    if (entry != null && isViewOfWork()) {
      Work work = entry.read().work();
      if (!work.equals(pictured) || library.entries.picture(entry) == null) {
        pictured = work;
        library.setPicture(workspace.viewer.thumbnail(SIDE));
      }
    }
  }
}
