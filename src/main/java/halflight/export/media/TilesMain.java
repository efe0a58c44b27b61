package halflight.export.media;

import halflight.json.Json;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import halflight.platform.WorkerReply;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;

/** The entry point of {@code tiles.js}, which serves {@code toBlob} and is its own worker. */
public final class TilesMain {
  private static @Nullable JSObject sheet;

  private TilesMain() {}

  /** On the page it takes the options of {@code toBlob} and an element; in the worker, a tile. */
  @JSExport
  public static @Nullable JSObject work(JSObject message) {
    if (!isTake(message)) {
      return photograph(message);
    }
    CapturedFrame take = (CapturedFrame) message;
    if (sheet == null) {
      sheet = sheet(take.getWidth(), take.getHeight());
    }
    paste(sheet, take);
    if (take.isLast()) {
      Promises.when(toPng(sheet), WorkerReply::done, WorkerReply::fail);
    } else {
      WorkerReply.taken();
    }
    return null;
  }

  private static JSPromise<Blob> photograph(JSObject job) {
    WorkerJob errand = Tiles.errand();
    errand.await(
        settledOptions(job),
        options -> Tiles.of(element(job), errand, Json.object(JsJson.toJava(options), "")).start());
    return errand.file();
  }

  @JSBody(params = "message", script = "return 'bitmap' in message;")
  private static native boolean isTake(JSObject message);

  @JSBody(params = "job", script = "return job.element;")
  private static native ViewerElement element(JSObject job);

  /** A job has no Look while a load that will change it is under way. */
  @JSBody(
      params = "job",
      script =
          "return Promise.resolve(job.look || job.element.ready).then(function() {"
              + " return Object.assign({}, job, {element: null, look: job.look || job.element.look});"
              + " });")
  private static native JSPromise<JSObject> settledOptions(JSObject job);

  /** In main memory, where it is bound by none of the GPU's limits. */
  @JSBody(
      params = {"width", "height"},
      script =
          "return new OffscreenCanvas(width, height).getContext('2d', {willReadFrequently: true});")
  private static native JSObject sheet(int width, int height);

  @JSBody(
      params = {"sheet", "take"},
      script =
          "sheet.drawImage(take.bitmap, take.tile[0], take.height - take.tile[1] - take.tile[3]);"
              + " take.bitmap.close();")
  private static native void paste(JSObject sheet, CapturedFrame take);

  @JSBody(params = "sheet", script = "return sheet.canvas.convertToBlob();")
  private static native JSPromise<Blob> toPng(JSObject sheet);
}
