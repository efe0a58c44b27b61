package halflight.viewer.maps;

import halflight.io.image.HeightMap;
import halflight.io.image.ImageSize;
import halflight.look.Maps;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.platform.Download;
import halflight.platform.ImageBitmap;
import halflight.platform.Promises;
import halflight.platform.WorkerReply;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int16Array;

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

    /** The longest that the result may have. */
    @JSProperty
    int getSide();

    @JSProperty
    boolean isCutOut();

    @JSProperty
    int getWrapU();

    @JSProperty
    int getWrapV();
  }

  /** Fine heights take twice a colour's memory on the GPU, and more than that to make. */
  private static final int MAX_HEIGHT_TEXELS = 1 << 25;

  private MapsMain() {}

  /** Answers with what {@code MapImage} uploads, or with why there is none. */
  @JSExport
  public static void work(Conversion asked) {
    Promises.when(
        Download.read(asked.getFile()),
        file -> convert(file.toJavaArray(), asked),
        WorkerReply::fail);
  }

  private static void convert(byte[] file, Conversion asked) {
    MapParam slot = (MapParam) Maps.PARAMS.member(asked.getSlot(), "");
    MapSource source = new MapSource("", asked.getChannel(), asked.isInvert());
    JSPromise<HeightMap> heights = MapConverter.fineHeights(file, slot, source);
    if (heights != null) {
      Promises.when(heights, map -> post(map, asked), WorkerReply::fail);
    } else {
      Promises.when(
          PixelReader.read(file, asked.getSide(), asked.isCutOut())
              .flatThen(image -> MapConverter.bitmap(MapConverter.convert(image, slot, source))),
          MapsMain::post,
          WorkerReply::fail);
    }
  }

  private static void post(HeightMap map, Conversion asked) {
    ImageSize whole = new ImageSize(map.width(), map.height());
    int side = (int) (whole.longerSide() * Math.sqrt(MAX_HEIGHT_TEXELS / whole.texels()));
    ImageSize size = whole.within(Math.min(side, asked.getSide()));
    HeightMap fitted = map.reduced((int) size.width(), (int) size.height());
    JSArray<Int16Array> levels = new JSArray<>();
    for (short[] level : fitted.mipmaps(asked.getWrapU(), asked.getWrapV())) {
      levels.push(Int16Array.fromJavaArray(level));
    }
    post(levels, fitted.width(), fitted.height());
  }

  @JSBody(params = "image", script = "postMessage(image, [image]);")
  private static native void post(ImageBitmap image);

  @JSBody(
      params = {"levels", "width", "height"},
      script =
          "var buffers = levels.map(function(level) { return level.buffer; });"
              + " postMessage({width: width, height: height, mipmaps: buffers.map(function(buffer) {"
              + " return new Uint16Array(buffer); })}, buffers);")
  private static native void post(JSArray<Int16Array> levels, int width, int height);
}
