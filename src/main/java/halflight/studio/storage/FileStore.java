package halflight.studio.storage;

import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import java.util.Collection;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Files by their hashes, which all of a browser's tabs share. Calls act in their order, and answer
 * later. {@code onProblem} is told the cause, in words for the user.
 *
 * @param <F> the platform's handle on a file's bytes
 */
public interface FileStore<F> {
  /** Every key, with the bytes that it takes. */
  void sizes(Consumer<Map<String, Double>> then, Consumer<String> onProblem);

  /** Leaves out those that are gone or damaged. */
  void read(Collection<String> hashes, Consumer<Map<String, F>> then, Consumer<String> onProblem);

  /** Stores all of them or none. */
  void write(Map<String, F> files, Runnable then, Consumer<String> onProblem);

  void delete(Collection<String> keys, Runnable then, Consumer<String> onProblem);

  /**
   * Reads what version 1 kept under its ids, and hashes it. {@code onFile} gets each file, and
   * {@code then} the assets by their names, less any that are gone or damaged.
   */
  void readVersion1(
      Map<String, String> ids,
      BiConsumer<FileRef, F> onFile,
      Consumer<Map<String, Asset>> then,
      Consumer<String> onProblem);
}
