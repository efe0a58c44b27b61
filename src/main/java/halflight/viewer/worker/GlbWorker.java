package halflight.viewer.worker;

import halflight.bake.Baker;
import halflight.io.file.NamedBytes;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.read.GlbReader;
import halflight.platform.JsJson;
import halflight.platform.Resolver;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** The viewer's own worker. It reads an ordinary GLB, and hands any other to the larger script. */
public final class GlbWorker {
  public static final String FORMATS_SCRIPT = "formats.js";

  private interface Formats extends JSObject {
    void work(Source source, Int8Array first);
  }

  private GlbWorker() {}

  public static void start(Source source) {
    ModelWorker worker = new ModelWorker(source);
    worker.await(
        worker.first(source),
        bytes -> {
          Model model =
              GlbReader.read(new NamedBytes(source.name(), bytes.toJavaArray()), JsJson::parse);
          if (model == null) {
            worker.await(
                Resolver.<Formats>module(FORMATS_SCRIPT), formats -> formats.work(source, bytes));
          } else {
            Mesh mesh = model.mesh();
            Model kept =
                model.withMesh(
                    Mesh.forRays(mesh.positions().clone(), new float[0], mesh.indices().clone()));
            worker.deliver(
                source.name(),
                model,
                () -> worker.deliver(Baker.bakeOrdinary(kept, worker::reportBake)));
          }
        });
  }
}
