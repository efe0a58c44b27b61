package halflight.viewer.load;

import halflight.mesh.Bake;
import halflight.mesh.Model;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import org.teavm.jso.typedarrays.Int16Array;

/** Bakes a model again, for a Look that changes what rays meet. */
final class BakeLoad extends Load<Model> {
  final BakeRequest request;
  private final WorkerJob job = new WorkerJob("bake.js");

  BakeLoad(BakeRequest request, Listener listener) {
    super(request.load.name, listener);
    this.request = request;
    Model model = request.model;
    job.onProgress = fraction -> listener.progress("bake", fraction);
    job.send(request.message(), null, () -> {});
    Promises.when(
        job.<Int16Array>result(),
        values -> finish(model.withBake(new Bake(values.toJavaArray()))),
        cause -> {
          // The model is still worth showing, unless this load was cancelled.
          if (failure == null) {
            model.warnings().add("It could not be baked again: " + cause.getMessage());
            finish(model);
          }
        });
  }

  @Override
  void cancel() {
    super.cancel();
    job.cancel();
  }
}
