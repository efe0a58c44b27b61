package halflight.studio.storage;

import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.studio.state.Editor;
import halflight.studio.state.ModelInfo;
import halflight.studio.state.Playback;
import halflight.studio.state.StandIn;
import halflight.studio.state.UndoHistory;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Framing;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;

/** One browser's storage and tabs. Files and storage events come later, when a test lets them. */
final class FakeBrowser {
  static final JsonCodec JSON = new JsonCodec(JvmJson::parse, JvmJson::write);

  final Map<String, String> shared = new TreeMap<>();

  /** A file's content is a text. In version 1, the value is its paths and contents. */
  final Map<String, Object> files = new TreeMap<>();

  final List<Page> pages = new ArrayList<>();
  final List<String> failures = new ArrayList<>();
  double now = 1.8e12;
  boolean isTextFull;
  boolean areFilesFull;
  private final Deque<Runnable> transactions = new ArrayDeque<>();
  private int lastId;

  static FileRef ref(String path, String content) {
    return new FileRef(path, content.length(), DigestUtils.sha256Hex(content));
  }

  /** A new tab, with the work that was open last. */
  Page openTab() {
    Page page = new Page(new HashMap<>(), "first");
    page.library.resume();
    return page;
  }

  /** Lets one thing happen that was waiting. False if nothing was. */
  boolean step(Random random) {
    List<Page> told = pages.stream().filter(page -> page.hasEvent).toList();
    if (!told.isEmpty() && (transactions.isEmpty() || random.nextBoolean())) {
      Page page = told.get(random.nextInt(told.size()));
      page.hasEvent = false;
      page.library.refresh();
      return true;
    }
    if (transactions.isEmpty()) {
      return false;
    }
    transactions.remove().run();
    return true;
  }

  void settle() {
    Random order = new Random(0);
    for (int steps = 0; step(order); steps++) {
      assertTrue(steps < 10_000, "the tabs never come to rest");
    }
  }

  /** The studio in a tab. */
  final class Page implements WorkLibrary.Listener, FileStore<String> {
    final Editor editor = new Editor(Playback.PLAYING);
    final WorkLibrary<String> library;
    final Map<String, String> session;
    String place;
    private boolean hasEvent;

    Page(Map<String, String> session, String place) {
      this.session = session;
      this.place = place;
      StorageHost<String> host =
          new StorageHost<>(
              new Texts(shared), new Texts(session), this, JSON, () -> ++now, () -> "e" + ++lastId);
      library = new WorkLibrary<>(editor, host, this);
      pages.add(this);
      library.visit(place);
    }

    Page reload() {
      close();
      return new Page(session, place);
    }

    Page duplicate() {
      return new Page(new HashMap<>(session), place);
    }

    void close() {
      pages.remove(this);
    }

    /** Takes files from the user, as paths and contents in turn. */
    Asset give(String... pathsAndContents) {
      List<FileRef> refs = new ArrayList<>();
      for (int i = 0; i < pathsAndContents.length; i += 2) {
        refs.add(ref(pathsAndContents[i], pathsAndContents[i + 1]));
        library.files.add(refs.get(i / 2), pathsAndContents[i + 1]);
      }
      return Asset.of(refs);
    }

    void set(String path, Object value) {
      UndoHistory.Gesture gesture =
          path.startsWith("camera") ? UndoHistory.Gesture.CAMERA : UndoHistory.Gesture.NONE;
      editor.edit(editor.work().with(editor.work().look().with(path, value)), gesture);
      editor.seal();
    }

    void openModel(String... pathsAndContents) {
      editor.edit(
          ModelInfo.NONE.setUp(
              editor.work(), pathsAndContents[0], give(pathsAndContents), Framing.WHOLE_PICTURE),
          UndoHistory.Gesture.NONE);
      library.refresh();
    }

    void openMap(String part, String path, String content) {
      Address slot = Address.material(part).child("maps").child("color");
      editor.edit(
          editor.work().withImage(slot, give(path, content), "", false), UndoHistory.Gesture.NONE);
      library.refresh();
    }

    List<Entry> drafts() {
      return library.entries.newestFirst(Entry.Kind.DRAFT);
    }

    List<String> missingFiles() {
      return new StandIn(editor.work(), library.files::has).missingFiles();
    }

    @Override
    public void changed() {}

    @Override
    public void failed(String message) {
      failures.add(message);
    }

    @Override
    public void sizes(Consumer<Map<String, Double>> then, Consumer<String> onProblem) {
      later(
          () -> {
            Map<String, Double> sizes = new HashMap<>();
            files.forEach((key, value) -> sizes.put(key, (double) value.toString().length()));
            then.accept(sizes);
          });
    }

    @Override
    public void read(
        Collection<String> hashes, Consumer<Map<String, String>> then, Consumer<String> onProblem) {
      later(
          () -> {
            Map<String, String> found = new HashMap<>();
            for (String hash : hashes) {
              if (files.get(hash) instanceof String content) {
                found.put(hash, content);
              }
            }
            then.accept(found);
          });
    }

    @Override
    public void write(Map<String, String> more, Runnable then, Consumer<String> onProblem) {
      later(
          () -> {
            if (areFilesFull) {
              onProblem.accept("it is full");
            } else {
              files.putAll(more);
              then.run();
            }
          });
    }

    @Override
    public void delete(Collection<String> keys, Runnable then, Consumer<String> onProblem) {
      later(
          () -> {
            keys.forEach(files::remove);
            then.run();
          });
    }

    @Override
    public void readVersion1(
        Map<String, String> ids,
        BiConsumer<FileRef, String> onFile,
        Consumer<Map<String, Asset>> then,
        Consumer<String> onProblem) {
      later(
          () -> {
            Map<String, Asset> assets = new HashMap<>();
            ids.forEach(
                (name, id) -> {
                  if (files.get(id) instanceof Map<?, ?> group) {
                    List<FileRef> refs = new ArrayList<>();
                    group.forEach(
                        (path, content) -> {
                          refs.add(ref((String) path, (String) content));
                          onFile.accept(refs.get(refs.size() - 1), (String) content);
                        });
                    assets.put(name, Asset.of(name, refs));
                  }
                });
            then.accept(assets);
          });
    }

    private void later(Runnable transaction) {
      transactions.add(
          () -> {
            if (pages.contains(this)) {
              transaction.run();
            }
          });
    }

    private final class Texts implements TextStore {
      private final Map<String, String> map;

      Texts(Map<String, String> map) {
        this.map = map;
      }

      @Override
      public List<String> keys() {
        return List.copyOf(map.keySet());
      }

      @Override
      public String get(String key) {
        return map.get(key);
      }

      @Override
      public String put(String key, String text) {
        if (isTextFull && !session.equals(map)) {
          return "it is full";
        }
        tell(key, !text.equals(map.put(key, text)));
        return "";
      }

      @Override
      public void remove(String key) {
        tell(key, map.remove(key) != null);
      }

      private void tell(String key, boolean isChanged) {
        if (isChanged && !session.equals(map) && WorkLibrary.isWatched(key)) {
          pages.stream()
              .filter(page -> !page.equals(Page.this))
              .forEach(page -> page.hasEvent = true);
        }
      }
    }
  }
}
