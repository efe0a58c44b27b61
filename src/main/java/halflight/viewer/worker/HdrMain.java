package halflight.viewer.worker;

import halflight.io.hdr.Atlas;
import halflight.platform.Failure;
import halflight.platform.WorkerReply;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** The worker that turns a panorama's file into a texture, fetched only when a Look names one. */
public final class HdrMain {
  private HdrMain() {}

  /** Answers with what {@code MapImage} uploads, or with why it cannot. */
  @JSExport
  public static void work(Int8Array file) {
    try {
      answer(Int32Array.fromJavaArray(Atlas.of(file.toJavaArray())), Atlas.WIDTH, Atlas.HEIGHT);
    } catch (RuntimeException e) {
      WorkerReply.fail(Failure.of(e));
    }
  }

  @JSBody(
      params = {"texels", "width", "height"},
      script =
          "postMessage({texels: new Uint32Array(texels.buffer), width: width, height: height},"
              + " [texels.buffer]);")
  private static native void answer(Int32Array texels, int width, int height);
}
