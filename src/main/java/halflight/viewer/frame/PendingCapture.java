package halflight.viewer.frame;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.platform.Failure;
import halflight.render.GpuScene;
import halflight.render.Renderer;
import halflight.render.plan.FrameParams;
import halflight.viewer.load.AssetCache;
import halflight.viewer.load.Load;
import halflight.viewer.load.LookFiles;
import halflight.viewer.load.RequestQueue;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * A {@code toBlob} or {@code toBitmap} that waits for its files. It keeps its Look though the view
 * may move on, and its size may call for other maps than the view's.
 */
public final class PendingCapture {
  private final SceneSlot slot = new SceneSlot();
  private final CaptureOptions options;
  private final RequestQueue queue;
  private final AssetCache assets;
  private final ViewRenderer view;
  private @Nullable Look look;
  private LookFiles files;
  private @Nullable Failure failure;

  public PendingCapture(
      CaptureOptions options, RequestQueue queue, AssetCache assets, ViewRenderer view) {
    this.options = options;
    this.queue = queue;
    this.assets = assets;
    this.view = view;
    look = options.look;
    files = queue.nextFiles();
    resolve();
  }

  public boolean isPng() {
    return options.isPng;
  }

  public boolean isReady() {
    resolve();
    return (slot.isSettled() || failure != null) && !view.context.isLost();
  }

  /**
   * A promise of the picture. A lost context leaves it blank, so then it is that of {@code retake}.
   */
  public JSObject take(Supplier<JSObject> retake) {
    try {
      return failure == null ? drawAndCopy(retake) : JSPromise.reject(failure);
    } catch (RuntimeException e) {
      if (!view.context.isLost()) {
        throw e;
      }
      return retake.get();
    }
  }

  public void listLoads(List<Load<?>> into) {
    slot.listLoads(into);
  }

  public void release() {
    slot.release(view.context.renderer());
  }

  /** Draws on the element's canvas, and restores the view before the page paints. */
  private JSObject drawAndCopy(Supplier<JSObject> retake) {
    CanvasContext context = view.context;
    Renderer renderer = context.claim();
    GpuScene scene = renderer == null ? null : slot.gpuScene(renderer, true);
    if (renderer == null || scene == null) {
      return retake.get();
    }
    try {
      FrameParams frame = options.frame(slot.camera);
      int width = frame.tile[2];
      int height = frame.tile[3];
      boolean fits = Math.max(width, height) <= renderer.largestSide();
      context.resize(fits ? width : 1, fits ? height : 1);
      if (!context.holds(width, height)) {
        throw new BadInputException(width + " × " + height + " is more than this GPU draws");
      }
      int samples = options.samples > 0 ? options.samples : view.samplesFor(slot.camera);
      if (samples > 1) {
        renderer.captured.drawStill(scene, frame, samples);
      } else {
        renderer.captured.draw(scene, frame);
      }
      renderer.captured.show(scene, frame, width);
      int losses = context.losses;
      return copy(context.canvas(), options.isPng, (double) samples * width * height)
          .then(
              picture -> {
                if (context.isLost() || context.losses != losses) {
                  return retake.get();
                }
                return picture != null
                    ? picture
                    : JSPromise.reject(Failure.of("The picture could not be read"));
              });
    } finally {
      if (options.stays) {
        view.stopRefining();
      } else {
        view.draw(ViewRenderer.Mode.FULL_SIZE);
      }
    }
  }

  private void resolve() {
    if (look == null && queue.isIdle()) {
      look = queue.look();
      files = queue.files();
    }
    if (look != null) {
      failure = slot.resolve(look, files, Math.min(options.width, options.height), assets);
    }
  }

  /**
   * The canvas is copied at the call, so it may be redrawn at once. Null stands for a failure.
   * Reading it stalls the page until the GPU has drawn every sample, so a worker reads a large job.
   */
  @JSBody(
      params = {"canvas", "isPng", "samplesInAll"},
      script =
          "return isPng && samplesInAll < 4e6"
              + " ? new Promise(function(resolve) { canvas.toBlob(resolve); })"
              + " : createImageBitmap(canvas).then(function(bitmap) { return isPng"
              + " ? resolver.module('tiles.js').then(function(tiles) { return tiles.work(bitmap); })"
              + " : bitmap; }, function() { return null; });")
  private static native JSPromise<@Nullable JSObject> copy(
      HTMLCanvasElement canvas, boolean isPng, double samplesInAll);
}
