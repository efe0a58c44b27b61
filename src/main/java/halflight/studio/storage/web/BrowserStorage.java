package halflight.studio.storage.web;

import halflight.platform.JsJson;
import halflight.platform.PageCalls;
import halflight.studio.storage.JsonCodec;
import halflight.studio.storage.StorageHost;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSDate;
import org.teavm.jso.file.File;

/** The browser as the host of saved work. */
public final class BrowserStorage {
  public static final JsonCodec JSON =
      new JsonCodec(JsJson::parse, tree -> PageCalls.stringify(JsJson.toJs(tree), 0));

  private BrowserStorage() {}

  public static StorageHost<File> host() {
    return new StorageHost<>(
        WebStorage.LOCAL,
        WebStorage.SESSION,
        new IndexedFileStore(),
        JSON,
        JSDate::now,
        BrowserStorage::newId);
  }

  public static String newId() {
    return Integer.toString((int) (Math.random() * Integer.MAX_VALUE), 36);
  }

  /** Asks the browser not to clear the storage when room is short. Plain http cannot ask. */
  @JSBody(script = "if (isSecureContext) navigator.storage.persist().catch(function() {});")
  public static native void askToPersist();
}
