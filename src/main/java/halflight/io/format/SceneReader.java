package halflight.io.format;

import halflight.io.file.NamedBytes;
import halflight.scene.Scene;
import java.util.List;
import java.util.function.Consumer;

/** Reads the files of one format. */
public interface SceneReader {
  /** The paths that a model refers to, unescaped. */
  List<String> references(byte[] model, ReaderPlatform platform);

  /** Passes the scene to {@code then}, at once or after a decoder has loaded. */
  void read(NamedBytes model, ReadContext context, Consumer<Scene> then);
}
