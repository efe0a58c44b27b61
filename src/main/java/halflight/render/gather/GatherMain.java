package halflight.render.gather;

import halflight.bake.scatter.TransportTable;
import halflight.platform.Deferred;
import halflight.platform.Download;
import halflight.platform.Failure;
import halflight.platform.Gl;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import halflight.render.gl.GatherScript;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGLTexture;

/** The entry point of {@code gather.js}, which runs on the page. */
public final class GatherMain {
  /** While a slider moves, each bake is aborted within this, before the mesh is copied for it. */
  private static final int DELAY_MILLIS = 60;

  private record BakedTransport(TransportTable transport) implements GatherScript.Baked {
    @Override
    public GatherScript.Gatherer upload(Gl gl, WebGLTexture atlas) {
      return new GpuTransport(gl, transport, atlas);
    }
  }

  private GatherMain() {}

  /** See {@link GatherScript#work}. */
  @JSExport
  public static JSPromise<GatherScript.Baked> work(
      JSObject model, JSObject media, Download abort, Download.Progress progress) {
    Deferred result = Deferred.create();
    int timer =
        Window.setTimeout(
            () -> {
              WorkerJob job = new WorkerJob("bake.js");
              onAbort(abort, job::cancel);
              job.onProgress = done -> progress.arrived(done, 1);
              job.send(message(model, media), null, () -> {});
              Promises.when(
                  job.<Float32Array>result(),
                  table ->
                      result.resolve(new BakedTransport(new TransportTable(table.toJavaArray()))),
                  result::reject);
            },
            DELAY_MILLIS);
    onAbort(
        abort,
        () -> {
          Window.clearTimeout(timer);
          result.reject(Failure.cancelled());
        });
    return result.getPromise();
  }

  @JSBody(
      params = {"model", "media"},
      script = "return {model: model, media: media};")
  private static native JSObject message(JSObject model, JSObject media);

  @JSBody(
      params = {"abort", "then"},
      script = "abort.signal.addEventListener('abort', then);")
  private static native void onAbort(Download abort, TimerHandler then);
}
