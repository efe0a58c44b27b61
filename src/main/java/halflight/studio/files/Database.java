package halflight.studio.files;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;

/**
 * The store {@code files} of the IndexedDB database {@code halflight}. Calls act in their order.
 */
final class Database {
  private Database() {}

  static JSPromise<JSArray<JSString>> keys() {
    return call("getAllKeys", new JSArray<>());
  }

  static JSPromise<JSObject> get(String key) {
    return call("get", JSArray.of(JSString.valueOf(key)));
  }

  static JSPromise<JSObject> put(String key, JSObject value) {
    return call("put", JSArray.of(value, JSString.valueOf(key)));
  }

  static JSPromise<JSObject> delete(String key) {
    return call("delete", JSArray.of(JSString.valueOf(key)));
  }

  /**
   * Settles when the transaction does, since only then is a lack of room known. No connection stays
   * open, so none blocks another tab, and a database that has lost its store is given a new one.
   */
  @JSBody(
      params = {"method", "values"},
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
              + " var deal = db.transaction('files', /^get/.test(method) ? 'readonly' : 'readwrite');"
              + " db.close();"
              + " var store = deal.objectStore('files'), request = store[method].apply(store, values);"
              + " deal.oncomplete = function() { resolve(request.result); };"
              + " deal.onabort = function() { reject(deal.error || new Error('it was interrupted')); };"
              + "}); });")
  private static native <T extends JSObject> JSPromise<T> call(
      String method, JSArray<JSObject> values);
}
