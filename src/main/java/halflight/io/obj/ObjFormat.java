package halflight.io.obj;

import halflight.io.file.Bytes;
import halflight.io.file.FilePaths;
import halflight.io.file.NamedBytes;
import halflight.io.format.ModelFormat;
import halflight.io.format.ReadContext;
import halflight.io.format.ReaderPlatform;
import halflight.io.image.MapInspector;
import halflight.scene.Scene;
import java.util.List;
import java.util.function.Consumer;

/** Wavefront OBJ, with its MTL files. */
public final class ObjFormat implements ModelFormat {
  /** A file with no vertex this early is not taken for an OBJ, unless it is named as one. */
  private static final int LINES_TRIED = 100;

  @Override
  public List<String> extensions() {
    return List.of("obj");
  }

  @Override
  public boolean resembles(byte[] file) {
    ObjTokenizer words = new ObjTokenizer(file);
    for (int line = 0; line < LINES_TRIED && words.nextLine(); line++) {
      if (words.is("v")) {
        // UTF-16 text would pass too, but for the mark that it starts with.
        return Bytes.firstLetter(file) < 128 && Double.isFinite(words.nextNumber(Double.NaN));
      }
    }
    return false;
  }

  @Override
  public List<String> references(byte[] model, ReaderPlatform platform) {
    return MtlLibrary.libraries(model);
  }

  @Override
  public List<String> referencesOfSideFile(NamedBytes file) {
    return FilePaths.extension(file.name()).equals("mtl")
        ? MtlLibrary.images(file.bytes())
        : List.of();
  }

  @Override
  public void read(NamedBytes model, ReadContext context, Consumer<Scene> then) {
    ObjFile file =
        new ObjFile(model.bytes(), done -> context.platform().progress(0.2 + 0.6 * done));
    MtlLibrary library = new MtlLibrary(model.name(), file.libraries, context);
    Scene scene = new ObjSceneBuilder(file).build(library, context.warnings());
    MapInspector.inspect(scene, context.platform(), then);
  }
}
