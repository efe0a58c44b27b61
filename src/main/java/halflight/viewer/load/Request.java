package halflight.viewer.load;

import halflight.look.Look;
import halflight.platform.Deferred;
import halflight.platform.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A change to the Look that waits for files, so that it changes nothing if they fail.
 *
 * @param subject a later request on the same subject takes this one's place
 * @param isInitial whether it is part of what the attributes ask for together; until all of that is
 *     here, no Look in between is fetched or shown
 * @param deferred the caller's promise, resolved once the change is on screen; null for an
 *     attribute
 * @param laterEdits made since it was asked for, and so made again after it
 */
public record Request(
    String subject,
    List<? extends Load<?>> loads,
    UnaryOperator<Look> change,
    boolean isInitial,
    @Nullable Deferred deferred,
    List<Edit> laterEdits) {
  static final String LOOK = "look";
  static final String MODEL = "model";

  Request(
      String subject,
      List<? extends Load<?>> loads,
      UnaryOperator<Look> change,
      boolean isInitial,
      @Nullable Deferred deferred) {
    this(subject, loads, change, isInitial, deferred, new ArrayList<>());
  }

  public boolean isOfModel() {
    return subject.equals(MODEL);
  }

  public boolean isOfLook() {
    return subject.equals(LOOK);
  }

  /** Keeps an edit that this request would otherwise undo. */
  void follow(Edit edit) {
    if (edit.kind() == Edit.Kind.WHOLE_LOOK) {
      laterEdits.clear();
    } else {
      laterEdits.add(edit);
    }
  }

  boolean isLoaded() {
    for (Load<?> load : loads) {
      if (load.value == null) {
        return false;
      }
    }
    return true;
  }

  @Nullable Failure failure() {
    for (Load<?> load : loads) {
      if (load.failure != null) {
        return load.failure;
      }
    }
    return null;
  }

  void abandon(Failure reason) {
    for (Load<?> load : loads) {
      load.cancel();
    }
    if (deferred != null) {
      deferred.reject(reason);
    }
  }
}
