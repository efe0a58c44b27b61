package halflight.viewer.worker;

import halflight.mesh.Model;
import halflight.mesh.PackedModel;
import halflight.platform.Download;
import org.teavm.jso.JSExport;

/** The worker that unpacks a built-in model. It starts while the model is being fetched. */
public final class BuiltInMain {
  private BuiltInMain() {}

  @JSExport
  public static void work(Source source) {
    new ModelWorker(source)
        .await(
            Download.gunzip(source.firstFile()),
            bytes -> {
              Model model = new PackedModel(bytes.toJavaArray()).model();
              new ModelMessage(ModelMessage.BAKED_MODEL).put(model).put(model.bake()).post();
            });
  }
}
