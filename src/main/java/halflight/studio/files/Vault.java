package halflight.studio.files;

import halflight.platform.Failure;
import halflight.platform.Promises;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.File;

/**
 * Sources, which are what the element loads: a list of files, or a URL. Each has an id that follows
 * from what it is, so that no tab ever writes different files under an id that another uses.
 */
public final class Vault {
  private final Map<String, JSObject> sources = new HashMap<>();

  /** From the user, not from storage, whose copy may be a damaged one. */
  private final Set<String> fresh = new HashSet<>();

  /** Holds a source for this visit, and returns its id. */
  public String take(JSObject source) {
    String id = idOf(source);
    if (!sources.containsKey(id)) {
      sources.put(id, source);
      fresh.add(id);
    }
    return id;
  }

  public @Nullable JSObject source(@Nullable String id) {
    return sources.get(id);
  }

  /** It does not load, so it counts as missing until the user opens it again. */
  public void forget(String id) {
    sources.remove(id);
  }

  /** Brings what it can from storage, and then says why it could not bring more, if it knows. */
  public void recall(Collection<String> ids, Consumer<@Nullable Failure> then) {
    Batch batch = new Batch(then);
    for (String id : ids) {
      if (!sources.containsKey(id)) {
        batch.add(Database.get(id), source -> hold(id, source));
      }
    }
    batch.end();
  }

  /**
   * Deletes from storage what no saved work uses, and then stores those of {@code ids} that it
   * lacks.
   */
  public void keep(
      Collection<String> ids, Predicate<String> isUsed, Consumer<@Nullable Failure> then) {
    Batch batch = new Batch(then);
    batch.add(
        Database.keys(),
        keys -> {
          List<String> stored = new ArrayList<>();
          for (int i = 0; i < keys.getLength(); i++) {
            stored.add(keys.get(i).stringValue());
          }
          for (String key : stored) {
            if (!ids.contains(key) && !isUsed.test(key)) {
              batch.add(Database.delete(key), done -> {});
            }
          }
          for (String id : ids) {
            JSObject source = sources.get(id);
            if (source != null && (fresh.contains(id) || !stored.contains(id))) {
              batch.add(Database.put(id, source), done -> useStoredCopy(id, batch));
            }
          }
        });
    batch.end();
  }

  /** The user's own file cannot be read once they save over it, but the stored copy can. */
  private void useStoredCopy(String id, Batch batch) {
    fresh.remove(id);
    batch.add(
        Database.get(id),
        copy -> {
          if (sources.containsKey(id)) {
            hold(id, copy);
          }
        });
  }

  private void hold(String id, JSObject stored) {
    if (isSource(stored)) {
      sources.put(id, stored);
    }
  }

  /** Two 32-bit hashes of the names, sizes and dates. */
  @SuppressWarnings("unchecked")
  private static String idOf(JSObject source) {
    StringBuilder identity = new StringBuilder();
    if (JSArray.isArray(source)) {
      Files.list((JSArray<File>) source).forEach(file -> identity.append(Files.identity(file)));
    } else {
      identity.append(((JSString) source).stringValue());
    }
    int fnv = 0x811c9dc5;
    for (int i = 0; i < identity.length(); i++) {
      fnv = (fnv ^ identity.charAt(i)) * 0x01000193;
    }
    return Integer.toHexString(fnv) + "-" + Integer.toHexString(identity.toString().hashCode());
  }

  @JSBody(
      params = "value",
      script =
          "return Array.isArray(value) ? value.length > 0 && value.every(function(f) {"
              + " return f instanceof File; }) : typeof value === 'string' && URL.canParse(value);")
  private static native boolean isSource(JSObject value);

  /**
   * Calls that may start more calls. It reports once, after the last, with a failure if any failed.
   */
  private static final class Batch {
    private final Consumer<@Nullable Failure> then;
    private int pending = 1;
    private @Nullable Failure failure;

    Batch(Consumer<@Nullable Failure> then) {
      this.then = then;
    }

    <T extends JSObject> void add(JSPromise<T> call, Consumer<T> onValue) {
      pending++;
      Promises.when(
          call,
          value -> {
            onValue.accept(value);
            end();
          },
          cause -> {
            failure = cause;
            end();
          });
    }

    void end() {
      if (--pending == 0) {
        then.accept(failure);
      }
    }
  }
}
