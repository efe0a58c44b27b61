package halflight.mesh.read;

import halflight.json.JsonParser;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the readers need of the browser. A callback may come at once or later. */
public interface Platform extends JsonParser {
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

  /** Decodes KTX2, or what browsers do. It gives null for a file that it cannot. */
  void decodeImage(byte[] file, Consumer<@Nullable Pixels> then);

  /** In Unicode's composed form. macOS stores the accents in file names apart. */
  String composed(String text);

  /** The same memory as little-endian values of four bytes, to be read only. */
  float[] asFloats(byte[] bytes);

  int[] asInts(byte[] bytes);

  /** Hears what share of a long read is done. */
  void progress(double fraction);
}
