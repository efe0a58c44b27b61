package halflight.studio.state;

import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.studio.state.UndoHistory.Gesture;
import halflight.studio.state.edit.PresetMaterial;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The one owner of the studio's state. Storage, the element and the panel follow it. */
public final class Editor {
  private final List<Runnable> listeners = new ArrayList<>();
  private Runnable onLeave = () -> {};
  private UndoHistory history =
      new UndoHistory(Document.preset(0, Work.of("", Look.DEFAULT, Map.of()), null));
  private Playback playback;
  private int lastId;
  private int lastOpening;

  public Editor(Playback playback) {
    this.playback = playback;
  }

  /** Listeners are called in the order that they were added. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Hears that the open document is about to give way to another. */
  public void onLeave(Runnable listener) {
    onLeave = listener;
  }

  public Document document() {
    return history.current();
  }

  public Work work() {
    return document().work();
  }

  public Playback playback() {
    return playback;
  }

  /** Whether anything has been opened or changed since the page's first picture. */
  public boolean isUsed() {
    return document().id() != 0 || canMove(-1) || canMove(1);
  }

  /** Shows the page's first preset, unless something else has come first. */
  public void startWithPreset(Work work) {
    if (!isUsed()) {
      history = new UndoHistory(Document.preset(0, work, null));
      changed();
    }
  }

  /** Gives a document from storage an id, with which it can be restored. */
  public Document identify(Document saved) {
    return saved.withId(++lastId);
  }

  /** As the first of a visit, it leaves nothing to undo. A clock that was playing is left alone. */
  public void restore(Document document, Playback clock) {
    playback = clock.isPaused() ? clock : playback;
    if (isUsed()) {
      open(document);
    } else {
      history = new UndoHistory(document);
      changed();
    }
  }

  /** Opens a project, a link or an entry, in place of all the work. */
  public void open(Work work) {
    open(Document.users(++lastId, work));
  }

  public void openPreset(Work work) {
    open(Document.preset(++lastId, work, null));
  }

  /** Tries a preset's material on a part, or on the whole model. */
  public void tryPreset(String name, Look preset, String part) {
    Document old = document();
    Work tried = work().with(PresetMaterial.tryOn(work().look(), preset, part));
    if (part.isEmpty()) {
      Baseline baseline = work().baseline();
      Look initial = PresetMaterial.tryOn(baseline.look(), preset, part);
      tried = tried.with(new Baseline(name, initial, baseline.lights()));
      record(Document.preset(++lastId, tried, old.usersWork()), Gesture.NONE);
    } else {
      // Giving parts their materials is work, but trying several on one part is still one entry.
      int id = old.triedPart().equals(part) ? old.id() : ++lastId;
      record(new Document(id, tried, true, null, part), Gesture.NONE);
    }
  }

  /** Any change to the work. One that brings another model opens it, and so keeps the old work. */
  public void edit(Work next, Gesture gesture) {
    Document old = document();
    if (!next.keepsModelOf(old.work())) {
      open(
          AssetParam.isFile(next.look().model())
              ? Document.users(++lastId, next)
              : Document.preset(++lastId, next, old.usersWork()));
    } else {
      record(gesture == Gesture.CAMERA ? old.with(next) : Document.users(old.id(), next), gesture);
    }
  }

  /** Completes the last change, in the same undo step. */
  public void amend(Work next) {
    history.replace(document().with(next));
    changed();
  }

  /** The element could not show the work, and has gone back to {@code shown}. */
  public void fallBackTo(Work shown) {
    Document before = history.peek(-1);
    if (before != null && before.work().isSame(shown)) {
      move(-1);
    } else {
      // Never an edit, which would write over work that is only failing to load.
      Document earlier = history.latestWith(shown);
      open((earlier == null ? document().with(shown) : earlier).withId(++lastId));
    }
  }

  /** Makes a tried preset count as the user's own work. The picture and undo stay as they are. */
  public void adoptPreset() {
    history.replace(new Document(document().id(), work(), true, null, document().triedPart()));
  }

  public void setPlayback(Playback next) {
    if (!next.equals(playback)) {
      playback = next;
      changed();
    }
  }

  /**
   * Call this before waiting for the files of something to open. The result says whether it is
   * still the last thing that the user asked to open.
   */
  public BooleanSupplier beginOpening() {
    lastOpening++;
    return untilNextOpening();
  }

  /** True until the user next asks to open something. */
  public BooleanSupplier untilNextOpening() {
    int ticket = lastOpening;
    return () -> ticket == lastOpening;
  }

  /** Ends the undo step under way. */
  public void seal() {
    history.seal();
  }

  public boolean canMove(int steps) {
    return history.peek(steps) != null;
  }

  /** Undoes (−1) or redoes (1). */
  public void move(int steps) {
    leaveFor(history.peek(steps));
    history.move(steps);
    changed();
  }

  private void open(Document next) {
    lastOpening++;
    record(next, Gesture.NONE);
  }

  private void record(Document next, Gesture gesture) {
    leaveFor(next);
    history.record(next, gesture);
    changed();
  }

  private void leaveFor(@Nullable Document next) {
    if (next != null && next.id() != document().id()) {
      onLeave.run();
    }
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}
