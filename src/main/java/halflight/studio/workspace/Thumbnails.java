package halflight.studio.workspace;

import halflight.studio.element.ViewerElement;
import halflight.studio.state.Work;
import halflight.studio.storage.Entry;
import halflight.studio.storage.WorkLibrary;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.file.File;

/** Gives the open entry a picture, once the work has rested and again as it is left. */
public final class Thumbnails {
  private static final int SIDE = 112;
  private static final int REST_MILLIS = 1000;

  private final WorkLibrary<File> library;
  private final ViewerElement viewer;
  private final BooleanSupplier isViewOfWork;
  private @Nullable Work pictured;
  private int timer;

  /** {@code isViewOfWork} is false while files are loading, or a preview is on. */
  Thumbnails(WorkLibrary<File> library, ViewerElement viewer, BooleanSupplier isViewOfWork) {
    this.library = library;
    this.viewer = viewer;
    this.isViewOfWork = isViewOfWork;
  }

  /** A data URL; null while the picture is not simply the work. */
  public @Nullable String ofView() {
    return isViewOfWork.getAsBoolean() ? viewer.thumbnail(SIDE) : null;
  }

  void takeSoonUnless(BooleanSupplier isBusy) {
    Window.clearTimeout(timer);
    timer =
        Window.setTimeout(
            () -> {
              if (isBusy.getAsBoolean()) {
                takeSoonUnless(isBusy);
              } else {
                take();
              }
            },
            REST_MILLIS);
  }

  void take() {
    Entry entry = library.openEntry();
    if (entry == null) {
      return;
    }
    Work work = entry.read().work();
    boolean isCurrent = work.equals(pictured) && library.entries.picture(entry) != null;
    String picture = isCurrent ? null : ofView();
    if (picture != null) {
      pictured = work;
      library.setPicture(picture);
    }
  }
}
