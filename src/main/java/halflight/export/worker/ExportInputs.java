package halflight.export.worker;

import halflight.json.BadInputException;
import halflight.platform.Download;
import halflight.platform.Failure;
import halflight.platform.Resolver;
import java.util.LinkedHashMap;
import java.util.Map;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;

/** The files that an export reads, by name. They load in parallel. */
final class ExportInputs {
  final Map<String, byte[]> files = new LinkedHashMap<>();

  private final JSArray<JSPromise<Object>> reads = new JSArray<>();

  /** A file of the site. */
  void fetch(String name, String path) {
    add(name, new Download().fetch(Resolver.url(path), (received, total) -> {}));
  }

  void add(String name, JSPromise<Int8Array> bytes) {
    // Reserve the entry now, so that the files' order does not depend on the network.
    files.put(name, new byte[0]);
    reads.push(bytes.then(read -> files.put(name, read.toJavaArray()), cause -> fail(name, cause)));
  }

  /** Rejects with the first failure among the files added so far. */
  JSPromise<JSArrayReader<Object>> allRead() {
    return JSPromise.all(reads);
  }

  /** Throws a promise's failure again, with the name of the file that caused it. */
  static Object fail(String name, Object cause) {
    throw new BadInputException(((Failure) cause).getMessage()).in(name);
  }

  byte[] get(String name) {
    byte[] bytes = files.get(name);
    if (bytes == null) {
      throw new BadInputException(name + " is not among the open files: open it again");
    }
    return bytes;
  }
}
