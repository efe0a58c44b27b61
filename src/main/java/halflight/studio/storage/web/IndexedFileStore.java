package halflight.studio.storage.web;

import halflight.platform.Promises;
import halflight.studio.files.FileWorker;
import halflight.studio.files.UserFiles;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import halflight.studio.storage.FileStore;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.File;

/**
 * The store {@code files} of the IndexedDB database {@code halflight}. Each value is a list of
 * files: one under its hash, or in version 1 a model with its side files.
 */
final class IndexedFileStore implements FileStore<File> {
  /**
   * An {@code IDBObjectStore}, of which TeaVM's binding lacks the last two. Each gives a request.
   */
  private interface ObjectStore extends JSObject {
    JSObject get(String key);

    JSObject put(JSObject value, String key);

    JSObject delete(String key);

    JSObject getAll();

    JSObject getAllKeys();
  }

  /** Makes a transaction's requests. */
  @JSFunctor
  private interface Requests extends JSObject {
    JSArray<JSObject> make(ObjectStore store);
  }

  @Override
  public void sizes(Consumer<Map<String, Double>> then, Consumer<String> onProblem) {
    run(
        "readonly",
        store -> JSArray.of(store.getAllKeys(), store.getAll()),
        results -> {
          JSArray<?> keys = (JSArray<?>) results.get(0);
          JSArray<?> values = (JSArray<?>) results.get(1);
          Map<String, Double> sizes = new HashMap<>();
          for (int i = 0; i < keys.getLength(); i++) {
            double bytes =
                files((JSObject) values.get(i)).stream().mapToDouble(UserFiles::size).sum();
            sizes.put(JSObjects.toString((JSObject) keys.get(i)), bytes);
          }
          then.accept(sizes);
        },
        onProblem);
  }

  @Override
  public void read(
      Collection<String> hashes, Consumer<Map<String, File>> then, Consumer<String> onProblem) {
    get(
        hashes,
        values -> {
          Map<String, File> found = new HashMap<>();
          values.forEach((hash, value) -> files(value).forEach(file -> found.put(hash, file)));
          then.accept(found);
        },
        onProblem);
  }

  @Override
  public void write(Map<String, File> files, Runnable then, Consumer<String> onProblem) {
    Requests puts =
        store -> each(files.keySet(), hash -> store.put(JSArray.of(files.get(hash)), hash));
    run("readwrite", puts, results -> then.run(), onProblem);
  }

  @Override
  public void delete(Collection<String> keys, Runnable then, Consumer<String> onProblem) {
    Requests deletes = store -> each(keys, key -> store.delete(key));
    run("readwrite", deletes, results -> then.run(), onProblem);
  }

  @Override
  public void readVersion1(
      Map<String, String> ids,
      BiConsumer<FileRef, File> onFile,
      Consumer<Map<String, Asset>> then,
      Consumer<String> onProblem) {
    get(
        ids.values(),
        values -> {
          List<File> all = new ArrayList<>();
          ids.values().forEach(id -> all.addAll(files(values.get(id))));
          FileWorker.hash(
              all,
              refs -> {
                for (int i = 0; i < all.size(); i++) {
                  onFile.accept(refs.get(i), all.get(i));
                }
                then.accept(assets(ids, values, refs));
              },
              failure -> onProblem.accept(failure.getMessage()));
        },
        onProblem);
  }

  /** {@code refs} are those of each id's files in turn. */
  private static Map<String, Asset> assets(
      Map<String, String> ids, Map<String, JSObject> values, List<FileRef> refs) {
    Map<String, Asset> assets = new HashMap<>();
    int start = 0;
    for (Map.Entry<String, String> named : ids.entrySet()) {
      JSObject value = values.get(named.getValue());
      int count = files(value).size();
      if (count > 0) {
        assets.put(named.getKey(), Asset.of(named.getKey(), refs.subList(start, start + count)));
      } else if (isUrl(value)) {
        assets.put(named.getKey(), Asset.ofUrl(JSObjects.toString(value)));
      }
      start += count;
    }
    return assets;
  }

  private static void get(
      Collection<String> keys, Consumer<Map<String, JSObject>> then, Consumer<String> onProblem) {
    List<String> ordered = List.copyOf(keys);
    run(
        "readonly",
        store -> each(ordered, key -> store.get(key)),
        results -> {
          Map<String, JSObject> values = new HashMap<>();
          for (int i = 0; i < ordered.size(); i++) {
            values.put(ordered.get(i), results.get(i));
          }
          then.accept(values);
        },
        onProblem);
  }

  private static JSArray<JSObject> each(
      Collection<String> keys, Function<String, JSObject> request) {
    JSArray<JSObject> requests = new JSArray<>();
    keys.forEach(key -> requests.push(request.apply(key)));
    return requests;
  }

  private static List<File> files(@Nullable JSObject value) {
    return UserFiles.list(asFiles(value));
  }

  private static void run(
      String mode,
      Requests requests,
      Consumer<JSArray<JSObject>> then,
      Consumer<String> onProblem) {
    Promises.when(
        transact(mode, requests),
        then,
        failure -> onProblem.accept(StorageErrors.explain(failure)));
  }

  /** None if the value is damaged. */
  @JSBody(
      params = "value",
      script =
          "return Array.isArray(value) && value.every(function(f) { return f instanceof File; })"
              + " ? value : [];")
  private static native JSArray<File> asFiles(@Nullable JSObject value);

  @JSBody(params = "value", script = "return typeof value === 'string' && URL.canParse(value);")
  private static native boolean isUrl(@Nullable JSObject value);

  /**
   * Gives the requests' results once the transaction ends, since only then is a lack of room known.
   * No connection stays open, so none blocks another tab, and a database that has lost its store is
   * given a new one.
   */
  @JSBody(
      params = {"mode", "requests"},
      script =
          "return (function open(version) { return new Promise(function(resolve, reject) {"
              + " var request = indexedDB.open('halflight', version);"
              + " request.onupgradeneeded = function() { request.result.createObjectStore('files'); };"
              + " request.onsuccess = function() { resolve(request.result); };"
              + " request.onerror = function() { reject(request.error); };"
              + "}).then(function(db) {"
              + " if (db.objectStoreNames.contains('files')) return db;"
              + " db.close(); return open(db.version + 1);"
              + "}); })().then(function(db) { return new Promise(function(resolve, reject) {"
              + " var transaction = db.transaction('files', mode);"
              + " db.close();"
              + " var made = requests(transaction.objectStore('files'));"
              + " transaction.oncomplete = function() {"
              + "  resolve(made.map(function(r) { return r.result === undefined ? null : r.result; })); };"
              + " transaction.onabort = function() {"
              + "  reject(transaction.error || new Error('it was interrupted')); };"
              + "}); });")
  private static native JSPromise<JSArray<JSObject>> transact(String mode, Requests requests);
}
