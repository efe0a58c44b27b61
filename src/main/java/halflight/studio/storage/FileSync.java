package halflight.studio.storage;

import halflight.studio.state.file.FileNames;
import halflight.studio.state.file.FileRef;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Makes the stored files match the entries: stores those that one names, and deletes the rest. */
final class FileSync {
  /** Changed only so that the other tabs hear that files were deleted. */
  static final String SIGNAL_KEY = "halflight.files";

  private final FileStore<?> store;
  private final FileCache<?> cache;
  private final EntryStore entries;
  private final TextStore shared;
  private final Runnable onDone;
  private Map<String, Double> sizes = Map.of();
  private String problem = "";
  private boolean isRunning;
  private boolean isStale;

  FileSync(
      FileStore<?> store,
      FileCache<?> cache,
      EntryStore entries,
      TextStore shared,
      Runnable onDone) {
    this.store = store;
    this.cache = cache;
    this.entries = entries;
    this.shared = shared;
    this.onDone = onDone;
  }

  /** Call it after an entry names its files, so that no tab takes them for unused. */
  void run() {
    isStale = isRunning;
    if (!isRunning) {
      isRunning = true;
      store.sizes(
          this::deleteUnused, cause -> finish(cache.unstored(entries.fileKeys(), Set.of()), cause));
    }
  }

  /** Whether closing the page now would lose a file. */
  boolean isWriting() {
    return isRunning && !cache.unstored(entries.fileKeys(), sizes.keySet()).isEmpty();
  }

  /** Why not all files are in storage; empty if they are. */
  String problem() {
    return problem;
  }

  /** The room that the stored files with these keys take. */
  double bytes(Stream<String> keys) {
    return keys.distinct().mapToDouble(key -> sizes.getOrDefault(key, 0.0)).sum();
  }

  /** First, since that may make the room for the rest. */
  private void deleteUnused(Map<String, Double> stored) {
    sizes = stored;
    Set<String> unused = new HashSet<>(stored.keySet());
    unused.removeAll(entries.fileKeys());
    if (unused.isEmpty()) {
      storeMissing();
      return;
    }
    store.delete(
        unused,
        () -> {
          // Another tab may have named one of them at that very moment, and must store it again.
          shared.put(SIGNAL_KEY, "");
          shared.remove(SIGNAL_KEY);
          isStale = true;
          finish(List.of(), "");
        },
        cause -> storeMissing());
  }

  private void storeMissing() {
    List<String> hashes = cache.unstored(entries.fileKeys(), sizes.keySet());
    cache.store(
        hashes,
        cause -> {
          // Once more, for the new sizes.
          isStale |= cause.isEmpty() && !hashes.isEmpty();
          finish(cause.isEmpty() ? List.of() : hashes, cause);
        });
  }

  private void finish(List<String> unstored, String cause) {
    List<String> names =
        cache.all().stream()
            .filter(file -> unstored.contains(file.hash()))
            .map(FileRef::name)
            .distinct()
            .toList();
    problem =
        names.isEmpty()
            ? ""
            : "Your Look is saved, but not " + FileNames.list(names) + ": " + cause;
    isRunning = false;
    if (isStale) {
      run();
    }
    onDone.run();
  }
}
