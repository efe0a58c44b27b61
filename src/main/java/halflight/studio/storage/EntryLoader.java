package halflight.studio.storage;

import halflight.studio.state.Playback;
import halflight.studio.state.Work;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileNames;
import halflight.studio.state.file.FileRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Brings saved work's files out of storage, and migrates an entry of version 1 on the way. */
final class EntryLoader<F> {
  private final FileStore<F> store;
  private final FileCache<F> cache;
  private final EntryStore entries;
  private final Consumer<String> onFailure;

  EntryLoader(
      FileStore<F> store, FileCache<F> cache, EntryStore entries, Consumer<String> onFailure) {
    this.store = store;
    this.cache = cache;
    this.entries = entries;
    this.onFailure = onFailure;
  }

  /**
   * Goes on even if files are missing, so that the work opens on a stand-in.
   *
   * @throws BadInputException if the entry is damaged
   */
  void load(Entry entry, Consumer<SavedWork> then) {
    SavedWork saved = entry.read();
    if (saved.version1Ids().isEmpty()) {
      recall(saved, () -> then.accept(saved));
      return;
    }
    store.readVersion1(
        saved.version1Ids(),
        cache::add,
        assets -> migrate(entry, assets, then),
        cause -> {
          tell(List.copyOf(saved.version1Ids().keySet()), cause);
          then.accept(saved);
        });
  }

  void recall(SavedWork saved, Runnable then) {
    cache.recall(
        saved.files(),
        cause -> {
          then.run();
          List<FileRef> missing =
              saved.work().files().stream().filter(file -> !cache.has(file)).toList();
          if (!cause.isEmpty()) {
            tell(missing.stream().map(FileRef::path).toList(), cause);
          } else if (!missing.isEmpty()) {
            store.sizes(stored -> reportDamaged(missing, stored.keySet()), unknown -> {});
          }
        });
  }

  /** The entry is rewritten only once all its files are stored under their hashes. */
  private void migrate(Entry entry, Map<String, Asset> assets, Consumer<SavedWork> then) {
    Work old = entry.read().work();
    SavedWork saved = SavedWork.of(old.with(old.look(), assets), Playback.PLAYING);
    List<String> lost = new ArrayList<>(entry.read().version1Ids().keySet());
    lost.removeAll(assets.keySet());
    cache.store(
        saved.files().stream().map(FileRef::hash).toList(),
        cause -> {
          if (cause.isEmpty() && entries.isIntact(entry)) {
            entries.put(entry.kind, entry.id, entry.savedAt, entry.title, saved);
          }
          then.accept(saved);
          tell(lost, "this browser's copy is gone or damaged.");
        });
  }

  /** A file that is simply not there may never have been: a link names files, and holds none. */
  private void reportDamaged(List<FileRef> missing, Set<String> stored) {
    tell(
        missing.stream().filter(file -> stored.contains(file.hash())).map(FileRef::path).toList(),
        "this browser's copy is damaged.");
  }

  private void tell(List<String> paths, String cause) {
    if (!paths.isEmpty()) {
      onFailure.accept(FileNames.list(paths) + " could not be brought back: " + cause);
    }
  }
}
