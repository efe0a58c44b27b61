package halflight.viewer;

import halflight.platform.Deferred;
import halflight.platform.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;

/**
 * Brings the screen into line with what is wanted. Whatever happens only marks it stale; {@link
 * #catchUp} then looks at everything afresh, and a frame follows.
 */
final class Director implements Load.Listener, Desk.Outcomes {
  final Desk desk;
  final Library library;
  final Projector projector;
  final FrameLoop loop;
  final Preloads preloads = new Preloads();

  /** False until the element is first needed: nothing is fetched before that. */
  boolean isAwake;

  private final Host host;
  private final List<Sitting> sittings = new ArrayList<>();
  private final TimerHandler catchUp = this::catchUp;

  /** Why what was last asked for is not on screen. */
  private @Nullable Failure failure;

  private boolean isFailureOfAttributes;
  private @Nullable String opening;
  private boolean isStale;

  Director(Host host, Site site) {
    this.host = host;
    library = new Library(site, this);
    projector = new Projector(host, site, this::changed);
    loop = new FrameLoop(host, this, projector);
    desk = new Desk(this);
  }

  @Override
  public void lookChanged(String source, @Nullable Failure error) {
    changed();
    host.emit("change", Replies.change(source, error));
  }

  @Override
  public void changed() {
    if (!isStale) {
      isStale = true;
      soon(catchUp);
    }
  }

  @Override
  public void progress(String stage, double fraction) {
    host.emit("progress", Replies.progress(stage, fraction));
  }

  @Override
  public void opened(String text) {
    opening = text;
    changed();
  }

  /** Something new has been asked for, so an old failure no longer speaks for it. */
  void tryAgain() {
    failure = null;
    changed();
  }

  /** Stops all loads, and goes back to the Look that is on screen. */
  void cancel() {
    preloads.cancelAll();
    changed();
    catchUp();
    boolean wasLoading = !desk.isIdle() || !projector.main.isCurrent;
    desk.cancel(request -> true);
    desk.forgetEarlyEdits();
    desk.forgetUnshownEdits();
    if (wasLoading) {
      giveUp(Failure.cancelled());
    }
  }

  /** Rejects while what the attributes ask for has failed, and nothing has been asked for since. */
  void whenReady(Deferred deferred) {
    if (failure != null && isFailureOfAttributes) {
      deferred.reject(failure);
    } else {
      whenSettled(deferred, kept -> kept.resolve(null));
    }
  }

  /** Keeps a deferred once all that has been asked for is drawn and nothing more is to come. */
  void whenSettled(Deferred deferred, Consumer<Deferred> keep) {
    await(deferred, () -> desk.isIdle() && projector.main.isSettled, keep);
  }

  /** Keeps a deferred after a frame at which it is due. */
  void await(Deferred deferred, BooleanSupplier isDue, Consumer<Deferred> keep) {
    if (failure != null && !loop.hasDrawn()) {
      deferred.reject(failure);
    } else {
      loop.waiters.add(deferred, isDue, keep);
      loop.schedule();
    }
  }

  void photograph(Photo photo, Deferred deferred) {
    seat(new Sitting(photo, desk, library), deferred);
  }

  /** Takes in all that has happened. The members call it so that they act on the newest Look. */
  void catchUp() {
    if (!isStale || !isAwake) {
      isStale = false;
      return;
    }
    isStale = false;
    desk.advance();
    preloads.advance(desk.look(), desk.files());
    if (!desk.isOpening() && (failure == null || projector.main.scene != null)) {
      int side = Math.min(projector.width(), projector.height());
      Failure cause = projector.main.ask(desk.look(), desk.files(), side, library);
      if (projector.main.isCurrent) {
        preloads.dropExpired();
        desk.forgetUnshownEdits();
      }
      Projector.Comparison comparison = projector.comparison;
      if (cause == null && comparison != null) {
        cause = comparison.showing().ask(comparison.look(), comparison.files(), side, library);
      }
      if (cause != null && failure == null) {
        fail(cause);
      }
    }
    dropUnusedLoads();
    loop.requestFrame();
  }

  /** Whether the scene is that of all that has been asked for so far. */
  boolean isCaughtUp() {
    return projector.main.isCurrent && !desk.isOpening() && !isStale;
  }

  boolean hasNothingToShow() {
    return failure != null && !loop.hasDrawn();
  }

  /** Starts compiling for a model that is on its way, once its Look is known. */
  void rehearse() {
    if (opening != null && !desk.isAwaitingLook()) {
      projector.rehearse(desk.look(), opening, library);
      opening = null;
    }
  }

  /**
   * Failing asks for a frame, which fails in turn; that one is not news. Nor is what a lost context
   * makes of a frame, which is drawn again when it is back.
   */
  void frameFailed(RuntimeException cause) {
    if (failure != null) {
      loop.waiters.rejectAll(failure);
    } else if (!projector.screen.isLost()) {
      host.say("" + cause.getMessage());
      fail(Failure.of(cause));
    }
  }

  @Override
  public void applied(Request request) {
    failure = null;
    if (request.deferred() != null) {
      boolean isModel = request.subject().equals(Request.MODEL);
      await(
          request.deferred(),
          () -> true,
          deferred -> deferred.resolve(isModel ? Replies.model(projector.main.scene) : null));
    }
  }

  @Override
  public void failed(Request request, Failure cause) {
    if (request.deferred() == null) {
      fail(cause);
      isFailureOfAttributes = true;
    } else {
      // Its caller has the rejection, and all else is as it was.
      refused(cause);
    }
  }

  @Override
  public void refused(Failure cause) {
    host.emit("error", cause);
  }

  private void seat(Sitting sitting, Deferred deferred) {
    sittings.add(sitting);
    await(
        deferred,
        () -> sitting.isReady() && !projector.screen.isLost(),
        unused -> {
          // More tiles or frames are likely to follow a bitmap, and to need the same files.
          Window.setTimeout(
              () -> {
                sittings.remove(sitting);
                sitting.showing.release(projector.screen.renderer());
              },
              sitting.photo.isPng ? 0 : 3000);
          sitting.take(projector, deferred, () -> seat(sitting, deferred));
        });
  }

  private void fail(Failure cause) {
    giveUp(cause);

    if (!loop.hasDrawn()) {
      host.say(cause.getMessage());
    }
    refused(cause);
  }

  private void giveUp(Failure cause) {
    failure = cause;
    isFailureOfAttributes = false;
    projector.endComparison();
    sittings.clear();
    loop.waiters.rejectAll(cause);
    projector.main.forgetWanted();
    if (projector.main.look != null) {
      desk.revert(projector.main.look, projector.main.files, cause, library);
      changed();
    }
  }

  private void dropUnusedLoads() {
    // A request that has been applied may be holding a model for a Look that is not yet cast.
    if (!desk.isOpening()) {
      List<Load<?>> needed = new ArrayList<>();
      projector.main.listLoads(needed);
      preloads.listLoads(needed);
      if (projector.comparison != null) {
        projector.comparison.showing().listLoads(needed);
      }
      for (Sitting sitting : sittings) {
        sitting.showing.listLoads(needed);
      }
      library.keepOnly(needed);
    }
  }

  @JSBody(params = "task", script = "queueMicrotask(task);")
  private static native void soon(TimerHandler task);
}
