package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import halflight.platform.ImageBitmap;
import halflight.render.plan.ImageSource;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.ArrayBufferView;

/** An image and how it is sampled. Each instance becomes one texture. */
public final class MapImage implements ImageSource {
  private static final int RGBA8 = 0x8058;
  private static final int TEXTURE_MAX_ANISOTROPY = 0x84FE;

  private final ImageBitmap bitmap;
  private final boolean isBuiltIn;
  private final boolean isColor;
  private final int wrapU;
  private final int wrapV;
  private final boolean isNearest;

  public MapImage(
      ImageBitmap bitmap,
      boolean isBuiltIn,
      boolean isColor,
      int wrapU,
      int wrapV,
      boolean isNearest) {
    this.bitmap = bitmap;
    this.isBuiltIn = isBuiltIn;
    this.isColor = isColor;
    this.wrapU = wrapU;
    this.wrapV = wrapV;
    this.isNearest = isNearest;
  }

  @Override
  public boolean isBuiltIn() {
    return isBuiltIn;
  }

  @Override
  public boolean hasSlopes() {
    return bitmap.getMipmaps() != null;
  }

  GpuTexture upload(Device device) {
    Gl gl = device.gl;
    ArrayBufferView texels = bitmap.getTexels();
    if (texels != null) {
      GpuTexture panorama = wrapped(device, LINEAR);
      gl.texImage2D(
          TEXTURE_2D, 0, RGB9_E5, width(0), height(0), 0, RGB, UNSIGNED_INT_5_9_9_9_REV, texels);
      return panorama;
    }
    JSArray<JSObject> mipmaps = bitmap.getMipmaps();
    GpuTexture texture =
        allocate(device, mipmaps != null ? RGBA16F : isColor ? SRGB8_ALPHA8 : RGBA8, 0);
    if (mipmaps == null) {
      addSteps(gl, texture, 0, UNSIGNED_BYTE, bitmap);
      texture.uploadSteps.add(texture::generateMipmaps);
    }
    for (int level = 0; mipmaps != null && level < mipmaps.getLength(); level++) {
      addSteps(gl, texture, level, HALF_FLOAT, mipmaps.get(level));
    }
    return texture;
  }

  /** An empty texture with mipmaps, which is sampled as this image is. */
  GpuTexture allocate(Device device, int format, int halvings) {
    Gl gl = device.gl;
    GpuTexture texture = wrapped(device, LINEAR_MIPMAP_LINEAR);
    int levels = 1;
    while ((width(halvings) | height(halvings)) >> levels > 0) {
      levels++;
    }
    gl.texStorage2D(TEXTURE_2D, levels, format, width(halvings), height(halvings));
    gl.texParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, isNearest ? NEAREST : LINEAR);
    // Some GPUs blur whatever they filter anisotropically.
    if (!isNearest && device.anisotropy > 1) {
      gl.texParameteri(TEXTURE_2D, TEXTURE_MAX_ANISOTROPY, device.anisotropy);
    }
    return texture;
  }

  int width(int halvings) {
    return Math.max(bitmap.getWidth() >> halvings, 1);
  }

  int height(int halvings) {
    return Math.max(bitmap.getHeight() >> halvings, 1);
  }

  private GpuTexture wrapped(Device device, int minFilter) {
    GpuTexture texture = new GpuTexture(device, TEXTURE_2D, minFilter);
    device.gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_S, wrapU);
    device.gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_T, wrapV);
    return texture;
  }

  private void addSteps(Gl gl, GpuTexture texture, int level, int type, JSObject image) {
    int width = width(level);
    int height = height(level);
    int rows = Device.STEP_BYTES / 4 / width;
    for (int row = 0; row < height; row += rows) {
      int top = row;
      texture.uploadSteps.add(
          () -> {
            texture.bindForEditing();
            gl.pixelStorei(UNPACK_SKIP_ROWS, top);
            gl.texSubImage2D(
                TEXTURE_2D, level, 0, top, width, Math.min(rows, height - top), RGBA, type, image);
            gl.pixelStorei(UNPACK_SKIP_ROWS, 0);
          });
    }
  }
}
