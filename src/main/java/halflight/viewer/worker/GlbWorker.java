package halflight.viewer.worker;

import halflight.bake.Baker;
import halflight.io.file.ModelFiles;
import halflight.io.file.NamedBytes;
import halflight.io.gltf.SimpleGlb;
import halflight.io.gltf.document.GltfDocument;
import halflight.json.BadInputException;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.platform.Download;
import halflight.platform.JsJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The viewer's own worker. It reads and bakes a {@link SimpleGlb}, and hands any other file to the
 * larger script.
 */
public final class GlbWorker {
  private GlbWorker() {}

  public static void start(Source source) {
    ModelWorker worker = new ModelWorker(source);
    worker.await(
        Download.read(source.firstFile()),
        bytes -> {
          NamedBytes file = new NamedBytes(source.name(), bytes.toJavaArray());
          Model model = read(file);
          if (model != null) {
            Mesh mesh = model.mesh();
            Model kept =
                model.withMesh(
                    Mesh.forRays(mesh.positions().clone(), new float[0], mesh.indices().clone()));
            worker.deliver(model, () -> worker.deliver(Baker.bakeSimple(kept, worker::reportBake)));
          } else {
            worker.handOver(Source.FORMATS_SCRIPT, source, bytes);
          }
        });
  }

  /** Null for any other file. */
  private static @Nullable Model read(NamedBytes file) {
    try {
      GltfDocument document = SimpleGlb.open(file.bytes(), JsJson::parse);
      ModelFiles files = new ModelFiles(List.of(file.name()), List.of());
      return document == null ? null : ArrivingGlb.modelOf(document, files);
    } catch (BadInputException e) {
      throw e.in(file.name());
    }
  }
}
