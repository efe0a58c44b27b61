package halflight.export.worker;

import halflight.json.BadInputException;
import halflight.platform.Download;
import halflight.platform.Failure;
import halflight.platform.Promises;
import halflight.platform.Resolver;
import halflight.platform.WorkerReply;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;

/** Files that are read side by side, by name. The first that fails ends the export. */
final class ExportInputs {
  final Map<String, byte[]> files = new LinkedHashMap<>();

  private int awaited;
  private @Nullable Runnable then;

  static void attempt(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException e) {
      WorkerReply.fail(Failure.of(e));
    }
  }

  /** A file of the site. */
  ExportInputs fetch(String name, String path) {
    return add(name, new Download().fetch(Resolver.url(path), (received, total) -> {}));
  }

  ExportInputs add(String name, JSPromise<Int8Array> bytes) {
    awaited++;
    // Now, so that the order does not depend on the network.
    files.put(name, new byte[0]);
    Promises.when(
        bytes,
        arrived -> {
          files.put(name, arrived.toJavaArray());
          awaited--;
          goOnIfAllHaveCome();
        },
        failure -> WorkerReply.fail(Failure.of(name + ": " + failure.getMessage())));
    return this;
  }

  /** Runs it once. More files may be added afterwards. */
  void whenAllCome(Runnable next) {
    then = next;
    goOnIfAllHaveCome();
  }

  byte[] get(String name) {
    byte[] bytes = files.get(name);
    if (bytes == null) {
      throw new BadInputException(name + " is not among the open files: open it again");
    }
    return bytes;
  }

  private void goOnIfAllHaveCome() {
    Runnable next = then;
    if (awaited == 0 && next != null) {
      then = null;
      attempt(next);
    }
  }
}
