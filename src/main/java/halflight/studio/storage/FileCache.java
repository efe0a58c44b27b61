package halflight.studio.storage;

import halflight.studio.state.file.FileRef;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The files that are at hand on this visit, by their hashes, and their way to and from storage.
 *
 * @param <F> the platform's handle on a file's bytes
 */
public final class FileCache<F> {
  private final FileStore<F> store;
  private final Map<String, F> contents = new HashMap<>();
  private final Set<FileRef> known = new LinkedHashSet<>();

  /** From the user. These are stored even over a copy, since that may be a damaged one. */
  private final Set<String> fresh = new HashSet<>();

  private final Set<String> unreadable = new HashSet<>();

  FileCache(FileStore<F> store) {
    this.store = store;
  }

  public boolean has(FileRef file) {
    return contents.containsKey(file.hash());
  }

  /** Of a file that is at hand. */
  public F content(FileRef file) {
    return Objects.requireNonNull(contents.get(file.hash()));
  }

  /** All that are at hand, under each path that they have had. */
  public List<FileRef> all() {
    return known.stream().filter(this::has).toList();
  }

  /** Takes a file from the user. */
  public void add(FileRef file, F content) {
    known.add(file);
    contents.put(file.hash(), content);
    fresh.add(file.hash());
    unreadable.remove(file.hash());
  }

  /** It does not load, so it counts as missing until the user gives it again. */
  public void markUnreadable(FileRef file) {
    contents.remove(file.hash());
    unreadable.add(file.hash());
  }

  /** Brings what it can from storage. {@code then} is told why not, or an empty string. */
  void recall(List<FileRef> files, Consumer<String> then) {
    known.addAll(files);
    List<String> wanted =
        files.stream()
            .map(FileRef::hash)
            .filter(hash -> !contents.containsKey(hash) && !unreadable.contains(hash))
            .toList();
    if (wanted.isEmpty()) {
      then.accept("");
      return;
    }
    store.read(
        wanted,
        found -> {
          found.forEach(contents::putIfAbsent);
          then.accept("");
        },
        then);
  }

  /** Those of {@code used} that are at hand and still have to be stored. */
  List<String> unstored(Set<String> used, Set<String> stored) {
    return used.stream()
        .filter(
            hash -> contents.containsKey(hash) && (fresh.contains(hash) || !stored.contains(hash)))
        .toList();
  }

  /** Stores files that are at hand. {@code then} is told why not, or an empty string. */
  void store(Collection<String> hashes, Consumer<String> then) {
    Map<String, F> files = new HashMap<>(contents);
    files.keySet().retainAll(new HashSet<>(hashes));
    if (files.isEmpty()) {
      then.accept("");
      return;
    }
    store.write(files, () -> useStoredCopies(files.keySet(), then), then);
  }

  /** The user's own file cannot be read once they save over it, but the stored copy can. */
  private void useStoredCopies(Set<String> hashes, Consumer<String> then) {
    fresh.removeAll(hashes);
    store.read(
        hashes,
        copies -> {
          copies.forEach(contents::replace);
          then.accept("");
        },
        then);
  }
}
