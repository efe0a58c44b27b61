package halflight.viewer.element;

import halflight.look.Look;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.platform.Failure;
import halflight.render.plan.ResolvedScene;
import halflight.viewer.frame.CaptureOptions;
import halflight.viewer.frame.ElementDom;
import halflight.viewer.frame.FrameLoop;
import halflight.viewer.frame.PendingCapture;
import halflight.viewer.frame.ViewRenderer;
import halflight.viewer.load.AssetCache;
import halflight.viewer.load.Load;
import halflight.viewer.load.Preloads;
import halflight.viewer.load.Request;
import halflight.viewer.load.RequestQueue;
import halflight.viewer.load.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;

/**
 * Keeps the picture in step with the wanted Look. An edit, a finished load or a resize only marks
 * it stale; {@link #update} then compares what is wanted with what has loaded, and a frame follows.
 */
final class ViewerController implements Load.Listener, RequestQueue.Listener {
  /** How long a bitmap's files are kept, since more tiles or video frames usually follow it. */
  private static final int KEEP_BITMAP_MILLIS = 3000;

  final AssetCache assets;
  final RequestQueue queue = new RequestQueue(this);
  final ViewRenderer view;
  final FrameLoop loop;

  private final ElementDom dom;
  private final Preloads preloads = new Preloads();
  private final List<PendingCapture> captures = new ArrayList<>();

  /** Why what was last asked for is not on screen. */
  private @Nullable Failure failure;

  /** The mesh of the last {@code load} event; null until something has been drawn. */
  private @Nullable Mesh announced;

  /** Its rig, which is another once it gains or loses a file of clips. */
  private @Nullable JSObject announcedRig;

  private @Nullable String modelHeader;

  /** Whether the attributes were the last to ask for something, and it has not been shown yet. */
  private boolean areAttributesUnshown;

  private boolean isStarted;
  private boolean isStale;

  ViewerController(ElementDom dom, Site site) {
    this.dom = dom;
    assets = new AssetCache(site, this);
    view = new ViewRenderer(dom, site, this::changed);
    loop = new FrameLoop(view, this::frame);
  }

  boolean isStarted() {
    return isStarted;
  }

  /** The element is first needed. Nothing is fetched before this. */
  void start() {
    if (!isStarted) {
      isStarted = true;
      changed();
    }
  }

  void request(Request request) {
    queue.add(request);
    retry();
  }

  /** Something new has been asked for, so an earlier failure no longer applies. */
  void retry() {
    failure = null;
    areAttributesUnshown = false;
    changed();
  }

  <T> JSObject preload(Load<T> load, Function<T, @Nullable JSObject> reply) {
    changed();
    return preloads.add(load, reply);
  }

  /** Stops all loads, and goes back to the Look that is on screen. */
  void cancel() {
    preloads.cancelAll();
    changed();
    update();
    boolean wasLoading = !queue.isIdle() || !view.main.isCurrent();
    queue.cancel(request -> true);
    queue.forgetEarlyEdits();
    queue.forgetUnshownEdits();
    if (wasLoading) {
      areAttributesUnshown = false;
      revert(Failure.cancelled());
    }
  }

  /** Rejects while what the attributes ask for has failed, and nothing has been asked for since. */
  JSObject whenReady() {
    return failure != null && areAttributesUnshown
        ? JSPromise.reject(failure)
        : whenSettled(model -> null);
  }

  /** Resolves once all that has been asked for is drawn and nothing more is to come. */
  JSObject whenSettled(Function<Model, @Nullable JSObject> reply) {
    return afterFrame(
        () -> queue.isIdle() && view.main.isSettled(), () -> reply.apply(scene().model()));
  }

  /** Resolves after the first up-to-date frame at which it is due. */
  JSObject afterFrame(BooleanSupplier isDue, Supplier<@Nullable JSObject> reply) {
    return failure != null && announced == null
        ? JSPromise.reject(failure)
        : loop.afterFrame(isDue, reply);
  }

  JSObject capture(CaptureOptions options) {
    return capture(new PendingCapture(options, queue, assets, view));
  }

  /** Draws the newest scene, without waiting for an animation frame. */
  void drawNow() {
    update();
    if (loop.drawNow()) {
      announce();
    }
  }

  /** Takes in all that has happened since it was last called. */
  void update() {
    boolean isDue = isStale && isStarted;
    isStale = false;
    if (!isDue) {
      return;
    }
    queue.advance();
    preloads.advance(queue.look(), queue.files());
    if (!queue.hasInitialRequest() && (failure == null || view.main.scene() != null)) {
      Failure cause = view.resolve(queue.look(), queue.files(), assets);
      if (view.main.isCurrent()) {
        areAttributesUnshown &= failure != null;
        preloads.dropExpired();
        queue.forgetUnshownEdits();
      }
      if (cause != null && failure == null) {
        fail(cause);
      }
    }
    dropUnusedLoads();
    loop.requestFrame();
  }

  @Override
  public void changed() {
    if (!isStale) {
      isStale = true;
      queueMicrotask(this::update);
    }
  }

  @Override
  public void progress(String stage, double fraction) {
    dom.emit("progress", Replies.progress(stage, fraction));
  }

  @Override
  public void headerArrived(String header) {
    modelHeader = header;
    changed();
  }

  @Override
  public void lookChanged(String source, @Nullable Failure error) {
    changed();
    dom.emit("change", Replies.change(source, error));
  }

  @Override
  public void applied(Request request) {
    failure = null;
    areAttributesUnshown = request.deferred() == null;
    if (request.deferred() != null) {
      request
          .deferred()
          .resolve(
              afterFrame(() -> true, () -> request.isOfModel() ? Replies.model(scene()) : null));
    }
  }

  @Override
  public void failed(Request request, Failure cause) {
    if (request.deferred() == null) {
      areAttributesUnshown = true;
      fail(cause);
    } else {
      // Its caller has the rejection, and the Look is unchanged.
      report(cause);
    }
  }

  @Override
  public void report(Failure cause) {
    dom.emit("error", cause);
  }

  private void frame() {
    update();
    if (!isStarted || (failure != null && announced == null)) {
      return;
    }
    try {
      if (loop.drawIfNeeded(this::warmUp)) {
        announce();
      }
    } catch (RuntimeException e) {
      // Report only the first failure: handling it schedules a frame, which fails again. A frame
      // that fails for a lost context is drawn again when the context is back.
      if (failure != null) {
        loop.rejectAll(failure);
      } else if (!view.context.isLost()) {
        dom.showMessage("" + e.getMessage());
        fail(Failure.of(e));
      }
      return;
    }
    loop.endFrame(view.main.isCurrent() && !queue.hasInitialRequest() && !isStale);
  }

  /** Starts compiling for a model that is on its way, once its Look is known. */
  private void warmUp() {
    if (modelHeader != null && !queue.isAwaitingLook()) {
      view.warmUp(queue.look(), modelHeader, assets);
      modelHeader = null;
    }
  }

  @SuppressWarnings("ReferenceEquality") // A mesh is known by identity.
  private void announce() {
    dom.showMessage("");
    if (scene().model().mesh() != announced || Replies.rig(scene()) != announcedRig) {
      announcedRig = Replies.rig(scene());
      announced = scene().model().mesh();
      dom.hidePoster();
      dom.emit("load", Replies.model(scene()));
    }
  }

  /** There is one once a frame has been drawn. */
  private ResolvedScene scene() {
    return Objects.requireNonNull(view.main.scene());
  }

  private JSObject capture(PendingCapture capture) {
    captures.add(capture);
    TimerHandler release =
        () -> {
          captures.remove(capture);
          capture.release();
        };
    return afterFrame(
        capture::isReady,
        () -> {
          Window.setTimeout(release, capture.isPng() ? 0 : KEEP_BITMAP_MILLIS);
          return capture.take(() -> capture(capture));
        });
  }

  private void fail(Failure cause) {
    revert(cause);
    if (announced == null) {
      dom.showMessage(cause.getMessage());
    }
    report(cause);
  }

  private void revert(Failure cause) {
    failure = cause;

    view.endComparison();
    captures.clear();
    loop.rejectAll(cause);
    view.main.forgetWanted();
    Look shown = view.main.look();
    if (shown != null) {
      queue.revert(shown, view.main.files(), cause, assets);
      changed();
    }
  }

  private void dropUnusedLoads() {
    // Until the initial requests are all applied, no scene says which of their loads it needs.
    if (!queue.hasInitialRequest()) {
      List<Load<?>> needed = new ArrayList<>();
      view.listLoads(needed);
      preloads.listLoads(needed);
      for (PendingCapture capture : captures) {
        capture.listLoads(needed);
      }
      assets.keepOnly(needed);
    }
  }

  @JSBody(params = "task", script = "queueMicrotask(task);")
  private static native void queueMicrotask(TimerHandler task);
}
