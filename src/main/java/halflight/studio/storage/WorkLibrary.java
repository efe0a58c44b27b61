package halflight.studio.storage;

import halflight.json.BadInputException;
import halflight.studio.state.Document;
import halflight.studio.state.Editor;
import halflight.studio.state.Playback;
import halflight.studio.state.Work;
import halflight.studio.storage.Entry.Kind;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * All the saved work, as one tab sees it. It saves whatever the editor does, and opens entries,
 * links and the tab's own earlier states in it.
 *
 * @param <F> the platform's handle on a file's bytes
 */
public final class WorkLibrary<F> {
  /** How long a deleted entry's files are held, so that it can be put back. */
  public static final int PUT_BACK_MILLIS = 10_000;

  /** Hears of the library. */
  public interface Listener {
    /** The lists, the room that they take or the {@link #problem} may have changed. */
    void changed();

    void failed(String message);
  }

  /** An entry that can still be put back. */
  public record Deleted(Entry entry, @Nullable String picture) {}

  public final EntryStore entries;
  public final FileCache<F> files;
  private final Editor editor;
  private final StorageHost<F> host;
  private final Listener listener;
  private final Autosave autosave;
  private final FileSync sync;
  private final TabStates tab;
  private final EntryLoader<F> loader;
  private final Playback firstPlayback;
  private boolean hasBegun;

  public WorkLibrary(Editor editor, StorageHost<F> host, Listener listener) {
    this.editor = editor;
    this.host = host;
    this.listener = listener;
    entries = new EntryStore(host.shared(), host.json(), host.clock());
    files = new FileCache<>(host.files());
    autosave = new Autosave(editor, entries, host.newId());
    sync = new FileSync(host.files(), files, entries, host.shared(), listener::changed);
    tab = new TabStates(host);
    loader = new EntryLoader<>(host.files(), files, entries, listener::failed);
    firstPlayback = editor.playback();
    editor.onChange(this::save);
  }

  /** Whether another tab's change to this key of the shared store calls for a {@link #refresh}. */
  public static boolean isWatched(@Nullable String key) {
    return key == null || (key.startsWith("halflight.") && !key.equals(TabStates.LAST_KEY));
  }

  /** The entry that holds the work on screen, if one does. */
  public @Nullable Entry openEntry() {
    return autosave.openEntry();
  }

  /** Why the work is not all in storage; empty if it is. */
  public String problem() {
    return entries.problem().isEmpty() ? sync.problem() : "Not saved: " + entries.problem();
  }

  /** Whether closing the page now would lose nothing. */
  public boolean isSafeToClose() {
    return problem().isEmpty() && !sync.isWriting();
  }

  /** The room that these entries take, with each file counted once. */
  public double bytes(List<Entry> some) {
    return some.stream().mapToDouble(entries::bytes).sum()
        + sync.bytes(some.stream().flatMap(entry -> entry.fileKeys().stream()));
  }

  /**
   * Moves to a place in the tab's history, and opens what it last showed there.
   *
   * @return false if the place is new
   */
  public boolean visit(String place) {
    // A first preset that nothing has happened to is not remembered until it is left.
    tab.remember(state());
    TabState state = tab.visit(place);
    if (state != null) {
      restore(state);
    }
    return state != null;
  }

  /** Opens what the user last had open. A damaged entry is told of, and left as it is. */
  public void resume() {
    TabState last = tab.last();
    if (last != null) {
      restore(last);
      return;
    }
    for (Entry entry : entries.newestFirst(Kind.DRAFT)) {
      if (open(entry)) {
        return;
      }
    }
  }

  /**
   * Opens an entry. The entry stays as it is: the first edit makes a new one.
   *
   * @return false if it is damaged
   */
  public boolean open(Entry entry) {
    try {
      BooleanSupplier isWanted = editor.beginOpening();
      loader.load(
          entry,
          saved -> {
            if (isWanted.getAsBoolean()) {
              editor.restore(editor.identify(Document.users(0, saved.work())), saved.playback());
            }
            sync.run();
          });
      return true;
    } catch (BadInputException refusal) {
      listener.failed(refusal.getMessage());
      return false;
    }
  }

  /**
   * Opens a link, with those of its very files that this browser has.
   *
   * @throws BadInputException if it is damaged
   */
  public void openLink(String fragment) {
    Work work = ShareLink.read(fragment, host.json());
    restore(new TabState(Document.users(0, work), Playback.PLAYING, ""));
  }

  /** Keeps the work under a name, or under a numbered one if that is taken, which it returns. */
  public String keepAs(String name, @Nullable String picture) {
    String free = entries.freeId(Kind.NAMED, name);
    Entry entry =
        entries.put(Kind.NAMED, free, free, SavedWork.of(editor.work(), editor.playback()));
    entries.setPicture(entry, picture);
    refresh();
    return free;
  }

  /**
   * Its files go at the first {@link #refresh} after {@link #PUT_BACK_MILLIS}.
   *
   * @return null if room is short, and so they have gone at once
   */
  public @Nullable Deleted delete(Entry entry) {
    Deleted deleted = problem().isEmpty() ? new Deleted(entry, entries.picture(entry)) : null;
    if (deleted != null) {
      String text = Entry.text(host.clock().getAsDouble(), entry.title, entry.json);
      entries.put(Kind.DELETED, host.newId().get(), text);
    }
    entries.remove(entry);
    // The next visit must not begin with a copy of it.
    tab.forgetLast();
    save();
    refresh();
    return deleted;
  }

  public void putBack(Deleted deleted) {
    Entry old = deleted.entry;
    Entry entry = entries.put(old.kind, entries.freeId(old.kind, old.id), old.text);
    entries.setPicture(entry, deleted.picture);
    refresh();
  }

  /** Gives an entry a picture, as a data URL, unless the entry has changed since it was read. */
  public void setPicture(Entry entry, String url) {
    if (entries.isIntact(entry)) {
      entries.setPicture(entry, url);
      listener.changed();
    }
  }

  /**
   * Brings storage up to date, after another tab has changed it, room has been made or a missing
   * file has been given. The open work is saved anew if its entry has gone or changed.
   */
  public void refresh() {
    for (Entry deleted : entries.newestFirst(Kind.DELETED)) {
      if (Math.abs(host.clock().getAsDouble() - deleted.savedAt) >= PUT_BACK_MILLIS) {
        entries.remove(deleted);
      }
    }
    entries.retry();
    if (hasBegun) {
      autosave.save();
      tab.remember(state());
    }
    sync.run();
    listener.changed();
  }

  /** The preset that a page starts with is nobody's work until something happens to it. */
  private void save() {
    hasBegun |= editor.isUsed() || !editor.playback().equals(firstPlayback);
    if (!hasBegun) {
      return;
    }
    Entry before = openEntry();
    String problemBefore = problem();
    if (autosave.save()) {
      tab.forgetLast();
    } else {
      tab.setLast(state());
    }
    tab.remember(state());
    Entry after = openEntry();
    boolean isOtherEntry = !keyOf(before).equals(keyOf(after));
    if (after != null && (before == null || !before.fileKeys().equals(after.fileKeys()))) {
      sync.run();
    }
    if (isOtherEntry || !problem().equals(problemBefore)) {
      listener.changed();
    }
  }

  private static String keyOf(@Nullable Entry entry) {
    return entry == null ? "" : entry.key();
  }

  private TabState state() {
    Entry own = autosave.ownEntry();
    return new TabState(editor.document(), editor.playback(), own == null ? "" : own.id);
  }

  private void restore(TabState state) {
    BooleanSupplier isWanted = editor.beginOpening();
    Work work = state.document().work();
    Entry entry = entries.get(Kind.DRAFT, state.entryId());
    Entry own = entry != null && entry.holds(work) ? entry : null;
    loader.recall(
        own == null ? SavedWork.of(work, state.playback()) : own.read(),
        () -> {
          if (isWanted.getAsBoolean()) {
            Document document = editor.identify(state.document());
            if (own != null) {
              autosave.assign(document, own);
            }
            editor.restore(document, state.playback());
          }
        });
  }
}
