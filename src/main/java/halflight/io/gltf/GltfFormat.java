package halflight.io.gltf;

import halflight.io.file.Bytes;
import halflight.io.file.NamedBytes;
import halflight.io.format.ModelFormat;
import halflight.io.format.ReadContext;
import halflight.io.format.ReaderPlatform;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.plugin.DracoPlugin;
import halflight.io.gltf.plugin.InstancingPlugin;
import halflight.io.gltf.plugin.MaterialExtensionsPlugin;
import halflight.io.gltf.plugin.MeshoptPlugin;
import halflight.io.gltf.plugin.OriginalsPlugin;
import halflight.io.gltf.plugin.SparsePlugin;
import halflight.io.gltf.plugin.SpecularPlugin;
import halflight.io.gltf.plugin.TransmissionPlugin;
import halflight.io.gltf.plugin.UriPlugin;
import halflight.json.BadInputException;
import halflight.json.JsonParser;
import halflight.scene.OriginalGltf;
import halflight.scene.Scene;
import java.util.List;
import java.util.function.Consumer;

/** glTF and GLB files: the {@link GltfReader}, with the plugins that a file needs. */
public final class GltfFormat implements ModelFormat {
  @Override
  public List<String> extensions() {
    return List.of("glb", "gltf", "vrm");
  }

  @Override
  public boolean hasSignature(byte[] file) {
    return GltfDocument.isBinary(file);
  }

  @Override
  public boolean resembles(byte[] file) {
    return hasSignature(file) || Bytes.firstLetter(file) == '{';
  }

  @Override
  public List<String> references(byte[] model, ReaderPlatform platform) {
    GltfDocument file = open(model, platform);
    List<String> paths = UriPlugin.bufferFiles(file, platform);
    paths.addAll(UriPlugin.imageFiles(file, platform));
    return paths;
  }

  @Override
  public void read(NamedBytes model, ReadContext context, Consumer<Scene> then) {
    ReaderPlatform platform = context.platform();
    GltfDocument file = open(model.bytes(), platform);
    GltfExtensions.check(file, context.warnings());
    Vrm.faceForward(file.root);
    GltfReader reader = new GltfReader(file, platform, context.warnings());
    OriginalGltf originals = context.originals();
    if (originals != null) {
      originals.root().putAll(file.root.members());
      originals.nodes().addAll(reader.nodesOfScene());
      file.plugins.add(new OriginalsPlugin(file.root, originals.materials(), context.converter()));
    }
    file.plugins.add(reader.rig());
    file.plugins.add(new UriPlugin(file, context));
    file.plugins.add(new SparsePlugin(file, platform));
    file.plugins.add(new InstancingPlugin(file, reader.accessors));
    file.plugins.add(new SpecularPlugin(context.converter()));
    file.plugins.add(new MaterialExtensionsPlugin());
    file.plugins.add(new TransmissionPlugin());
    MeshoptPlugin.install(
        file,
        platform,
        () -> DracoPlugin.install(file, platform, () -> then.accept(reader.read())));
  }

  private GltfDocument open(byte[] bytes, JsonParser json) {
    if (!resembles(bytes)) {
      throw new BadInputException("it does not start as a glTF file does");
    }
    int start = Bytes.textStart(bytes);
    return new GltfDocument(
        start == 0 ? bytes : Bytes.copy(bytes, start, bytes.length - start), json);
  }
}
