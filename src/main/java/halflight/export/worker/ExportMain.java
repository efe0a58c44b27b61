package halflight.export.worker;

import halflight.export.media.CapturedFrame;
import halflight.export.media.VideoRecorder;
import halflight.platform.WorkerReply;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** The entry point of {@code export.js}. A worker makes one file, and is then ended. */
public final class ExportMain {
  private static final JSArray<JSObject> ARRAYS = new JSArray<>();
  private static final VideoRecorder FILM = new VideoRecorder();

  private ExportMain() {}

  /** Takes a video's frames; or the slices of a model, and then an order. */
  @JSExport
  public static void work(JSObject message) {
    if (has(message, "bitmap")) {
      FILM.add((CapturedFrame) message);
    } else if (has(message, "item")) {
      ExportInputs.attempt(() -> new ExportTask((ExportRequest) message, ARRAYS).start());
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
