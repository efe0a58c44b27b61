package halflight.viewer.frame;

import halflight.platform.Deferred;
import halflight.platform.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;

/**
 * Schedules a frame when one is asked for or the picture moves or is being refined, and holds the
 * promises that wait for one. An idle view schedules nothing.
 */
public final class FrameLoop {
  private record Waiter(
      Deferred deferred, BooleanSupplier isDue, Supplier<@Nullable JSObject> reply) {}

  private final List<Waiter> waiters = new ArrayList<>();
  private final ViewRenderer view;
  private final Runnable onFrame;
  private final TimerHandler frame = this::frame;
  private boolean isVisible = true;
  private boolean needsFrame;
  private boolean isScheduled;

  /**
   * {@code onFrame} brings the view up to date, then calls {@link #drawIfNeeded} and {@link
   * #endFrame}.
   */
  public FrameLoop(ViewRenderer view, Runnable onFrame) {
    this.view = view;
    this.onFrame = onFrame;
  }

  public void setVisible(boolean visible) {
    isVisible = visible;
    if (isAnimating() || isRefining()) {
      requestFrame();
    }
  }

  public void requestFrame() {
    needsFrame = true;
    schedule();
  }

  /** A promise of the reply, which is made straight after the first frame at which it is due. */
  public JSObject afterFrame(BooleanSupplier isDue, Supplier<@Nullable JSObject> reply) {
    Deferred deferred = Deferred.create();
    waiters.add(new Waiter(deferred, isDue, reply));
    schedule();
    return deferred.getPromise();
  }

  public void rejectAll(Failure cause) {
    for (Waiter waiter : waiters) {
      waiter.deferred.reject(cause);
    }
    waiters.clear();
  }

  /** Returns whether the newest scene is now on the canvas. */
  public boolean drawNow() {
    view.context.claim();
    boolean isDrawn = draw(ViewRenderer.Mode.BLOCKING);
    if (isAnimating() || isRefining()) {
      schedule();
    }
    return isDrawn;
  }

  /**
   * Returns whether it drew the newest scene. {@code beforeDrawing} runs once there is a context.
   */
  public boolean drawIfNeeded(Runnable beforeDrawing) {
    boolean wasFrozen = view.context.isFrozen();
    if (needsFrame) {
      view.context.claim();
    }
    beforeDrawing.run();
    // A promise resolves only on a frame of full size.
    needsFrame |= view.resolution.isLowered() && !waiters.isEmpty();
    ViewRenderer.Mode mode =
        waiters.isEmpty() ? ViewRenderer.Mode.ADAPTIVE : ViewRenderer.Mode.FULL_SIZE;
    if (!needsFrame && isRefining() && view.hasRested()) {
      return draw(ViewRenderer.Mode.REFINING);
    }
    // After a freeze it blocks, or another element could take the context back in mid-compile.
    return (needsFrame || isAnimating()) && draw(wasFrozen ? ViewRenderer.Mode.BLOCKING : mode);
  }

  /** {@code isCurrent} says whether the view's scene is that of all that has been asked for. */
  public void endFrame(boolean isCurrent) {
    if (isCurrent && !needsFrame) {
      resolveDue();
    }
    boolean hasContext = view.context.renderer() != null;
    if (hasContext && view.isCompiling()) {
      schedule();
    } else if (hasContext && (isAnimating() || isRefining())) {
      animate();
    }
  }

  private void resolveDue() {
    for (int i = 0; i < waiters.size(); i++) {
      if (waiters.get(i).isDue.getAsBoolean()) {
        Waiter waiter = waiters.remove(i--);
        try {
          waiter.deferred.resolve(waiter.reply.get());
        } catch (RuntimeException e) {
          waiter.deferred.reject(Failure.of(e));
        }
      }
    }
  }

  private boolean draw(ViewRenderer.Mode mode) {
    boolean isDrawn = view.draw(mode) && !view.isCompiling();
    needsFrame &= !isDrawn;
    return isDrawn;
  }

  private boolean isRefining() {
    return isVisible && view.isRefining();
  }

  private boolean isAnimating() {
    return isVisible && view.isAnimated();
  }

  /** Runs one more frame, even in a hidden tab. */
  private void schedule() {
    animate();
    onceHidden(frame);
  }

  private void animate() {
    if (!isScheduled) {
      isScheduled = true;
      Window.requestAnimationFrame(
          time -> {
            isScheduled = false;
            frame();
          });
    }
  }

  private void frame() {
    forgetHidden(frame);
    onFrame.run();
  }

  /** A hidden tab has no animation frames, not even one that was asked for while it was visible. */
  @JSBody(
      params = "task",
      script =
          "document.hidden ? setTimeout(task, 50)"
              + " : document.addEventListener('visibilitychange', task);")
  private static native void onceHidden(TimerHandler task);

  @JSBody(params = "task", script = "document.removeEventListener('visibilitychange', task);")
  private static native void forgetHidden(TimerHandler task);
}
