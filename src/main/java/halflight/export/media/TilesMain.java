package halflight.export.media;

import halflight.json.Json;
import halflight.platform.ImageBitmap;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import halflight.platform.WorkerReply;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;

/** The entry point of {@code tiles.js}, which serves {@code toBlob} and is its own worker. */
public final class TilesMain {
  private static @Nullable JSObject context;

  private TilesMain() {}

  /**
   * On the page it takes a finished picture, or the options of {@code toBlob} and an element. In
   * the worker it takes a tile.
   */
  @JSExport
  public static @Nullable JSObject work(JSObject message) {
    if (!isFrame(message)) {
      return isBitmap(message) ? encode((ImageBitmap) message) : toBlob(message);
    }
    CapturedFrame frame = (CapturedFrame) message;
    if (context == null) {
      context = context(frame.getWidth(), frame.getHeight());
    }
    paste(context, frame);
    if (frame.isLast()) {
      Promises.when(toPng(context), WorkerReply::done, WorkerReply::fail);
    } else {
      WorkerReply.taken();
    }
    return null;
  }

  /** A PNG of a picture in one piece, for which the worker waits on the GPU in the page's place. */
  private static JSPromise<Blob> encode(ImageBitmap bitmap) {
    double width = bitmap.getWidth();
    double height = bitmap.getHeight();
    Map<String, Object> whole =
        Map.of("width", width, "height", height, "tile", List.of(0.0, 0.0, width, height));
    WorkerJob job = Tiles.startJob();
    job.send(CapturedFrame.of(JsJson.toJs(whole), bitmap, 0, 1), bitmap, () -> {});
    return job.file();
  }

  private static JSPromise<Blob> toBlob(JSObject call) {
    WorkerJob job = Tiles.startJob();
    job.await(
        settledOptions(call),
        options ->
            Tiles.of(element(call), job, Json.object(JsJson.toJava(options), "")).start(() -> {}));
    return job.file();
  }

  @JSBody(params = "message", script = "return 'bitmap' in message;")
  private static native boolean isFrame(JSObject message);

  @JSBody(params = "message", script = "return message instanceof ImageBitmap;")
  private static native boolean isBitmap(JSObject message);

  @JSBody(params = "call", script = "return call.element;")
  private static native CaptureSource element(JSObject call);

  /** While a load that will change the Look is under way, the call names none, and waits for it. */
  @JSBody(
      params = "call",
      script =
          "return Promise.resolve(call.look || call.element.ready).then(function() {"
              + " return Object.assign({}, call, {element: null, look: call.look || call.element.look});"
              + " });")
  private static native JSPromise<JSObject> settledOptions(JSObject call);

  /** {@code willReadFrequently} keeps the canvas in main memory, free of the GPU's size limits. */
  @JSBody(
      params = {"width", "height"},
      script =
          "return new OffscreenCanvas(width, height).getContext('2d', {willReadFrequently: true});")
  private static native JSObject context(int width, int height);

  @JSBody(
      params = {"context", "frame"},
      script =
          "context.drawImage(frame.bitmap, frame.tile[0], frame.height - frame.tile[1] - frame.tile[3]);"
              + " frame.bitmap.close();")
  private static native void paste(JSObject context, CapturedFrame frame);

  @JSBody(params = "context", script = "return context.canvas.convertToBlob();")
  private static native JSPromise<Blob> toPng(JSObject context);
}
