package halflight.world.paint;

import halflight.io.image.HeightMap;
import halflight.look.Maps;
import halflight.scene.Texture;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.workers.MessagePort;

/**
 * What {@code world.js} tells a {@code WorldLoad}: maps as {@code MapImage} uploads them, or why
 * not.
 */
final class MapsReply {
  private MapsReply() {}

  /** {@code maps} are RGBA, one for each slot. Whole ones are the last reply. */
  static void send(
      MessagePort port,
      List<String> slots,
      List<Int8Array> maps,
      int width,
      int heightsWidth,
      boolean isWhole) {
    JSArray<JSObject> images = new JSArray<>();
    for (int i = 0; i < slots.size(); i++) {
      boolean isHeight = slots.get(i).equals(Maps.HEIGHT.name());
      images.push(
          isHeight
              ? heights(maps.get(i).toJavaArray(), width, heightsWidth)
              : bitmap(maps.get(i), width));
    }
    post(port, slots.toArray(new String[0]), images, isWhole);
  }

  @JSBody(
      params = {"port", "reason"},
      script = "port.postMessage('' + reason); port.close();")
  static native void refuse(MessagePort port, String reason);

  private static JSObject heights(byte[] rgba, int width, int reduced) {
    float[] values = new float[rgba.length / 4];
    for (int row = 0; row < values.length; row += width) {
      unpack(rgba, values, row, row + width);
    }
    JSArray<Int16Array> levels = new JSArray<>();
    for (short[] level :
        new HeightMap(width, width / 2, values)
            .reduced(reduced, reduced / 2)
            .mipmaps(Texture.REPEAT, Texture.CLAMP)) {
      levels.push(Int16Array.fromJavaArray(level));
    }
    return withMipmaps(levels, reduced);
  }

  /** A row to a call: V8 optimises a loop far better in a function that it has seen return. */
  private static void unpack(byte[] rgba, float[] values, int first, int end) {
    for (int i = first; i < end; i++) {
      values[i] = (((rgba[4 * i] & 255) << 8) | (rgba[4 * i + 1] & 255)) / 65535f;
    }
  }

  @JSBody(
      params = {"levels", "width"},
      script =
          "return {width: width, height: width / 2,"
              + " mipmaps: levels.map(function(level) { return new Uint16Array(level.buffer); })};")
  private static native JSObject withMipmaps(JSArray<Int16Array> levels, int width);

  /** A promise of one. */
  @JSBody(
      params = {"rgba", "width"},
      script =
          "return createImageBitmap(new ImageData(new Uint8ClampedArray(rgba.buffer), width),"
              + " {premultiplyAlpha: 'none', colorSpaceConversion: 'none'});")
  private static native JSObject bitmap(Int8Array rgba, int width);

  @JSBody(
      params = {"port", "slots", "promised", "isWhole"},
      script =
          "Promise.all(promised).then(function(images) {"
              + " port.postMessage({slots: slots, images: images, whole: isWhole}, images.flatMap(function(image) {"
              + "  return image.mipmaps ? image.mipmaps.map(function(level) { return level.buffer; }) : image; }));"
              + " if (isWhole) port.close();"
              + " }).catch(function(e) { port.postMessage('' + e.message); });")
  private static native void post(
      MessagePort port, String[] slots, JSArray<JSObject> promised, boolean isWhole);
}
