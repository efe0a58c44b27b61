package halflight.studio.element;

import halflight.look.Look;
import halflight.studio.state.Editor;
import halflight.studio.state.ModelInfo;
import halflight.studio.state.StandIn;
import halflight.studio.state.UndoHistory.Gesture;
import halflight.studio.state.Work;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.Asset;
import halflight.studio.storage.FileCache;
import halflight.studio.ui.Scope;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSObject;
import org.teavm.jso.file.File;

/** Shows the editor's work in the element, and takes the panel's changes to the editor. */
public final class Session {
  public final PanoramaSun sun;
  final ElementFiles files;

  /** Until the page's first preset comes, or something else is shown in its place. */
  boolean isAwaitingPreset;

  private final Editor editor;
  private final ViewerElement viewer;
  private final Activity activity;
  private final Scope scope;
  private Work presented;
  private StandIn standIn;
  private Look elementsLook;
  private List<String> parts = List.of();
  private ModelInfo model;
  private int drawnDocument = -1;
  private boolean isSending;

  public Session(
      Editor editor, ViewerElement viewer, FileCache<File> cache, Activity activity, Scope scope) {
    this.editor = editor;
    this.viewer = viewer;

    this.activity = activity;
    this.scope = scope;
    sun = new PanoramaSun(viewer, scope);
    files = new ElementFiles(viewer, cache);
    presented = editor.work();
    standIn = files.standIn(presented);
    elementsLook = viewer.look();
    model = viewer.model();
    editor.onChange(this::follow);
    viewer.tag.on(
        "load",
        event -> {
          model = viewer.model();
          drawn();
          Look migrated = model.bareParts().migrated(look());
          if (isShowingWork() && !migrated.json().equals(look().json())) {
            editor.edit(work().with(migrated), Gesture.NONE);
          }
        });
  }

  /** Whether the picture is of the work, and not of what was open before or of a stand-in model. */
  public boolean isShowingWork() {
    return drawnDocument == editor.document().id() && !standIn.lacksModel() && isInStep();
  }

  public Work work() {
    return editor.work();
  }

  public Look look() {
    return work().look();
  }

  /** The Look with its lights as they are drawn, to be read and not edited. */
  public Look lit() {
    return look().withSun(sun.json());
  }

  public StandIn standIn() {
    return standIn;
  }

  /** The model on screen, or the preloaded one that is about to be. */
  public ModelInfo model() {
    return model;
  }

  public void expectModel(ModelInfo preloaded) {
    model = preloaded;
  }

  /** The parts on screen; for a model that is not at hand, those that the Look has values for. */
  public List<String> parts() {
    return standIn.lacksModel() ? Address.overriddenParts(look()) : parts;
  }

  /** A Look as the element can be given it. */
  public Look showable(Look look) {
    return files.standIn(work().with(look)).shown();
  }

  public void change(Change change) {
    Work next = work().with(change.applyTo(look()));
    if (standIn.missingFiles().isEmpty()
        && FileSlots.names(next.look()).equals(FileSlots.names(look()))) {
      // Quicker than the whole Look, and it survives a preset that is still on its way.
      send(() -> viewer.set(change));
      elementsLook = next.look();
      isAwaitingPreset = false;
    }
    editor.edit(next, Gesture.PANEL);
  }

  public void replace(Look next) {
    replace(work().with(next));
  }

  public void replace(Work next) {
    editor.edit(next, Gesture.PANEL);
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
    editor.seal();
  }

  /** The element has preloaded an asset from this source. */
  public void usePreloaded(Asset asset, JSObject source) {
    files.remember(asset, source);
  }

  /** Gives the element the work, as far as its files are now at hand. */
  public void present() {
    String modelBefore = standIn.shown().model();
    presented = work();
    standIn = files.standIn(presented);
    boolean hasOtherFiles = files.provide(standIn.loadable());
    if (hasOtherFiles || isAwaitingPreset || !isInStep()) {
      elementsLook = standIn.shown();
      send(() -> viewer.show(elementsLook));
    }
    isAwaitingPreset = false;
    scope.refresh();
    activity.whenDrawn(
        () -> {
          files.forgetUnused();
          drawn();
        });
    if (!elementsLook.model().equals(modelBefore)) {
      activity.allowCancel();
    }
  }

  /** Whether the element's change is the studio's own doing. */
  boolean isSending() {
    return isSending;
  }

  /** Takes in a change that the element has made by itself. */
  Look readLook() {
    elementsLook = viewer.look();
    return elementsLook;
  }

  private void follow() {
    if (work().equals(presented)) {
      scope.refresh();
    } else {
      present();
    }
  }

  private boolean isInStep() {
    return elementsLook.json().equals(standIn.shown().json());
  }

  private void send(Runnable call) {
    isSending = true;
    try {
      call.run();
    } finally {
      isSending = false;
    }
  }

  private void drawn() {
    drawnDocument = editor.document().id();
    parts = viewer.parts();
    sun.follow(standIn);
    scope.refresh();
  }
}
