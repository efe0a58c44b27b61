package halflight.platform;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Int8Array;

/** A decoded image. */
@JSClass(transparent = true)
public abstract class ImageBitmap implements JSObject {
  /** Keeps the file's own numbers: a gamma chunk or a profile would bend a normal map. */
  @JSBody(
      params = "file",
      script =
          "return createImageBitmap(file, {premultiplyAlpha: 'none', colorSpaceConversion: 'none'});")
  public static native JSPromise<ImageBitmap> decode(Blob file);

  public static JSPromise<ImageBitmap> decode(Int8Array file) {
    return decode(blob(file));
  }

  @JSBody(params = "bytes", script = "return new Blob([bytes]);")
  public static native Blob blob(Int8Array bytes);

  /** Takes a Radiance file away to a worker. What comes back can only be uploaded. */
  public static JSPromise<ImageBitmap> decodePanorama(Int8Array file) {
    return decodeInWorker("hdr.js", file);
  }

  /** Decodes a map in a worker, which applies a slot's settings to it. */
  public static JSPromise<ImageBitmap> decodeConverted(
      Blob file, String slot, String channel, boolean invert) {
    return decodeInWorker("maps.js", conversion(file, slot, channel, invert));
  }

  @JSBody(
      params = {"file", "slot", "channel", "invert"},
      script = "return {file: file, slot: slot, channel: channel, invert: invert};")
  private static native JSObject conversion(Blob file, String slot, String channel, boolean invert);

  @JSBody(
      params = {"path", "message"},
      script =
          "var w = resolver.startWorker(path); return new Promise(function(resolve, reject) {"
              + " w.onmessage = w.onerror = function(e) { w.terminate();"
              + "  e.data && e.data.width ? resolve(e.data)"
              + "   : reject(new Error(e.data || 'the worker that reads it stopped')); };"
              + " w.postMessage(message, message.buffer ? [message.buffer] : []); });")
  private static native JSPromise<ImageBitmap> decodeInWorker(String path, JSObject message);

  /** Only a panorama has them: {@code RGB9_E5}. */
  @JSBody(script = "return this.texels || null;")
  public native @Nullable ArrayBufferView getTexels();

  @JSProperty
  public abstract int getWidth();

  @JSProperty
  public abstract int getHeight();

  @JSBody(
      params = {"width", "height"},
      script =
          "var pen = new OffscreenCanvas(width, height).getContext('2d');"
              + " pen.imageSmoothingQuality = 'high'; pen.drawImage(this, 0, 0, width, height);"
              + " return pen.getImageData(0, 0, width, height);")
  public native ImageData resized(int width, int height);
}
