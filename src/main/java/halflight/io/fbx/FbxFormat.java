package halflight.io.fbx;

import halflight.io.fbx.document.FbxDocument;
import halflight.io.file.Bytes;
import halflight.io.file.NamedBytes;
import halflight.io.format.ModelFormat;
import halflight.io.format.ReadContext;
import halflight.io.format.ReaderPlatform;
import halflight.io.format.SceneReader;
import halflight.json.BadInputException;
import halflight.scene.Scene;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * FBX, binary and text. The {@link FbxReader} is large, so it is given, and most scripts lack it.
 */
public final class FbxFormat implements ModelFormat {
  /** A text file's first record comes after a few lines of comment. */
  private static final int BYTES_TRIED = 2048;

  private final @Nullable SceneReader reader;

  /** Without a reader it can only tell an FBX. */
  public FbxFormat(@Nullable SceneReader reader) {
    this.reader = reader;
  }

  @Override
  public List<String> extensions() {
    return List.of("fbx");
  }

  @Override
  public boolean hasSignature(byte[] file) {
    return Bytes.matches(file, 0, FbxDocument.BINARY_SIGNATURE);
  }

  @Override
  public boolean resembles(byte[] file) {
    return isFbx(file);
  }

  public static boolean isFbx(byte[] file) {
    int first = Bytes.firstLetter(file);
    return Bytes.matches(file, 0, FbxDocument.BINARY_SIGNATURE)
        || ((first == ';' || first == 'F')
            && Bytes.text(file, 0, Math.min(file.length, BYTES_TRIED))
                .contains("FBXHeaderExtension:"));
  }

  @Override
  public List<String> references(byte[] model, ReaderPlatform platform) {
    return reader != null && isFbx(model) ? reader.references(model, platform) : List.of();
  }

  @Override
  public void read(NamedBytes model, ReadContext context, Consumer<Scene> then) {
    if (!resembles(model.bytes())) {
      throw new BadInputException("it does not start as an FBX file does");
    }
    Objects.requireNonNull(reader).read(model, context, then);
  }
}
