package halflight.studio.page;

import halflight.json.BadInputException;
import halflight.platform.Failure;
import halflight.studio.keep.Store;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Storage;

/** The browser's local storage. Where the user has blocked it, it is empty and refuses writes. */
public final class LocalStore implements Store {
  @Override
  public List<String> keys() {
    List<String> keys = new ArrayList<>();
    try {
      Storage storage = Storage.getLocalStorage();
      for (int i = 0; i < storage.getLength(); i++) {
        keys.add(storage.key(i));
      }
    } catch (RuntimeException blocked) {
      return List.of();
    }
    return keys;
  }

  @Override
  public @Nullable String get(String key) {
    try {
      return Storage.getLocalStorage().getItem(key);
    } catch (RuntimeException blocked) {
      return null;
    }
  }

  @Override
  public void put(String key, String text) {
    Failure refusal = trySet(key, text);
    if (refusal != null) {
      throw new BadInputException("Not saved: " + explain(refusal));
    }
  }

  @Override
  public void remove(String key) {
    Storage.getLocalStorage().removeItem(key);
  }

  /** Why either kind of storage refused, and what to do about it. */
  static String explain(Failure refusal) {
    return switch (refusal.getName()) {
      case "QuotaExceededError" ->
          "this browser's storage is full. Delete earlier work under Looks to make room.";
      case "SecurityError", "NotAllowedError", "InvalidStateError", "ReferenceError", "TypeError" ->
          "this browser forbids storage for this page. Allow site data, or leave private browsing.";
      default -> "this browser's storage failed (" + refusal.getMessage() + ").";
    };
  }

  @JSBody(
      params = {"key", "text"},
      script = "try { localStorage.setItem(key, text); return null; } catch (e) { return e; }")
  private static native @Nullable Failure trySet(String key, String text);
}
