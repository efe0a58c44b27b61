package halflight.studio.page;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.platform.PageCalls;
import halflight.studio.keep.ShareLink;
import halflight.studio.keep.Shelf;
import halflight.studio.keep.Shelf.Entry;
import halflight.studio.state.edit.History.Source;
import halflight.studio.state.edit.Work;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Notices;
import halflight.studio.ui.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.browser.History;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSDate;
import org.teavm.jso.core.JSString;

/**
 * Saved work, and which of it is open: the drafts of each visit, named Looks, links and presets.
 */
public final class Library {
  public final Shelf drafts = new Shelf(new LocalStore(), "draft");
  public final Shelf named = new Shelf(new LocalStore(), "named");
  public final Autosave autosave;

  /** Counts the changes to the lists, for those that show them. */
  public final Cell<Integer> revision;

  private final Session session;
  private final Notices notices;

  /** Whether the draft holds more than a Look that was opened and looked round. */
  private boolean isWorkedOn;

  private int lastOpened;
  private int sweep;

  Library(Session session, Notices notices, Scope scope) {
    this.session = session;
    this.notices = notices;
    revision = new Cell<>(scope, 0);
    autosave = new Autosave(session, scope, drafts, named, this::revise);
    session.onEdit(
        source -> {
          isWorkedOn |= source != Source.CAMERA;
          autosave.save();
        });
    Window.current().addEventListener("storage", event -> heedOtherTab());
    Window.current().addEventListener("hashchange", event -> notices.guard(this::followLink));
  }

  /** Opens what the address asks for; failing that the user's last work, or the first preset. */
  public void start(Viewer viewer) {
    String fragment = Location.current().getHash();
    String preset = PageCalls.queryParameter("preset");
    try {
      if (ShareLink.isLink(fragment)) {
        session.begin(Work.of(linked(fragment), Map.of()));
        offerWayBack("This is a shared Look.");
        return;
      }
      if (!preset.isEmpty()) {
        viewer.tag.attr("preset", preset).on("error", event -> giveUpPreset(viewer));
        session.beginWithPreset(true);
        offerWayBack("This is the " + preset + " preset.");
        return;
      }
    } catch (BadInputException refusal) {
      notices.fail(refusal.getMessage());
    }
    session.beginWithPreset(false);
    resume();
  }

  /** Any file that it names is the last that had that name on this visit. */
  public void open(Look look) {
    open(Work.of(look, session.files.known()));
  }

  /** Replaces all the work, as one undo step. The work so far stays among the drafts. */
  void open(Work work) {
    lastOpened++;
    branch();
    session.seal();
    session.replace(work);
    session.seal();
    isWorkedOn = false;
  }

  public void open(Entry entry) {
    notices.guard(() -> withFiles(LookText.readSaved(entry), this::open));
  }

  /** Leaves the work so far among the drafts, and writes what follows to a new one. */
  void branch() {
    if (isWorkedOn) {
      autosave.writeTo("");
    }
  }

  /** Keeps the work under a name, or under a numbered one if that is taken, which it returns. */
  public String keep(String name) {
    String free = named.freeId(name);
    named.put(new Entry(free, JSDate.now(), free, LookText.saved(session.work())));
    autosave.saveAll();
    revise();
    return free;
  }

  /** Its files go once it can no longer be put back, or at once if room is short. */
  public void delete(Shelf shelf, Entry entry) {
    shelf.remove(entry.id());
    revise();
    Runnable restore =
        () -> {
          shelf.put(
              new Entry(shelf.freeId(entry.id()), entry.savedAt(), entry.title(), entry.json()));
          revise();
        };
    if (autosave.trouble.get().isEmpty()) {
      notices.say(
          "Deleted “" + entry.title() + "”.",
          notices.action("Put back", () -> notices.guard(restore)));
      Window.clearTimeout(sweep);
      sweep = Window.setTimeout(autosave::saveAll, Notices.NEWS_MILLIS);
    } else {
      notices.say("Deleted “" + entry.title() + "”.");
      autosave.saveAll();
    }
  }

  public boolean isOpen(Entry draft) {
    return draft.id().equals(autosave.draftId());
  }

  /** What is open here is not lost because another tab deletes it or clears the storage. */
  private void heedOtherTab() {
    if (!autosave.draftId().isEmpty() && drafts.get(autosave.draftId()) == null) {
      autosave.saveAll();
    }
    revise();
  }

  /** The element has said that there is no such preset. */
  private void giveUpPreset(Viewer viewer) {
    if (session.isAwaitingPreset()) {
      viewer.tag.flag("preset", false);
      notices.clearNews();
      resume();
    }
  }

  /**
   * Opens the tab's own draft, or else the newest that can be read. A damaged one is left as it is.
   */
  private void resume() {
    Entry own = drafts.get(PageCalls.historyState());
    List<Entry> entries = new ArrayList<>(own == null ? List.of() : List.of(own));
    entries.addAll(drafts.newestFirst());
    for (Entry entry : entries) {
      try {
        // A duplicated tab has its parent's history, so only a reload goes on writing to the draft.
        boolean goesOn = entry.equals(own) && PageCalls.isReload();
        Work work = LookText.readSaved(entry);
        History.current().replaceState(JSString.valueOf(entry.id()), "");
        withFiles(work, ready -> begin(ready, goesOn ? entry.id() : ""));
        return;
      } catch (BadInputException refusal) {
        notices.fail(refusal.getMessage());
      }
    }
  }

  private void begin(Work work, String draftId) {
    autosave.writeTo(draftId);
    isWorkedOn = !draftId.isEmpty();
    History.current().replaceState(JSString.valueOf(draftId), "");
    session.begin(work);
  }

  /** Goes on once the work's files are out of storage, unless something else is opened first. */
  private void withFiles(Work work, Consumer<Work> then) {
    lastOpened++;
    int ticket = lastOpened;
    session.files.vault.recall(
        work.files().values(),
        failure -> {
          if (ticket == lastOpened) {
            then.accept(work);
            List<String> lost = new ArrayList<>(session.standIn().missingFiles());
            lost.retainAll(work.files().keySet());
            if (!lost.isEmpty()) {
              notices.fail(
                  String.join(", ", lost)
                      + " could not be brought back: "
                      + (failure == null
                          ? "this browser's copy is gone or damaged."
                          : LocalStore.explain(failure)));
            }
          }
        });
  }

  private void followLink() {
    String fragment = Location.current().getHash();
    if (ShareLink.isLink(fragment)) {
      Look look = linked(fragment);
      offerWayBack("This is a shared Look.");
      autosave.writeTo("");
      open(look);
    }
  }

  private void offerWayBack(String opened) {
    Entry own = drafts.get(autosave.draftId());
    List<Entry> entries = own != null ? List.of(own) : drafts.newestFirst();
    if (!entries.isEmpty()) {
      notices.say(
          opened + " Your own work is safe.",
          notices.action("Back to my work", () -> open(entries.get(0))));
    }
  }

  private void revise() {
    revision.set(revision.get() + 1);
  }

  private static Look linked(String fragment) {
    return LookText.read(ShareLink.read(fragment), "The Look in this link");
  }
}
