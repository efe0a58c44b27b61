package halflight.viewer;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.look.param.ListParam;
import halflight.platform.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The Look that is wanted, and the requests that will change it, in the order they were made. */
final class Desk {
  /** Hears how requests end. */
  interface Outcomes {
    void applied(Request request);

    void failed(Request request, Failure failure);

    /** Something was left undone, and all else goes on. */
    void refused(Failure failure);
  }

  private final List<Request> queue = new ArrayList<>();

  /** Edits made while a preset is on its way, which it would otherwise wipe out. */
  private final List<UnaryOperator<Look>> earlyEdits = new ArrayList<>();

  /** Edits whose Look still waits for its files. */
  private final List<UnaryOperator<Look>> unshownEdits = new ArrayList<>();

  private final Consumer<String> onChange;
  private Look look = Look.DEFAULT;

  /** {@code onChange} is told who changed the Look. */
  Desk(Consumer<String> onChange) {
    this.onChange = onChange;
  }

  Look look() {
    return look;
  }

  boolean isIdle() {
    return queue.isEmpty();
  }

  boolean isOpening() {
    return has(Request::isOpening);
  }

  boolean isAwaitingLook() {
    return has(request -> request.subject().equals(Request.LOOK));
  }

  /** Changes the Look now. If the edit throws, nothing has changed. */
  void edit(UnaryOperator<Look> edit, String source, boolean isEarly) {
    boolean isReplayed = isEarly || isAwaitingLook();
    Look edited = isReplayed ? tryEarly(edit) : edit.apply(look);
    if (!edited.model().equals(look.model())) {
      String model = Source.lookName(edited.model());
      cancel(
          request ->
              request.subject().equals(Request.MODEL)
                  && !Source.lookName(request.loads().get(0).name).equals(model));
    }
    if (isReplayed) {
      earlyEdits.add(edit);
    }
    unshownEdits.add(edit);
    replace(edited, source);
  }

  /** The preset may yet bring the light or the stop that the edit names. */
  private Look tryEarly(UnaryOperator<Look> edit) {
    try {
      return edit.apply(look);
    } catch (BadInputException e) {
      if (e.getMessage().contains(ListParam.NO_SUCH_ITEM)) {
        return look;
      }
      throw e;
    }
  }

  void replace(Look next, String source) {
    if (next != look) {
      look = next;
      onChange.accept(source);
    }
  }

  void add(Request request) {
    boolean replacesAll = request.subject().equals(Request.LOOK);
    cancel(earlier -> replacesAll || earlier.subject().equals(request.subject()));
    queue.add(request);
  }

  void cancel(Predicate<Request> which) {
    for (int i = queue.size() - 1; i >= 0; i--) {
      if (which.test(queue.get(i))) {
        queue.remove(i).abandon(Failure.cancelled());
      }
    }
  }

  void forgetEarlyEdits() {
    earlyEdits.clear();
  }

  void forgetUnshownEdits() {
    unshownEdits.clear();
  }

  /** A file that cannot be had undoes the edit that asked for it, but not those made meanwhile. */
  void redoUnshownEdits(Library library) {
    while (!unshownEdits.isEmpty()) {
      try {
        Look edited = unshownEdits.remove(0).apply(look);
        if (new Casting(edited, 0, null, library).scene != null) {
          replace(edited, "script");
        }
      } catch (BadInputException e) {
        // It was of a light or a stop that went with the Look that failed.
      }
    }
  }

  /** Applies the requests at the head of the queue whose files have come. */
  void advance(Outcomes outcomes) {
    while (!queue.isEmpty() && (queue.get(0).isLoaded() || queue.get(0).failure() != null)) {
      Request request = queue.remove(0);
      Failure failure = request.failure();
      try {
        if (failure == null) {
          apply(request, outcomes);
          outcomes.applied(request);
        }
      } catch (BadInputException e) {
        failure = Failure.of(e);
      }
      if (failure != null) {
        request.abandon(failure);
        cancel(other -> request.isOpening() && other.isOpening());
        earlyEdits.clear();
        outcomes.failed(request, failure);
      }
    }
  }

  private void apply(Request request, Outcomes outcomes) {
    Look next = request.change().apply(look);
    if (request.subject().equals(Request.LOOK)) {
      for (UnaryOperator<Look> edit : earlyEdits) {
        try {
          next = edit.apply(next);
        } catch (BadInputException e) {
          outcomes.refused(Failure.of(e));
        }
      }
      earlyEdits.clear();
    }
    replace(next, "script");
  }

  private boolean has(Predicate<Request> which) {
    for (Request request : queue) {
      if (which.test(request)) {
        return true;
      }
    }
    return false;
  }
}
