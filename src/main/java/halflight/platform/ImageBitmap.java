package halflight.platform;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Int8Array;

/** A decoded image. */
@JSClass(transparent = true)
public abstract class ImageBitmap implements JSObject {
  /**
   * Decodes without colour conversion, since a gamma chunk or a profile would distort a normal map.
   */
  @JSBody(
      params = "file",
      script =
          "return createImageBitmap(file, {premultiplyAlpha: 'none', colorSpaceConversion: 'none'});")
  public static native JSPromise<ImageBitmap> decode(Blob file);

  public static JSPromise<ImageBitmap> decode(Int8Array file) {
    return decode(new Blob(JSArray.of(file)));
  }

  /** Only a panorama has them: {@code RGB9_E5}. */
  @JSBody(script = "return this.texels || null;")
  public native @Nullable ArrayBufferView getTexels();

  /** Only a panorama has one: some keys of a Look's light, or none if it shows no sun. */
  @JSProperty
  public abstract JSObject getSun();

  @JSProperty
  public abstract int getWidth();

  @JSProperty
  public abstract int getHeight();

  /** Only fine heights have them: see {@code HeightMap.mipmaps}. */
  @JSBody(script = "return this.mipmaps || null;")
  public native @Nullable JSArray<JSObject> getMipmaps();

  /** Frees it now, which the garbage collector may not do for a long time. */
  public abstract void close();

  /** Its RGBA at another size. Clear texels turn black. */
  @JSBody(
      params = {"width", "height"},
      script =
          "var pen = new OffscreenCanvas(width, height).getContext('2d', {willReadFrequently: true});"
              + " pen.imageSmoothingQuality = 'high'; pen.drawImage(this, 0, 0, width, height);"
              + " return new Int8Array(pen.getImageData(0, 0, width, height).data.buffer);")
  public native Int8Array resized(int width, int height);

  /**
   * Whether some of it, but not all, is over half clear. Many images have an alpha that is all
   * white.
   */
  public final boolean hasAlpha() {
    Int8Array texels = resized(256, 256);
    int clear = 0;
    for (int at = 3; at < texels.getLength(); at += 4) {
      clear += (texels.get(at) & 255) < 128 ? 1 : 0;
    }
    return clear > 0 && 4 * clear < texels.getLength();
  }
}
