package halflight.studio.workspace;

import halflight.look.Look;
import halflight.look.PartShading;
import halflight.look.param.Group;
import halflight.studio.element.Activity;
import halflight.studio.element.ElementEdits;
import halflight.studio.element.Playhead;
import halflight.studio.element.Session;
import halflight.studio.element.ViewerElement;
import halflight.studio.learn.Lambert;
import halflight.studio.open.FileOpener;
import halflight.studio.open.OpenServices;
import halflight.studio.state.Editor;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Relevance;
import halflight.studio.state.edit.Stops;
import halflight.studio.state.file.Asset;
import halflight.studio.storage.WorkLibrary;
import halflight.studio.storage.web.BrowserStorage;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Notices;
import halflight.studio.ui.Scope;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.jso.browser.Window;
import org.teavm.jso.file.File;

/** What the parts of the page share: the services, and what is selected or switched on. */
public final class Workspace {
  /** The panel's tabs, in order. */
  public enum Tab {
    MATERIAL,
    LIGHTS,
    SCENE,
    ANIMATION,
    LEARN,
    LOOKS
  }

  /** A place off the ramp, for when the pointer is not on the model. */
  public static final double NOWHERE = 2;

  private static final int SPOTLIGHT_MILLIS = 700;

  public final Scope scope = new Scope();

  /** For what also follows the clock. It is refreshed with {@link #scope}, and as time passes. */
  public final Scope clock = scope.inner();

  public final ViewerElement viewer = new ViewerElement();
  public final Notices notices = new Notices();
  public final Activity activity = new Activity(viewer, notices);
  public final Editor editor = new Editor(viewer.playback());
  public final WorkLibrary<File> library;
  public final Session session;
  public final Playhead playhead;
  final ElementEdits elementEdits;
  public final FileOpener opener;
  public final Project project;
  public final Thumbnails thumbnails;

  /** Counts the changes to the saved work, for what shows it. */
  public final Cell<Integer> libraryRevision = new Cell<>(scope, 0);

  public final Presets presets = new Presets(scope, activity);

  public final Cell<Tab> tab = new Cell<>(scope, Tab.MATERIAL);
  public final Cell<Preview> preview = new Cell<>(scope, Preview.NONE);
  public final Cell<Boolean> isPainting = new Cell<>(scope, false);
  public final Cell<Boolean> showsLights = new Cell<>(scope, false);

  /** N·L under the pointer. */
  public final Cell<Double> hover = new Cell<>(scope, NOWHERE);

  /** The folds that are open, by title, so that they stay so for the next light or part. */
  public final Set<String> openFolds = new HashSet<>();

  private final Cell<String> part = new Cell<>(scope, Address.WHOLE);
  private final Cell<Integer> light = new Cell<>(scope, 0);
  private final Cell<String> spotlit = new Cell<>(scope, Address.WHOLE);

  private Map<String, Asset> images = Map.of();
  private int spotlights;

  public Workspace() {

    library = new WorkLibrary<>(editor, BrowserStorage.host(), new LibraryListener());
    session = new Session(editor, viewer, library.files, activity, scope);
    playhead = new Playhead(session, viewer, clock);
    elementEdits = new ElementEdits(editor, viewer, session, activity);
    opener =
        new FileOpener(
            new OpenServices(
                editor, library, session, viewer, playhead, activity, notices, this::part));
    project = new Project(session, library.files, activity, notices);
    thumbnails = new Thumbnails(library, viewer, session::isShowingWork);
    editor.onLeave(thumbnails::takeNow);
    // Not while programs compile, since a thumbnail's frame would wait for them.
    scope.watch(
        () -> List.of(editor.work(), session.isShowingWork()),
        state -> thumbnails.takeSoonUnless(activity::isBusy));
    scope.watch(
        () -> List.of(editor.work().assets(), libraryRevision.get()),
        state -> images = editor.work().imagesAmong(library.files.all()));
    StorageEvents.install(library, elementEdits, scope, thumbnails::takeNow);
    followPlayback();
  }

  private final class LibraryListener implements WorkLibrary.Listener {
    @Override
    public void changed() {
      libraryRevision.set(libraryRevision.get() + 1);
    }

    @Override
    public void failed(String message) {
      notices.fail(message);
    }
  }

  /** Work that was paused opens paused, and pausing or scrubbing is saved with the work. */
  private void followPlayback() {
    scope.watch(
        editor::playback,
        playback -> {
          if (playback.isPaused() && !playback.equals(viewer.playback())) {
            viewer.setPaused(true);
            viewer.setTime(playback.seconds());
          }
        });
    clock.watch(viewer::playback, editor::setPlayback);
  }

  /** The images and panoramas at hand, each by the name that it has or would have in the Look. */
  public Map<String, Asset> images() {
    return images;
  }

  public Look look() {
    return session.look();
  }

  /** Undoes (−1) or redoes (1). */
  public void move(int steps) {
    playhead.keepingPose(() -> editor.move(steps));
  }

  /** The part being edited. One that has left the screen gives way to the whole model. */
  public String part() {
    return session.parts().contains(part.get()) ? part.get() : Address.WHOLE;
  }

  public void selectPart(String name) {
    part.set(name);
  }

  /** The part that glows in the picture for now; the whole model for none. */
  public String spotlit() {
    return spotlit.get();
  }

  public void spotlight(String name) {
    spotlights++;
    spotlit.set(name);
  }

  /** Selects a part, and shows for a moment where it is. */
  public void pointOut(String name) {
    selectPart(name);
    spotlight(name);
    int ticket = spotlights;
    // From when it is drawn, or a slow GPU would never show it.
    Window.requestAnimationFrame(
        millis ->
            Window.setTimeout(
                () -> spotlit.set(ticket == spotlights ? Address.WHOLE : spotlit.get()),
                SPOTLIGHT_MILLIS));
  }

  public PartShading shading() {
    return Address.shading(look(), part());
  }

  /** The declarations of the technique being edited. */
  public Group params() {
    return shading().technique().params();
  }

  public String technique() {
    return params().name();
  }

  /** The layers that the parts on screen have. */
  public List<String> layers() {
    return Relevance.layers(look(), session.parts());
  }

  public boolean hasRamp() {
    return Stops.rampOf(params()) != null;
  }

  /** The index of the light being edited, or −1 if there are none. */
  public int light() {
    return Math.min(light.get(), look().lights().size() - 1);
  }

  public void selectLight(int index) {
    light.set(index);
  }

  public void openTab(Tab next) {
    if (next == Tab.LIGHTS || tab.get() == Tab.LIGHTS) {
      showsLights.set(next == Tab.LIGHTS);
    }
    tab.set(next);
  }

  /** Painting needs the true picture, so it and a preview end each other. */
  public void show(Preview next) {
    isPainting.set(false);
    preview.set(next);
  }

  public void togglePainting() {
    preview.set(Preview.NONE);
    isPainting.set(!isPainting.get());
    if (isPainting.get()) {
      viewer.setPaused(true);
      openTab(Tab.MATERIAL);
    }
  }

  public void toggleWipe() {
    boolean isOn = preview.get().is(Preview.Kind.WIPE);
    show(isOn ? Preview.NONE : new Preview(Preview.Kind.WIPE, 0, "Lambert", Lambert::of));
  }
}
