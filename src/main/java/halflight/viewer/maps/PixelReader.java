package halflight.viewer.maps;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.io.image.ImageSize;
import halflight.io.image.Pixels;
import halflight.io.image.Png;
import halflight.json.BadInputException;
import halflight.platform.Gl;
import halflight.platform.ImageBitmap;
import halflight.platform.Zlib;
import halflight.render.gl.Device;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGLTexture;

/** Decodes an image to its texels, and keeps the colour of clear ones. It blocks. */
public final class PixelReader {
  /** The largest texture that WebGL2 guarantees. */
  private static final int TILE = 2048;

  private PixelReader() {}

  /**
   * Scales it down if need be, so that no side is longer than {@code side}.
   *
   * @param isCutOut see {@link Pixels#reduced}
   */
  public static JSPromise<Pixels> read(byte[] file, int side, boolean isCutOut) {
    Png png = Png.open(file);
    JSPromise<Pixels> read =
        png != null
            ? inflate(png, png::pixels)
            : ImageBitmap.decode(Int8Array.fromJavaArray(file))
                .then(image -> read(image, Png.mayHaveAlpha(file), side));
    return read.then(pixels -> pixels.reduced(side, isCutOut));
  }

  /** Inflates a PNG's rows, and promises what {@code texels} then makes of them. */
  static <T> JSPromise<T> inflate(Png png, Supplier<@Nullable T> texels) {
    return Zlib.inflateInto(
            Int8Array.fromJavaArray(png.packed),
            0,
            png.packed.length,
            Int8Array.fromJavaArray(png.rows))
        .then(
            filled -> {
              T result = filled.intValue() == png.rows.length ? texels.get() : null;
              if (result == null) {
                throw new BadInputException("it is damaged or cut short");
              }
              return result;
            });
  }

  /** A 2D canvas is quick and scales, but it premultiplies. So alpha goes through WebGL. */
  private static Pixels read(ImageBitmap image, boolean mayHaveAlpha, int side) {
    ImageSize size = new ImageSize(image.getWidth(), image.getHeight());
    size = mayHaveAlpha ? size : size.within(side);
    int width = (int) size.width();
    int height = (int) size.height();
    Int8Array texels = mayHaveAlpha ? throughWebGl(image) : image.resized(width, height);
    image.close();
    return new Pixels(width, height, texels.toJavaArray());
  }

  private static Int8Array throughWebGl(ImageBitmap image) {
    int width = image.getWidth();
    int height = image.getHeight();
    Gl gl = Device.offscreenContext();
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
    return new Int8Array(bytes.getBuffer());
  }
}
