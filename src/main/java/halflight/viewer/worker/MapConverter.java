package halflight.viewer.worker;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.json.BadInputException;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.platform.Gl;
import halflight.platform.ImageBitmap;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGLTexture;

/** Makes the image that a slot reads from the image that it names. It blocks, so use a worker. */
public final class MapConverter {
  /** The largest texture that WebGL2 guarantees. */
  private static final int TILE = 2048;

  private MapConverter() {}

  /** Closes {@code image}. */
  public static JSPromise<ImageBitmap> convert(ImageBitmap image, MapParam slot, MapSource source) {
    int width = image.getWidth();
    Int32Array texels = read(image);
    close(image);
    slot.convert(source, texels.toJavaArray());
    return bitmap(texels, width);
  }

  /** Through WebGL, since a 2D canvas premultiplies, which loses the colour of clear texels. */
  private static Int32Array read(ImageBitmap image) {
    int width = image.getWidth();
    int height = image.getHeight();
    Gl gl = context();
    if (gl == null) {
      throw new BadInputException("the browser gave no WebGL2 context to convert it with");
    }
    WebGLTexture tile = gl.createTexture();
    gl.bindTexture(TEXTURE_2D, tile);
    gl.texImage2D(
        TEXTURE_2D,
        0,
        RGBA,
        Math.min(TILE, width),
        Math.min(TILE, height),
        0,
        RGBA,
        UNSIGNED_BYTE,
        (Uint8Array) null);
    gl.bindFramebuffer(FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, tile, 0);
    gl.pixelStorei(PACK_ROW_LENGTH, width);
    Uint8Array bytes = new Uint8Array(4 * width * height);
    for (int top = 0; top < height; top += TILE) {
      for (int left = 0; left < width; left += TILE) {
        int across = Math.min(TILE, width - left);
        int down = Math.min(TILE, height - top);
        gl.pixelStorei(UNPACK_SKIP_PIXELS, left);
        gl.pixelStorei(UNPACK_SKIP_ROWS, top);
        gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, across, down, RGBA, UNSIGNED_BYTE, image);
        Uint8Array rest = new Uint8Array(bytes.getBuffer(), 4 * (top * width + left));
        gl.readPixels(0, 0, across, down, RGBA, UNSIGNED_BYTE, rest);
      }
    }
    boolean hasFailed = gl.getError() != NO_ERROR;
    gl.loseContext();
    if (hasFailed) {
      throw new BadInputException("the browser lost the WebGL2 context that was converting it");
    }
    return new Int32Array(bytes.getBuffer());
  }

  @JSBody(script = "return new OffscreenCanvas(1, 1).getContext('webgl2');")
  private static native @Nullable Gl context();

  @JSBody(params = "image", script = "image.close();")
  private static native void close(ImageBitmap image);

  @JSBody(
      params = {"texels", "width"},
      script =
          "return createImageBitmap(new ImageData(new Uint8ClampedArray(texels.buffer), width),"
              + " {premultiplyAlpha: 'none', colorSpaceConversion: 'none'});")
  private static native JSPromise<ImageBitmap> bitmap(Int32Array texels, int width);
}
