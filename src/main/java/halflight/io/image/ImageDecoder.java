package halflight.io.image;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decodes KTX2, and what browsers do. */
public interface ImageDecoder {
  /** Goes on, at once or later, with null for a file that it cannot decode. */
  void decodeImage(byte[] file, Consumer<@Nullable Pixels> then);
}
