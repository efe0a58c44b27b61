package halflight.viewer;

import halflight.mesh.Mesh;
import halflight.render.ResolvedScene;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;

/**
 * Draws when a frame is asked for or the picture moves, and then keeps the promises that are due.
 * An idle view schedules nothing.
 */
final class FrameLoop {
  final Waiters waiters = new Waiters();

  private final Host host;
  private final Director director;
  private final Projector projector;
  private final TimerHandler frame = this::frame;
  private final TimerHandler animationFrame =
      () -> {
        this.isScheduled = false;
        frame();
      };

  private @Nullable Mesh announced;
  private boolean isInSight = true;
  private boolean needsFrame;
  private boolean isScheduled;

  FrameLoop(Host host, Director director, Projector projector) {
    this.host = host;
    this.director = director;
    this.projector = projector;
  }

  /** Whether any model has been on screen yet. */
  boolean hasDrawn() {
    return announced != null;
  }

  void setInSight(boolean inSight) {
    isInSight = inSight;
    if (isAnimating()) {
      requestFrame();
    }
  }

  void requestFrame() {
    needsFrame = true;
    schedule();
  }

  /** Draws the newest scene now. */
  void drawNow() {
    director.catchUp();
    projector.screen.claim();
    draw(Projector.Frame.NEWEST);
    if (isAnimating()) {
      schedule();
    }
  }

  /** Has the loop go round once more, even in a hidden tab. */
  void schedule() {
    animate();
    onceHidden(frame);
  }

  private void animate() {
    if (!isScheduled) {
      isScheduled = true;
      beforePaint(animationFrame);
    }
  }

  private boolean isAnimating() {
    return isInSight && projector.isAnimated();
  }

  private void frame() {
    forgetHidden(frame);
    director.catchUp();
    if (!director.isAwake || director.hasNothingToShow()) {
      return;
    }
    try {
      drawIfNeeded();
    } catch (RuntimeException e) {
      director.frameFailed(e);
      return;
    }
    if (!needsFrame && director.isCaughtUp()) {
      waiters.keepThoseDue();
    }
    boolean hasContext = projector.screen.renderer() != null;
    if (hasContext && projector.isCompiling()) {
      schedule();
    } else if (hasContext && isAnimating()) {
      animate();
    }
  }

  private void drawIfNeeded() {
    boolean wasStill = projector.screen.isStill();
    if (needsFrame) {
      projector.screen.claim();
    }
    director.rehearse();
    // What is promised is promised at full size.
    needsFrame |= projector.pace.isLowered() && !waiters.isEmpty();
    if (needsFrame || isAnimating()) {
      Projector.Frame ready = waiters.isEmpty() ? Projector.Frame.HURRIED : Projector.Frame.WHOLE;
      // It must finish now, or a page with too many elements would take it back in mid-compile.
      draw(wasStill ? Projector.Frame.NEWEST : ready);
    }
  }

  @SuppressWarnings("ReferenceEquality") // A mesh is known by identity.
  private void draw(Projector.Frame kind) {
    if (!projector.draw(kind) || projector.isCompiling()) {
      return;
    }
    needsFrame = false;
    host.say("");
    ResolvedScene scene = projector.main.scene;
    if (scene != null && scene.model().mesh() != announced) {
      announced = scene.model().mesh();
      host.hidePoster();
      host.emit("load", Replies.model(scene));
    }
  }

  @JSBody(params = "task", script = "requestAnimationFrame(task);")
  private static native void beforePaint(TimerHandler task);

  /** A hidden tab has no animation frames, not even one that was asked for while it was seen. */
  @JSBody(
      params = "task",
      script =
          "document.hidden ? setTimeout(task, 50)"
              + " : document.addEventListener('visibilitychange', task);")
  private static native void onceHidden(TimerHandler task);

  @JSBody(params = "task", script = "document.removeEventListener('visibilitychange', task);")
  private static native void forgetHidden(TimerHandler task);
}
