package halflight.io.format;

import halflight.io.file.TextCodecs;
import halflight.io.file.TypedViews;
import halflight.io.image.ImageDecoder;
import halflight.json.JsonParser;
import java.util.function.Consumer;

/** What the readers need of the browser. A callback may come at once or later. */
public interface ReaderPlatform extends JsonParser, TypedViews, TextCodecs, ImageDecoder {
  /** Google's decoder, on one mesh. */
  interface Draco {
    /** Reads a mesh in place of the last one; false if it is damaged. */
    boolean open(byte[] packed);

    int vertexCount();

    int triangleCount();

    /** Unsigned, of four bytes each. */
    void indices(byte[] out);

    /** Fills {@code out} with components of a glTF type; false if the attribute does not fit. */
    boolean attribute(int id, int componentType, byte[] out);
  }

  /** The decoder of meshoptimizer. */
  interface Meshopt {
    /** Fills {@code out} with elements of {@code stride} bytes; false if the data is damaged. */
    boolean decode(byte[] packed, int stride, String mode, String filter, byte[] out);
  }

  void loadDraco(Consumer<Draco> then);

  void loadMeshopt(Consumer<Meshopt> then);

  /** Inflates a range of zlib data, and says whether it was sound and just filled {@code out}. */
  void inflate(byte[] file, int start, int length, byte[] out, Consumer<Boolean> then);

  /** Like the other views, of eight bytes each. */
  double[] asDoubles(byte[] bytes);

  /** Reports what share of a long read is done. */
  void progress(double fraction);
}
