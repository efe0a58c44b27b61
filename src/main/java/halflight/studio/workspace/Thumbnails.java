package halflight.studio.workspace;

import halflight.platform.Promises;
import halflight.studio.element.ViewerElement;
import halflight.studio.state.Work;
import halflight.studio.storage.Entry;
import halflight.studio.storage.WorkLibrary;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.file.File;

/** Gives the open entry a picture, once the work has rested and again as it is left. */
public final class Thumbnails {
  private static final int SIDE = 112;
  private static final String TYPE = "image/jpeg";
  private static final double QUALITY = 0.8;
  private static final int REST_MILLIS = 1000;

  private final WorkLibrary<File> library;
  private final ViewerElement viewer;
  private final BooleanSupplier isShowingWork;
  private @Nullable Work pictured;
  private int timer;

  /** {@code isShowingWork} is false while files are loading. */
  Thumbnails(WorkLibrary<File> library, ViewerElement viewer, BooleanSupplier isShowingWork) {
    this.library = library;
    this.viewer = viewer;
    this.isShowingWork = isShowingWork;
  }

  /** A data URL; null while the picture is not yet of the work. */
  public @Nullable String ofView() {
    return isShowingWork.getAsBoolean() ? viewer.thumbnail(SIDE).toDataURL(TYPE, QUALITY) : null;
  }

  void takeSoonUnless(BooleanSupplier isBusy) {
    Window.clearTimeout(timer);
    timer =
        Window.setTimeout(
            () -> {
              if (isBusy.getAsBoolean()) {
                takeSoonUnless(isBusy);
              } else {
                takeInBackground();
              }
            },
            REST_MILLIS);
  }

  /** Waits for the GPU, since the page or the work is about to go. */
  void takeNow() {
    Entry entry = entryToPicture();
    if (entry != null) {
      store(entry, viewer.thumbnail(SIDE).toDataURL(TYPE, QUALITY));
    }
  }

  private void takeInBackground() {
    Entry entry = entryToPicture();
    if (entry != null) {
      Promises.when(
          encode(viewer.thumbnail(SIDE), TYPE, QUALITY),
          url -> store(entry, url.stringValue()),
          failure -> {});
    }
  }

  private @Nullable Entry entryToPicture() {
    Entry entry = library.openEntry();
    if (entry == null || !isShowingWork.getAsBoolean()) {
      return null;
    }
    return entry.read().work().equals(pictured) && library.entries.picture(entry) != null
        ? null
        : entry;
  }

  private void store(Entry entry, String url) {
    pictured = entry.read().work();
    library.setPicture(entry, url);
  }

  /** {@code toDataURL}, without the wait. */
  @JSBody(
      params = {"canvas", "type", "quality"},
      script =
          "return new Promise(function(resolve) { canvas.toBlob(function(file) {"
              + " var reader = new FileReader(); reader.onload = function() { resolve(reader.result); };"
              + " if (file) reader.readAsDataURL(file); }, type, quality); });")
  private static native JSPromise<JSString> encode(
      HTMLCanvasElement canvas, String type, double quality);
}
