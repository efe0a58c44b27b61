package halflight.io.gltf;

import halflight.json.BadInputException;
import java.util.List;

/** Warnings about the parts of a glTF file that were left out. */
final class GltfWarnings {
  final List<String> list;

  GltfWarnings(List<String> list) {
    this.list = list;
  }

  /** Runs a read. Unless the model needs its result to be shown, a refusal becomes a warning. */
  void attempt(boolean isNeeded, String what, Runnable read) {
    try {
      read.run();
    } catch (BadInputException e) {
      if (isNeeded) {
        throw e;
      }
      list.add(what + " is left out: " + e.getMessage());
    }
  }
}
