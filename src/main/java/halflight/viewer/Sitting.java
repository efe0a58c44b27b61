package halflight.viewer;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.platform.Deferred;
import halflight.platform.Failure;
import halflight.render.FrameParams;
import halflight.render.GpuScene;
import halflight.render.Renderer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.function.JSConsumer;

/**
 * A photograph that waits for its files. It keeps the Look that it was asked for, though the view
 * may move on; and its size may call for other maps than the view's.
 */
final class Sitting {
  final Showing showing = new Showing();
  final Photo photo;

  private final Desk desk;
  private final Library library;
  private @Nullable Look look;
  private LookFiles files;
  private @Nullable Failure failure;

  Sitting(Photo photo, Desk desk, Library library) {
    this.photo = photo;
    this.desk = desk;
    this.library = library;
    look = photo.look;
    files = desk.nextFiles();
    ask();
  }

  boolean isReady() {
    ask();
    return showing.isSettled || failure != null;
  }

  /** A context that is lost meanwhile leaves a blank picture, so then it calls {@code retake}. */
  void take(Projector projector, Deferred deferred, Runnable retake) {
    try {
      if (failure == null) {
        shoot(projector, deferred, retake);
      } else {
        deferred.reject(failure);
      }
    } catch (RuntimeException e) {
      if (!projector.screen.isLost()) {
        throw e;
      }
      retake.run();
    }
  }

  /** Borrows the canvas, and hands it back before the page paints. */
  private void shoot(Projector projector, Deferred deferred, Runnable retake) {
    Screen screen = projector.screen;
    Renderer renderer = screen.claim();
    GpuScene stage = renderer == null ? null : showing.stage(renderer, true);
    if (renderer == null || stage == null) {
      retake.run();
      return;
    }
    try {
      FrameParams shot = photo.shot(showing.camera);
      int width = shot.tile[2];
      int height = shot.tile[3];
      boolean fits = Math.max(width, height) <= renderer.largestSide();
      screen.resize(fits ? width : 1, fits ? height : 1);
      if (!screen.holds(width, height)) {
        throw new BadInputException(width + " × " + height + " is more than this GPU draws");
      }
      renderer.draw(stage, shot, width);
      int losses = screen.losses;
      copy(
          screen.canvas(),
          photo.isPng,
          picture -> {
            if (screen.isLost() || screen.losses != losses) {
              retake.run();
            } else if (picture == null) {
              deferred.reject(Failure.of("The browser could not copy the picture"));
            } else {
              deferred.resolve(picture);
            }
          });
    } finally {
      if (!photo.stays) {
        projector.draw(Projector.Frame.WHOLE);
      }
    }
  }

  private void ask() {
    if (look == null && desk.isIdle()) {
      look = desk.look();
      files = desk.files();
    }
    if (look != null) {
      failure = showing.ask(look, files, Math.min(photo.width(), photo.height()), library);
    }
  }

  /** The canvas is copied at the call, so it may be redrawn at once. */
  @JSBody(
      params = {"canvas", "isPng", "onCopy"},
      script =
          "isPng ? canvas.toBlob(onCopy)"
              + " : createImageBitmap(canvas).then(onCopy, function() { onCopy(null); });")
  private static native void copy(
      HTMLCanvasElement canvas, boolean isPng, JSConsumer<@Nullable JSObject> onCopy);
}
