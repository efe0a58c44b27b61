package halflight.studio.keep;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Saved work of one kind, each under a key of its own so that tabs cannot write over each other's
 * list. An entry is three lines: when it was saved, its title and its JSON.
 */
public final class Shelf {
  /** {@code savedAt} is in milliseconds since 1970. */
  public record Entry(String id, double savedAt, String title, String json) {}

  private final Store store;
  private final String prefix;

  public Shelf(Store store, String kind) {
    this.store = store;
    prefix = "halflight." + kind + ".";
  }

  public void put(Entry entry) {
    String title = entry.title.replace('\n', ' ');
    store.put(prefix + entry.id, entry.savedAt + "\n" + title + "\n" + entry.json);
  }

  /** One that something has spoilt is listed all the same, with all its text as its JSON. */
  public @Nullable Entry get(String id) {
    String text = store.get(prefix + id);
    if (text == null) {
      return null;
    }
    int first = text.indexOf('\n');
    int second = text.indexOf('\n', first + 1);
    Entry spoilt = new Entry(id, 0, "Damaged entry", text);
    if (second < 0) {
      return spoilt;
    }
    try {
      double savedAt = Double.parseDouble(text.substring(0, first));
      return new Entry(id, savedAt, text.substring(first + 1, second), text.substring(second + 1));
    } catch (NumberFormatException e) {
      return spoilt;
    }
  }

  public void remove(String id) {
    store.remove(prefix + id);
  }

  public List<Entry> newestFirst() {
    List<Entry> entries = new ArrayList<>();
    for (String key : store.keys()) {
      Entry entry = key.startsWith(prefix) ? get(key.substring(prefix.length())) : null;
      if (entry != null) {
        entries.add(entry);
      }
    }
    entries.sort((one, other) -> Double.compare(other.savedAt, one.savedAt));
    return entries;
  }

  public boolean mentions(String text) {
    for (Entry entry : newestFirst()) {
      if (entry.json.contains(text)) {
        return true;
      }
    }
    return false;
  }

  /** {@code wanted}, or if that is taken, {@code wanted} with the first free number after it. */
  public String freeId(String wanted) {
    String id = wanted;
    for (int number = 2; store.get(prefix + id) != null; number++) {
      id = wanted + " " + number;
    }
    return id;
  }
}
