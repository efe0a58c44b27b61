package halflight.viewer.worker;

import halflight.io.image.Pixels;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Binomial's Basis Universal transcoder. */
@JSClass(transparent = true)
abstract class BasisModule implements JSObject {
  private static final int RGBA32 = 13;

  private interface Ktx2 extends JSObject {
    boolean isValid();

    int getWidth();

    int getHeight();

    void close();

    void delete();
  }

  abstract void initializeBasis();

  /** The first image's finest level; null if it is damaged, or neither ETC1S nor UASTC. */
  final @Nullable Pixels decode(byte[] file) {
    Ktx2 image = open(Int8Array.fromJavaArray(file));
    if (image == null) {
      return null;
    }
    Pixels pixels = null;
    if (image.isValid() && image.getWidth() * image.getHeight() > 0) {
      byte[] rgba = new byte[4 * image.getWidth() * image.getHeight()];
      if (transcode(image, Int8Array.fromJavaArray(rgba), RGBA32)) {
        pixels = new Pixels(image.getWidth(), image.getHeight(), rgba);
      }
    }
    image.close();
    image.delete();
    return pixels;
  }

  @JSBody(
      params = "file",
      script =
          "try { return new this.KTX2File(new Uint8Array(file.buffer)); }"
              + " catch (damage) { return null; }")
  private native @Nullable Ktx2 open(Int8Array file);

  @JSBody(
      params = {"image", "out", "format"},
      script =
          "try { return !!(image.startTranscoding()"
              + " && image.transcodeImage(new Uint8Array(out.buffer), 0, 0, 0, format, 0, -1, -1));"
              + " } catch (damage) { return false; }")
  private static native boolean transcode(Ktx2 image, Int8Array out, int format);
}
