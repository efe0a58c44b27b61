package halflight.viewer.worker;

import halflight.io.file.Bytes;
import halflight.io.hdr.Atlas;
import halflight.io.hdr.ExrFile;
import halflight.io.hdr.Panorama;
import halflight.io.hdr.RadianceFile;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.Resolver;
import halflight.platform.WorkerReply;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** The worker that turns a panorama's file into a texture, fetched only when a Look names one. */
public final class HdrMain {
  private HdrMain() {}

  /** Answers with what {@code MapImage} uploads, or with why it cannot. */
  @JSExport
  public static void work(Int8Array message) {
    byte[] file = message.toJavaArray();
    attempt(
        () -> {
          if (Bytes.matches(file, 0, ExrFile.MAGIC)) {
            readExr(new ExrFile(file));
          } else {
            answer(RadianceFile.read(file, Atlas.WIDTH, Atlas.SHARP_HEIGHT));
          }
        });
  }

  private static void readExr(ExrFile file) {
    Promises.when(
        Resolver.<ExrDecoder.Module>module(ExrDecoder.SCRIPT),
        module ->
            attempt(
                () -> answer(file.read(new ExrDecoder(module), Atlas.WIDTH, Atlas.SHARP_HEIGHT))),
        failure ->
            WorkerReply.fail(Failure.of("it needs " + ExrDecoder.SCRIPT + ", which did not load")));
  }

  private static void attempt(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException e) {
      WorkerReply.fail(Failure.of(e));
    }
  }

  private static void answer(Panorama panorama) {
    Atlas atlas = new Atlas(panorama);
    post(
        Int32Array.fromJavaArray(atlas.texels),
        Atlas.WIDTH,
        Atlas.HEIGHT,
        JsJson.toJs(atlas.sun.json()));
  }

  @JSBody(
      params = {"texels", "width", "height", "sun"},
      script =
          "postMessage({texels: new Uint32Array(texels.buffer), width: width, height: height,"
              + " sun: sun}, [texels.buffer]);")
  private static native void post(Int32Array texels, int width, int height, JSObject sun);
}
