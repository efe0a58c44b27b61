package halflight.io.fbx;

import halflight.io.fbx.document.FbxDocument;
import halflight.io.file.NamedBytes;
import halflight.io.format.ReadContext;
import halflight.io.format.ReaderPlatform;
import halflight.io.format.SceneReader;
import halflight.io.image.MapInspector;
import halflight.scene.Scene;
import java.util.List;
import java.util.function.Consumer;

/** Parses an FBX, inflates its arrays, and builds its scene. */
public final class FbxReader implements SceneReader {
  @Override
  public List<String> references(byte[] model, ReaderPlatform platform) {
    return new FbxImages(new FbxDocument(model, platform)).sideFiles();
  }

  @Override
  public void read(NamedBytes model, ReadContext context, Consumer<Scene> then) {
    FbxDocument file = new FbxDocument(model.bytes(), context.platform());
    file.arrays.inflate(
        file.root.child("Objects"),
        () ->
            MapInspector.inspect(
                new FbxSceneBuilder(file, context).build(), context.platform(), then));
  }
}
