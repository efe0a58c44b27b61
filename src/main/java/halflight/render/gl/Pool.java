package halflight.render.gl;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    List<Object> idle = new ArrayList<>();
    for (Map.Entry<Object, Entry> entry : entries.entrySet()) {
      if (entry.getValue().holds == 0) {
        idle.add(entry.getKey());
      }
    }
    for (int i = 0; i < idle.size() - spare; i++) {
      Objects.requireNonNull(entries.remove(idle.get(i))).resource.free();
    }
  }
}
