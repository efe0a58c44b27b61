package halflight.io.scan;

import halflight.io.file.Bytes;
import halflight.io.file.NamedBytes;
import halflight.io.format.ModelFormat;
import halflight.io.format.ReadContext;
import halflight.io.format.ReaderPlatform;
import halflight.scene.Scene;
import java.util.List;
import java.util.function.Consumer;

/** Stanford's polygon format, text and binary. */
public final class PlyFormat implements ModelFormat {
  @Override
  public List<String> extensions() {
    return List.of("ply");
  }

  @Override
  public boolean hasSignature(byte[] file) {
    int start = Bytes.textStart(file);
    return Bytes.matches(file, start, "ply\n") || Bytes.matches(file, start, "ply\r");
  }

  @Override
  public boolean resembles(byte[] file) {
    return hasSignature(file);
  }

  @Override
  public List<String> references(byte[] model, ReaderPlatform platform) {
    return new PlyHeader(model).textures;
  }

  @Override
  public void read(NamedBytes model, ReadContext context, Consumer<Scene> then) {
    then.accept(new PlyMesh(new PlyHeader(model.bytes()), context).scene());
  }
}
