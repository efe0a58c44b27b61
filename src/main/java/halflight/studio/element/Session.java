package halflight.studio.element;

import halflight.look.Look;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.studio.state.Editor;
import halflight.studio.state.History.Source;
import halflight.studio.state.ModelInfo;
import halflight.studio.state.StandIn;
import halflight.studio.state.Work;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.Asset;
import halflight.studio.storage.FileCache;
import halflight.studio.ui.Scope;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.file.File;

/**
 * Keeps the element in step with the editor. The work goes to the element, and whatever a gesture
 * or a script does to the element comes back as an edit.
 */
public final class Session {
  private final Editor editor;
  private final ViewerElement viewer;
  private final FileCache<File> cache;
  private final ElementFiles files;
  private final Activity activity;
  private final Scope scope;

  /** What a script has named on this visit. If one fails, the element goes back, as on any page. */
  private final Set<Asset> fromScript = new HashSet<>();

  /** Addresses in saved work that no longer answer, such as a {@code blob:} URL after a reload. */
  private final Set<Asset> unreachable = new HashSet<>();

  private Work presented;
  private StandIn standIn;
  private Look elementsLook;
  private List<String> parts = List.of();
  private ModelInfo model = ModelInfo.NONE;
  private int drawnDocument = -1;
  private boolean isAwaitingPreset;

  /** The element's {@code preset} attribute, when it last changed the Look or failed to. */
  private String preset = "";

  /** While the element's changes are not edits: the studio's own, or those of a failure. */
  private boolean isDeaf;

  private boolean isIdentifying;

  public Session(
      Editor editor, ViewerElement viewer, FileCache<File> cache, Activity activity, Scope scope) {
    this.editor = editor;
    this.viewer = viewer;
    this.cache = cache;
    this.activity = activity;
    this.scope = scope;
    files = new ElementFiles(viewer, cache);
    presented = editor.work();
    standIn = standInFor(presented);
    elementsLook = viewer.look();
    editor.onChange(this::follow);
    viewer.onChange(
        isCamera -> receive(isCamera ? Source.CAMERA : Source.SCRIPT), this::recoverSoon);
    viewer.tag.on(
        "load",
        event -> {
          model = ModelInfo.of(JsJson.toJava(event.getDetail()));
          drawn();
        });
  }

  /** Starts from the element's preset, which may have come already or be still to come. */
  public void startWithPreset(boolean isJustAsked) {
    editor.startWithPreset(Work.of("", elementsLook, Map.of()));
    preset = viewer.preset();
    isAwaitingPreset = isJustAsked || elementsLook.json().equals(Look.DEFAULT.json());
  }

  public boolean isAwaitingPreset() {
    return isAwaitingPreset;
  }

  /** Whether a script has loaded files that are not yet part of the work. */
  public boolean isIdentifying() {
    return isIdentifying;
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

  public StandIn standIn() {
    return standIn;
  }

  /** The model on screen. */
  public ModelInfo model() {
    return model;
  }

  /** The parts on screen; for a model that is not at hand, those that the Look has values for. */
  public List<String> parts() {
    return standIn.lacksModel() ? Address.overriddenParts(look()) : parts;
  }

  /** A Look as the element can be given it. */
  public Look showable(Look look) {
    return standInFor(work().with(look)).shown();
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
    editor.edit(next, Source.PANEL);
  }

  public void replace(Look next) {
    replace(work().with(next));
  }

  public void replace(Work next) {
    editor.edit(next, Source.PANEL);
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
    standIn = standInFor(presented);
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

  private StandIn standInFor(Work work) {
    Map<String, Asset> assets = new HashMap<>(work.assets());
    assets.values().removeIf(unreachable::contains);
    return new StandIn(Work.of("", work.look(), assets), cache::has);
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
    boolean wasDeaf = isDeaf;
    isDeaf = true;
    try {
      call.run();
    } finally {
      isDeaf = wasDeaf;
    }
  }

  private void receive(Source source) {
    if (isDeaf || isIdentifying) {
      return;
    }
    if (isAwaitingPreset) {
      isAwaitingPreset = false;
      elementsLook = viewer.look();
      editor.startWithPreset(Work.of("", elementsLook, Map.of()));
      return;
    }
    Work seen = readElement();
    if (seen != null && source == Source.SCRIPT && !preset.equals(viewer.preset())) {
      preset = viewer.preset();
      editor.openPreset(Work.of(preset, seen.look(), seen.assets()));
    } else if (seen != null && !seen.isSame(work())) {
      editor.edit(seen, source);
    } else if (seen != null) {
      present();
    }
  }

  /** The work as the element has it; null if it has files that must be hashed first. */
  private @Nullable Work readElement() {
    Look look = viewer.look();
    Map<String, Asset> changed = new HashMap<>();
    for (String name : FileSlots.names(look)) {
      Asset asset = files.assetOf(name);
      if (asset == null) {
        identify(name);
        return null;
      }
      if (!asset.equals(standIn.loadable().get(name))) {
        changed.put(name, asset);
        fromScript.add(asset);
        unreachable.remove(asset);
      }
    }
    elementsLook = look;
    return work().with(standIn.after(look), changed);
  }

  private void identify(String name) {
    isIdentifying = true;
    files.identify(
        name,
        () -> {
          isIdentifying = false;
          receive(Source.SCRIPT);
        },
        failure -> {
          isIdentifying = false;
          activity.report(failure);
        });
  }

  /** The element goes back to its last picture in several changes, so wait for the last. */
  private void recoverSoon(Failure failure) {
    preset = viewer.preset();
    if (!isDeaf && !isAwaitingPreset) {
      isDeaf = true;
      Window.setTimeout(() -> recover(failure), 0);
    }
  }

  /** A stored file that does not load counts as missing, so the work stays open on a stand-in. */
  private void recover(Failure failure) {
    isDeaf = false;
    Asset culprit = standIn.loadable().get(failure.getFile());
    Work seen = readElement();
    if (culprit != null && culprit.url().isEmpty()) {
      culprit.required().forEach(cache::markUnreadable);
      present();
    } else if (culprit != null && !fromScript.contains(culprit)) {
      unreachable.add(culprit);
      present();
    } else if (seen != null && !seen.isSame(work())) {
      editor.fallBackTo(seen);
    }
  }

  private void drawn() {
    drawnDocument = editor.document().id();
    parts = viewer.parts();
    scope.refresh();
  }
}
