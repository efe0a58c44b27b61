package halflight.studio.storage;

import halflight.studio.state.Document;
import halflight.studio.state.Editor;
import halflight.studio.state.Work;
import halflight.studio.storage.Entry.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the open document in Earlier work. A document writes only to the entry that it made, and
 * only while that is as it left it. So no opening and no other tab can write over any work.
 */
final class Autosave {
  private final Editor editor;
  private final EntryStore entries;
  private final Supplier<String> newId;

  /** By the document's id: the entry that it made. */
  private final Map<Integer, Entry> own = new HashMap<>();

  /** By the document's id: the entry that already held it, or the work that it is tried on. */
  private final Map<Integer, Entry> original = new HashMap<>();

  private @Nullable Entry open;

  Autosave(Editor editor, EntryStore entries, Supplier<String> newId) {
    this.editor = editor;
    this.entries = entries;
    this.newId = newId;
  }

  /** The entry that holds the work on screen. A preset that is only being looked at has none. */
  @Nullable Entry openEntry() {
    return open;
  }

  @Nullable Entry ownEntry() {
    return own.get(editor.document().id());
  }

  /** Has a document that is being restored go on writing to its entry. */
  void assign(Document document, Entry entry) {
    own.put(document.id(), entry);
  }

  /** Returns whether it wrote an entry. */
  boolean save() {
    Document document = editor.document();
    Entry entry = ownEntry();
    Work work = document.work();
    if (entry != null && entries.isIntact(entry)) {
      SavedWork old = entry.read();
      boolean isSame = old.work().isSame(work) && old.playback().equals(editor.playback());
      open = isSame ? entry : write(entry.id, old.followedBy(work, editor.playback()));
      return !isSame;
    }
    own.remove(document.id());
    Work users = document.usersWork();
    Entry holder = users == null ? null : holderOf(users);
    if (users == null || holder != null) {
      open = holder != null && holder.holds(work) ? holder : null;
      return false;
    }
    // For a tried preset, this is now the only copy of the user's model and lights.
    editor.adoptPreset();
    String id = entries.freeId(Kind.DRAFT, newId.get());
    open = write(id, SavedWork.of(work, editor.playback()));
    return true;
  }

  private @Nullable Entry holderOf(Work work) {
    int id = editor.document().id();
    Entry known = original.get(id);
    if (known != null && entries.isIntact(known)) {
      return known.holds(work) ? known : null;
    }
    for (Entry entry : entries.all(Kind.DRAFT, Kind.NAMED)) {
      if (entry.holds(work)) {
        original.put(id, entry);
        return entry;
      }
    }
    return null;
  }

  private Entry write(String id, SavedWork saved) {
    Entry entry = entries.put(Kind.DRAFT, id, Entry.titleOf(saved.work()), saved);
    own.put(editor.document().id(), entry);
    return entry;
  }
}
