package halflight.studio.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps that undo and redo go through. */
public final class UndoHistory {
  /** Changes of one kind of gesture, such as a drag, join into one step until it is sealed. */
  public enum Gesture {
    PANEL,
    CAMERA,
    /** A script or an opened file. Each such change is a step of its own. */
    NONE
  }

  static final int MAX_STEPS = 500;

  private final List<Document> steps = new ArrayList<>();
  private int index;

  /** The gesture whose step is under way. */
  private @Nullable Gesture openStep;

  UndoHistory(Document first) {
    steps.add(first);
  }

  Document current() {
    return steps.get(index);
  }

  /** The step that far back (negative) or forward, if there is one. */
  @Nullable Document peek(int count) {
    return index + count >= 0 && index + count < steps.size() ? steps.get(index + count) : null;
  }

  /** The nearest earlier step that has this work, if there is one. */
  @Nullable Document latestWith(Work work) {
    for (int i = index - 1; i >= 0; i--) {
      if (steps.get(i).work().isSame(work)) {
        return steps.get(i);
      }
    }
    return null;
  }

  void record(Document next, Gesture gesture) {
    if (isCurrent(next)) {
      replace(current().with(next.work()));
      return;
    }
    if (gesture == openStep && next.id() == current().id()) {
      index--;
    }
    steps.subList(index + 1, steps.size()).clear();
    // A drag that comes back to where it began is no step.
    boolean isStep = !isCurrent(next);
    if (isStep) {
      steps.add(next);
    }
    if (steps.size() > MAX_STEPS + 1) {
      steps.remove(0);
    }
    index = steps.size() - 1;
    openStep = isStep && gesture != Gesture.NONE ? gesture : null;
  }

  void replace(Document current) {
    steps.set(index, current);
  }

  /** Ends the step under way, so that the next change starts another. */
  void seal() {
    openStep = null;
  }

  void move(int count) {
    if (peek(count) != null) {
      index += count;
    }
    seal();
  }

  private boolean isCurrent(Document document) {
    return document.id() == current().id() && document.work().isSame(current().work());
  }
}
