package halflight.viewer.load;

import halflight.io.file.Limits;
import halflight.json.BadInputException;
import halflight.platform.Download;
import halflight.platform.Failure;
import halflight.platform.Promises;
import halflight.viewer.worker.Source;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * A file that is being fetched or decoded. Nothing chains on a load: it tells its listener that it
 * has changed, and the listener checks all that it wants. So loads may finish in any order.
 */
public class Load<T> {
  /** Is told of every load. */
  public interface Listener {
    void changed();

    void progress(String stage, double fraction);

    /** The start of a model's file has come, as text, and the rest will take a while. */
    void headerArrived(String header);
  }

  final Listener listener;
  String name;

  /** Null for what is not the file of a model or a map. */
  @Nullable Source source;

  @Nullable T value;
  @Nullable Failure failure;

  final Download download = new Download();

  Load(String name, Listener listener) {
    this.name = name;
    this.listener = listener;
  }

  /** Whether all that drawing it needs has come. */
  boolean isDecoded() {
    return value != null;
  }

  /** Whether the files are within the limit. If they are not, the load has failed. */
  final boolean admits(Source source) {
    try {
      Limits.checkBytes(source.size());
    } catch (BadInputException e) {
      fail(name + ": " + e.getMessage());
    }
    return failure == null;
  }

  final void fetch(String url, Download.Progress progress, Consumer<Int8Array> onBytes) {
    await(download.fetch(url, progress), onBytes);
  }

  /** Goes on with a promise's value, unless the load has ended meanwhile. */
  final <V extends JSObject> void await(JSPromise<V> promise, Consumer<V> onValue) {
    Promises.when(
        promise,
        result -> {
          if (failure == null) {
            onValue.accept(result);
          }
        },
        cause -> fail(name + ": " + cause.getMessage()));
  }

  final void finish(T result) {
    value = result;
    listener.changed();
  }

  final void fail(String message) {
    fail(Failure.of(message));
  }

  final void fail(Failure cause) {
    if (failure == null) {
      failure = cause;
      listener.changed();
    }
  }

  void cancel() {
    failure = Failure.cancelled();
    download.abort();
  }
}
