package halflight.studio.state.edit;

import java.util.ArrayList;
import java.util.List;

/** The states of the work that undo and redo step through. */
public final class History {
  /** Who made a change. Changes by hand from one source join into a step until it is sealed. */
  public enum Source {
    PANEL,
    CAMERA,
    SCRIPT
  }

  static final int MAX_STEPS = 500;

  private final List<Work> steps = new ArrayList<>();
  private int index;

  /** Whose step is under way. A script's changes never join, so {@code SCRIPT} is no one's. */
  private Source openStep = Source.SCRIPT;

  public History(Work first) {
    steps.add(first);
  }

  public Work current() {
    return steps.get(index);
  }

  public void record(Work work, Source source) {
    if (work.isSame(current())) {
      steps.set(index, work);
      return;
    }
    if (source != Source.SCRIPT && source == openStep) {
      index--;
    }
    while (steps.size() > index + 1) {
      steps.remove(steps.size() - 1);
    }
    // A drag that comes back to where it began is no step.
    boolean isStep = !work.isSame(current());
    if (isStep) {
      steps.add(work);
    }
    if (steps.size() > MAX_STEPS + 1) {
      steps.remove(0);
    }
    index = steps.size() - 1;
    openStep = isStep ? source : Source.SCRIPT;
  }

  /** Makes the panel's next change a part of the last step, whoever made that. */
  public void reopen() {
    openStep = index > 0 ? Source.PANEL : Source.SCRIPT;
  }

  /** Ends the step under way, so that the next change starts another. */
  public void seal() {
    openStep = Source.SCRIPT;
  }

  /** Whether there is a step that far back (negative) or forward. */
  public boolean canMove(int count) {
    return index + count >= 0 && index + count < steps.size();
  }

  public void move(int count) {
    if (canMove(count)) {
      index += count;
    }
    seal();
  }
}
