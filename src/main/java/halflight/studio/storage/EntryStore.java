package halflight.studio.storage;

import halflight.studio.storage.Entry.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entries and their pictures, each under a key of its own, so that tabs cannot write over each
 * other's lists. An entry that storage refuses stays in memory, is listed, and is tried again.
 */
public final class EntryStore {

  private final TextStore store;
  private final JsonCodec codec;
  private final DoubleSupplier clock;
  private final Map<String, Entry> cache = new HashMap<>();
  private final Map<String, Entry> refused = new LinkedHashMap<>();
  private String problem = "";

  EntryStore(TextStore store, JsonCodec codec, DoubleSupplier clock) {
    this.store = store;
    this.codec = codec;
    this.clock = clock;
  }

  public List<Entry> newestFirst(Kind kind) {
    Set<String> keys = new LinkedHashSet<>(store.keys());
    keys.addAll(refused.keySet());
    List<Entry> entries = new ArrayList<>();
    for (String key : keys) {
      Entry entry =
          key.startsWith(kind.prefix) ? get(kind, key.substring(kind.prefix.length())) : null;
      if (entry != null) {
        entries.add(entry);
      }
    }
    entries.sort((one, other) -> Double.compare(other.savedAt, one.savedAt));
    return entries;
  }

  /** A data URL, or null if it has none yet. */
  public @Nullable String picture(Entry entry) {
    return store.get(entry.pictureKey());
  }

  /** Work matters more than its picture, so a refusal is no problem. */
  void setPicture(Entry entry, @Nullable String url) {
    if (url != null && problem.isEmpty()) {
      store.put(entry.pictureKey(), url);
    }
  }

  /** The room that it takes without its files, at two bytes to a character. */
  public double bytes(Entry entry) {
    return 2.0 * (entry.text.length() + Objects.requireNonNullElse(picture(entry), "").length());
  }

  /** Why not all entries are in storage; empty if they are. */
  String problem() {
    return problem;
  }

  List<Entry> all(Kind... kinds) {
    return Stream.of(kinds).flatMap(kind -> newestFirst(kind).stream()).toList();
  }

  /**
   * The keys of the files that any entry names. Where storage has refused an entry's new text, the
   * old one counts too, since that is what the next visit will find.
   */
  Set<String> fileKeys() {
    Set<String> keys = new HashSet<>();
    all(Kind.values()).forEach(entry -> keys.addAll(entry.fileKeys()));
    for (Entry entry : refused.values()) {
      String stored = Objects.requireNonNullElse(store.get(entry.key()), "");
      keys.addAll(new Entry(entry.kind, entry.id, stored, codec).fileKeys());
    }
    return keys;
  }

  @Nullable Entry get(Kind kind, String id) {
    String key = kind.prefix + id;
    Entry known = refused.get(key);
    String text = known == null ? store.get(key) : known.text;
    if (text == null) {
      cache.remove(key);
      return null;
    }
    return cache.compute(
        key,
        (same, old) ->
            old != null && old.text.equals(text) ? old : new Entry(kind, id, text, codec));
  }

  /** Whether no tab has changed or deleted it since it was read. */
  boolean isIntact(Entry entry) {
    Entry now = get(entry.kind, entry.id);
    return now != null && now.text.equals(entry.text);
  }

  Entry put(Kind kind, String id, String title, SavedWork saved) {
    return put(kind, id, clock.getAsDouble(), title, saved);
  }

  Entry put(Kind kind, String id, double savedAt, String title, SavedWork saved) {
    return put(kind, id, Entry.text(savedAt, title, codec.write(saved.json()))).holding(saved);
  }

  Entry put(Kind kind, String id, String text) {
    Entry entry = new Entry(kind, id, text, codec);
    cache.put(entry.key(), entry);
    refused.put(entry.key(), entry);
    retry();
    return entry;
  }

  void remove(Entry entry) {
    refused.remove(entry.key());
    store.remove(entry.key());
    store.remove(entry.pictureKey());
    retry();
  }

  void retry() {
    problem = "";
    for (Entry entry : new ArrayList<>(refused.values())) {
      String refusal = store.put(entry.key(), entry.text);
      if (refusal.isEmpty()) {
        refused.remove(entry.key());
      } else {
        problem = refusal;
      }
    }
  }

  /** {@code wanted}, or if that is taken, {@code wanted} with the first free number after it. */
  String freeId(Kind kind, String wanted) {
    String id = wanted;
    for (int number = 2; get(kind, id) != null; number++) {
      id = wanted + " " + number;
    }
    return id;
  }
}
