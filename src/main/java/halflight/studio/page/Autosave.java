package halflight.studio.page;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.platform.Failure;
import halflight.platform.PageCalls;
import halflight.studio.keep.Shelf;
import halflight.studio.keep.Shelf.Entry;
import halflight.studio.state.edit.Work;
import halflight.studio.text.Labels;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Scope;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.History;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSDate;
import org.teavm.jso.core.JSString;

/**
 * Writes every change to a draft that belongs to this visit alone, and is made at the first change.
 * So no link, preset or other tab writes over anything. The tab's history entry holds the draft's
 * id, which is how a reload finds it. The draft's files go to the vault.
 */
public final class Autosave {
  /** Why the work is not all in storage; empty if it is. */
  public final Cell<String> trouble;

  private final Session session;
  private final Shelf drafts;
  private final Shelf named;
  private final Runnable onNewDraft;
  private String draftId = "";
  private String draftTrouble = "";
  private String filesTrouble = "";
  private @Nullable Map<String, String> keptFiles;
  private int writes;

  Autosave(Session session, Scope scope, Shelf drafts, Shelf named, Runnable onNewDraft) {
    this.session = session;
    this.drafts = drafts;
    this.named = named;
    this.onNewDraft = onNewDraft;
    trouble = new Cell<>(scope, "");
    Window.current()
        .addEventListener(
            "beforeunload",
            event -> {
              if (writes > 0 || !trouble.get().isEmpty()) {
                event.preventDefault();
              }
            });
  }

  /** Saves afresh, the files too, and frees the room of those that no saved work uses. */
  public void saveAll() {
    keptFiles = null;
    if (draftId.isEmpty() && trouble.get().isEmpty()) {
      Map<String, String> used = new LinkedHashMap<>(session.work().files());
      used.values().removeIf(id -> !isUsed(id));
      keepFiles(used);
    } else {
      save();
    }
  }

  String draftId() {
    return draftId;
  }

  /** The next change goes to this draft; with none, to a new one. */
  void writeTo(String id) {
    draftId = id;
  }

  void save() {
    boolean isNew = draftId.isEmpty();
    String id = isNew ? Integer.toString((int) (Math.random() * Integer.MAX_VALUE), 36) : draftId;
    Work work = session.work();
    String title =
        Labels.of(work.look().values().get(Look.TECHNIQUE)) + " on " + work.look().model();
    try {
      drafts.put(new Entry(id, JSDate.now(), title, LookText.saved(work)));
      draftTrouble = "";
    } catch (BadInputException refusal) {
      draftTrouble = refusal.getMessage();
      tell();
      return;
    }
    if (isNew || !PageCalls.historyState().equals(id)) {
      // The address now shows the user's own work, not the link or preset that it began as.
      draftId = id;
      History.current().replaceState(JSString.valueOf(id), "", Location.current().getPathName());
      onNewDraft.run();
    }
    if (!work.files().equals(keptFiles)) {
      keepFiles(work.files());
    }
    tell();
  }

  /** Only after the draft names them, so that no other tab takes them for unused. */
  private void keepFiles(Map<String, String> files) {
    keptFiles = files;
    int count = files.isEmpty() ? 0 : 1;
    writes += count;
    session.files.vault.keep(
        files.values(),
        this::isUsed,
        failure -> {
          writes -= count;
          if (files.equals(keptFiles)) {
            filesTrouble = explain(files, failure);
            tell();
          }
        });
  }

  /** By the text, so that a damaged entry or a newer one keeps its files too. */
  private boolean isUsed(String id) {
    return drafts.mentions(id) || named.mentions(id);
  }

  private static String explain(Map<String, String> files, @Nullable Failure failure) {
    return failure == null || files.isEmpty()
        ? ""
        : "Your Look is saved, but not "
            + String.join(", ", files.keySet())
            + ": "
            + LocalStore.explain(failure);
  }

  private void tell() {
    trouble.set(draftTrouble.isEmpty() ? filesTrouble : draftTrouble);
  }
}
