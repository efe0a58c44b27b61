package halflight.io.image;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decodes KTX2, and what browsers do. */
public interface ImageDecoder {
  /**
   * Calls {@code then}, at once or later, with the pixels, or with null if the file cannot be
   * decoded.
   */
  void decodeImage(byte[] file, Consumer<@Nullable Pixels> then);
}
