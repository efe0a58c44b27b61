package halflight.io.image;

import halflight.scene.Texture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decodes KTX2, and what browsers do. */
public interface ImageDecoder {
  /**
   * Calls {@code then}, at once or later, with the pixels, or with null if the file cannot be
   * decoded.
   */
  void decodeImage(byte[] file, Consumer<@Nullable Pixels> then);

  /** The same for any of a model's images, TGA included. */
  default void decode(Texture image, Consumer<@Nullable Pixels> then) {
    if (Tga.is(image.file())) {
      then.accept(Tga.decode(image.file(), image.name()));
    } else {
      decodeImage(image.file(), then);
    }
  }
}
