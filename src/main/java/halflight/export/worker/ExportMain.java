package halflight.export.worker;

import halflight.export.media.CapturedFrame;
import halflight.export.media.VideoRecorder;
import halflight.platform.Promises;
import halflight.platform.WorkerReply;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;

/** The entry point of {@code export.js}. A worker makes one file, and is then ended. */
public final class ExportMain {
  private static final JSArray<JSObject> ARRAYS = new JSArray<>();
  private static final VideoRecorder RECORDER = new VideoRecorder();

  private ExportMain() {}

  /** Takes a video's frames; or the chunks of a model, and then a request. */
  @JSExport
  public static void work(JSObject message) {
    if (has(message, "bitmap")) {
      RECORDER.add((CapturedFrame) message);
    } else if (has(message, "item")) {
      JSPromise<Blob> file =
          JSPromise.resolve((ExportRequest) message)
              .flatThen(request -> new ExportTask(request).run(ARRAYS));
      Promises.when(file, WorkerReply::done, WorkerReply::fail);
    } else {
      ChunkedTransfer.receive(message, ARRAYS);
      WorkerReply.taken();
    }
  }

  @JSBody(
      params = {"message", "key"},
      script = "return key in message;")
  private static native boolean has(JSObject message, String key);
}
