package halflight.studio.page;

import halflight.look.Look;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Assets;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.History;
import halflight.studio.state.edit.History.Source;
import halflight.studio.state.edit.Loaded;
import halflight.studio.state.edit.StandIn;
import halflight.studio.state.edit.Trees;
import halflight.studio.state.edit.Work;
import halflight.studio.ui.Scope;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The work being edited, kept in step with the viewer both ways: the panel's changes go to the
 * element, and whatever a gesture or a script does to the element comes back, into the history.
 */
public final class Session {
  public final FilesAtHand files = new FilesAtHand();

  private final Viewer viewer;
  private final Activity activity;
  private final Scope scope;

  private History history = new History(Work.of(Look.DEFAULT, Map.of()));
  private Work beforeScript = work();
  private StandIn standIn = files.standIn(work());
  private List<String> parts = List.of();
  private Loaded loaded = Loaded.NOTHING;
  private Consumer<Source> onEdit = source -> {};
  private boolean isAwaitingPreset;
  private boolean isSending;

  Session(Viewer viewer, Activity activity, Scope scope) {
    this.viewer = viewer;
    this.activity = activity;
    this.scope = scope;
    viewer.tag.on(
        "change",
        event -> {
          Object source = Trees.get(JsJson.toJava(event.getDetail()), List.of("source"));
          receive(source.equals("camera") ? Source.CAMERA : Source.SCRIPT);
        });
    viewer.tag.on(
        "load",
        event -> {
          loaded = Loaded.of(JsJson.toJava(event.getDetail()));
          readParts();
        });
  }

  public Work work() {
    return history.current();
  }

  public Look look() {
    return work().look();
  }

  public StandIn standIn() {
    return standIn;
  }

  /** The model on screen. */
  Loaded loaded() {
    return loaded;
  }

  /** The parts on screen; for a model that is not at hand, those that the Look has values for. */
  public List<String> parts() {
    return standIn.lacksModel() ? Address.overriddenParts(look()) : parts;
  }

  /** A Look as the viewer can be given it. */
  public Look showable(Look look) {
    return files.standIn(work().with(look)).shown();
  }

  public void change(Change change) {
    Work next = files.resolve(work(), change.applyTo(look()));
    if (standIn.missingFiles().isEmpty()
        && Assets.files(next.look()).equals(Assets.files(look()))) {
      send(() -> viewer.set(change));
      commit(next, Source.PANEL);
    } else {
      replace(next);
    }
  }

  public void replace(Look next) {
    replace(files.resolve(work(), next));
  }

  public void replace(Work next) {
    show(next);
    commit(next, Source.PANEL);
  }

  /** Measures something with a change in force. The change leaves no trace. */
  public <T> T withTrial(Change change, Supplier<T> measure) {
    send(() -> viewer.show(showable(change.applyTo(look()))));
    T measured = measure.get();
    send(() -> viewer.show(standIn.shown()));
    return measured;
  }

  /** Ends the undo step under way. */
  public void seal() {
    history.seal();
  }

  public boolean canMove(int steps) {
    return history.canMove(steps);
  }

  /** Undoes (−1) or redoes (1). */
  public void move(int steps) {
    if (history.canMove(steps)) {
      history.move(steps);
      replace(work());
    }
  }

  /** The work as it was before the element's last change of its own, such as the end of a load. */
  Work beforeScript() {
    return beforeScript;
  }

  /** Completes that change, within the same undo step. */
  void amend(Work next) {
    if (work().isSame(beforeScript)) {
      history.seal();
    } else {
      history.reopen();
    }
    replace(next);
    history.seal();
  }

  /** Starts from some work, with nothing to undo and nothing yet to save. */
  void begin(Work work) {
    show(work);
    adopt(work);
  }

  /**
   * Starts from the element's preset, which may have come before this script or be still to come.
   */
  void beginWithPreset(boolean isJustAsked) {
    adopt(Work.of(viewer.look(), Map.of()));
    isAwaitingPreset = isJustAsked || look().json().equals(Look.DEFAULT.json());
  }

  boolean isAwaitingPreset() {
    return isAwaitingPreset;
  }

  void onEdit(Consumer<Source> listener) {
    onEdit = listener;
  }

  private void show(Work work) {
    files.provide(work, viewer);
    send(() -> viewer.show(files.standIn(work).shown()));
  }

  private void receive(Source source) {
    if (isSending) {
      return;
    }
    Look seen = viewer.look();
    Map<String, String> ids = new HashMap<>();
    if (source == Source.SCRIPT) {
      beforeScript = work();
      Assets.files(seen).forEach(name -> ids.put(name, files.vault.take(viewer.sourceOf(name))));
    }
    if (isAwaitingPreset) {
      adopt(Work.of(seen, ids));
      return;
    }
    Work next = work().with(standIn.after(seen), ids);
    if (!files.standIn(next).shown().json().equals(seen.json())) {
      show(next);
    }
    if (!next.isSame(work()) || !standIn.missingFiles().isEmpty()) {
      commit(next, source);
    }
  }

  private void send(Runnable call) {
    isSending = true;
    try {
      call.run();
    } finally {
      isSending = false;
    }
  }

  private void adopt(Work work) {
    history = new History(work);
    beforeScript = work;
    settle();
  }

  private void commit(Work next, Source source) {
    boolean isOtherModel = !files.standIn(next).shown().model().equals(standIn.shown().model());
    history.record(next, source);
    onEdit.accept(source);
    settle();
    if (isOtherModel) {
      activity.allowCancel();
    }
  }

  private void settle() {
    isAwaitingPreset = false;
    files.remember(work());
    standIn = files.standIn(work());
    scope.refresh();
    activity.whenDrawn(this::readParts);
    Promises.when(viewer.ready(), drawn -> files.endTrials(), this::recover);
  }

  /** A file of the Look did not load, and the viewer has gone back to what it had. */
  private void recover(Failure failure) {
    Work before = files.giveUp(failure, List.of(work(), beforeScript));
    if (before != null) {
      amend(before);
    }
  }

  private void readParts() {
    if (!parts.equals(viewer.parts())) {
      parts = viewer.parts();
      scope.refresh();
    }
  }
}
