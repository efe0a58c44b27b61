package halflight.viewer.worker;

import halflight.look.Maps;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.platform.ImageBitmap;
import halflight.platform.Promises;
import halflight.platform.WorkerReply;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.file.Blob;

/** The entry point of {@code maps.js}. A worker converts one image, and is then ended. */
public final class MapsMain {
  /** What {@code ImageLoad} sends. */
  public interface Conversion extends JSObject {
    @JSProperty
    Blob getFile();

    @JSProperty
    String getSlot();

    @JSProperty
    String getChannel();

    @JSProperty
    boolean isInvert();
  }

  private MapsMain() {}

  /** Answers with the bitmap, or with why there is none. */
  @JSExport
  public static void work(Conversion asked) {
    MapParam slot = (MapParam) Maps.PARAMS.member(asked.getSlot(), "");
    MapSource source = new MapSource("", asked.getChannel(), asked.isInvert());
    Promises.when(
        ImageBitmap.decode(asked.getFile()),
        image ->
            Promises.when(
                MapConverter.convert(image, slot, source), MapsMain::post, WorkerReply::fail),
        WorkerReply::fail);
  }

  @JSBody(params = "image", script = "postMessage(image, [image]);")
  private static native void post(ImageBitmap image);
}
