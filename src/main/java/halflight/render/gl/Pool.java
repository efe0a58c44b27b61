package halflight.render.gl;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** GPU objects that scopes share, each freed once no scope holds it. */
final class Pool {
  /** Something that a scope holds until it is released. */
  interface Resource {
    void free();
  }

  /** One resource, and how many holds there are on it. */
  private static final class Entry {
    private final Resource resource;
    private int holds;

    private Entry(Resource resource) {
      this.resource = resource;
    }
  }

  private final Map<Object, Entry> entries = new LinkedHashMap<>();
  private final int spare;

  /** Up to {@code spare} resources are kept after their last release, in case they come back. */
  Pool(int spare) {
    this.spare = spare;
  }

  /** The resource for a key, made if need be. {@code holds} gains what releases it. */
  @SuppressWarnings("unchecked")
  <R extends Resource> R hold(Object key, Supplier<R> make, List<Resource> holds) {
    Entry found = entries.get(key);
    Entry entry = found == null ? new Entry(make.get()) : found;
    entries.put(key, entry);
    entry.holds++;
    holds.add(() -> entry.holds--);
    return (R) entry.resource;
  }

  /** Frees what is no longer held, oldest first. */
  void sweep() {
    int excess = -spare;
    for (Entry entry : entries.values()) {
      excess += entry.holds == 0 ? 1 : 0;
    }
    for (Iterator<Entry> all = entries.values().iterator(); excess > 0; ) {
      Entry entry = all.next();
      if (entry.holds == 0) {
        all.remove();
        entry.resource.free();
        excess--;
      }
    }
  }
}
