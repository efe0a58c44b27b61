package halflight.platform;

import org.teavm.jso.JSBody;
import org.teavm.jso.file.Blob;

/** What the worker of a {@link WorkerJob} tells the page. */
public final class WorkerReply {
  private WorkerReply() {}

  /** Asks for the next message. */
  @JSBody(script = "postMessage(null);")
  public static native void taken();

  @JSBody(params = "fraction", script = "postMessage(fraction);")
  public static native void progress(double fraction);

  @JSBody(params = "file", script = "postMessage(file);")
  public static native void done(Blob file);

  public static void fail(Failure failure) {
    fail(failure.getMessage());
  }

  @JSBody(params = "reason", script = "postMessage('' + reason);")
  private static native void fail(String reason);
}
