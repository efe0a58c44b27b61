package halflight.io.format;

import halflight.io.file.NamedBytes;
import java.util.List;

/** A kind of model file. */
public interface ModelFormat extends SceneReader {
  /** In lower case, without the dot. */
  List<String> extensions();

  /** Whether a file is surely of this format, whatever its name. */
  default boolean hasSignature(byte[] file) {
    return false;
  }

  /** Whether a file starts as one of this format may. */
  boolean resembles(byte[] file);

  /** The paths that a side file refers to in turn; none if it is not of this format. */
  default List<String> referencesOfSideFile(NamedBytes file) {
    return List.of();
  }
}
