package halflight.studio.element;

import halflight.look.Look;
import halflight.platform.Failure;
import halflight.studio.state.Editor;
import halflight.studio.state.UndoHistory.Gesture;
import halflight.studio.state.Work;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.file.Asset;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/**
 * Brings what happens in the element back to the editor: the page's first preset, a camera gesture,
 * a script's calls, and the element's return to its last picture after a failure.
 */
public final class ElementEdits {
  private final Editor editor;
  private final ViewerElement viewer;
  private final Session session;
  private final Activity activity;

  /** The element's {@code preset} attribute, when it last changed the Look or failed to. */
  private String preset = "";

  private boolean isRecovering;
  private boolean isHashing;

  public ElementEdits(Editor editor, ViewerElement viewer, Session session, Activity activity) {
    this.editor = editor;
    this.viewer = viewer;
    this.session = session;
    this.activity = activity;
    viewer.onChange(
        isCamera -> receive(isCamera ? Gesture.CAMERA : Gesture.NONE), this::recoverSoon);
  }

  /** Starts from the element's own preset, which may have come already or be still to come. */
  public void startWithPreset() {
    Look look = session.readLook();
    editor.startWithPreset(Work.of("", look, Map.of()));
    session.isAwaitingPreset = look.json().equals(Look.DEFAULT.json());
  }

  /** Starts from another preset instead, or with an empty name from the default one. */
  public void askForPreset(String name) {
    preset = name;
    session.isAwaitingPreset = true;
    viewer.tag.attr("preset", name);
  }

  public boolean isAwaitingPreset() {
    return session.isAwaitingPreset;
  }

  /** Whether a script has loaded files that are not yet part of the work. */
  public boolean isHashing() {
    return isHashing;
  }

  private void receive(Gesture gesture) {
    if (session.isSending() || isRecovering || isHashing) {
      return;
    }
    if (session.isAwaitingPreset) {
      session.isAwaitingPreset = false;
      editor.startWithPreset(Work.of(preset, session.readLook(), Map.of()));
      return;
    }
    Work seen = readWork();
    if (seen == null) {
      return;
    }
    if (gesture == Gesture.NONE && !preset.equals(viewer.preset())) {
      preset = viewer.preset();
      editor.openPreset(Work.of(preset, seen.look(), seen.assets()));
    } else if (seen.isSame(editor.work())) {
      session.present();
    } else {
      editor.edit(seen, gesture);
    }
  }

  /** The work as the element has it; null if it has files that must be hashed first. */
  private @Nullable Work readWork() {
    Map<String, Asset> changed = new HashMap<>();
    for (String name : FileSlots.names(viewer.look())) {
      Asset asset = session.files.assetOf(name);
      if (asset == null) {
        hash(name);
        return null;
      }
      if (!asset.equals(session.standIn().loadable().get(name))) {
        changed.put(name, asset);
        session.files.markFromScript(asset);
      }
    }
    return editor.work().with(session.standIn().after(session.readLook()), changed);
  }

  private void hash(String name) {
    isHashing = true;
    session.files.hash(
        name,
        () -> {
          isHashing = false;
          receive(Gesture.NONE);
        },
        failure -> {
          isHashing = false;
          activity.report(failure);
        });
  }

  /** The element goes back to its last picture in several changes, so wait for the last. */
  private void recoverSoon(Failure failure) {
    preset = viewer.preset();
    if (!session.isSending() && !isRecovering && !session.isAwaitingPreset) {
      isRecovering = true;
      Window.setTimeout(() -> recover(failure), 0);
    }
  }

  private void recover(Failure failure) {
    isRecovering = false;
    Asset culprit = session.standIn().loadable().get(failure.getFile());
    Work seen = readWork();
    if (culprit != null && session.files.markMissing(culprit)) {
      session.present();
    } else if (seen != null && !seen.isSame(editor.work())) {
      editor.fallBackTo(seen);
    }
  }
}
