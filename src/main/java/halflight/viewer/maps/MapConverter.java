package halflight.viewer.maps;

import halflight.io.image.HeightMap;
import halflight.io.image.Pixels;
import halflight.io.image.Png;
import halflight.look.Maps;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.platform.ImageBitmap;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** Makes the image that a slot reads from the image that it names. It blocks, so use a worker. */
public final class MapConverter {
  private MapConverter() {}

  /** Applies a slot's settings in place. */
  public static Pixels convert(Pixels image, MapParam slot, MapSource source) {
    if (!source.isPlain()) {
      Int32Array texels = new Int32Array(Int8Array.fromJavaArray(image.rgba()).getBuffer());
      slot.convert(source, texels.toJavaArray());
    }
    return image;
  }

  /** Null unless the file is a 16-bit PNG, and the slot is the height's. */
  public static @Nullable JSPromise<HeightMap> fineHeights(
      byte[] file, MapParam slot, MapSource source) {
    Png png = slot.equals(Maps.HEIGHT) ? Png.open(file) : null;
    return png == null || !png.isSixteenBit()
        ? null
        : PixelReader.inflate(
            png, () -> png.heights("rgba".indexOf(source.channel()), source.invert()));
  }

  public static JSPromise<ImageBitmap> bitmap(Pixels image) {
    return bitmap(Int8Array.fromJavaArray(image.rgba()), image.width());
  }

  @JSBody(
      params = {"texels", "width"},
      script =
          "return createImageBitmap(new ImageData(new Uint8ClampedArray(texels.buffer), width),"
              + " {premultiplyAlpha: 'none', colorSpaceConversion: 'none'});")
  private static native JSPromise<ImageBitmap> bitmap(Int8Array texels, int width);
}
