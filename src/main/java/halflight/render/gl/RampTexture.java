package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.look.param.Ramp;
import org.teavm.jso.typedarrays.Float32Array;

/** A ramp as a strip of half floats, which WebGL2 can always filter. */
final class RampTexture {
  private static final int WIDTH = 1024;

  private RampTexture() {}

  /** Only a stepped ramp gets mipmaps: they smooth its edges, but would blunt any other's knees. */
  static GpuTexture upload(Device device, Ramp ramp) {
    boolean hasMipmaps = ramp.isStepped();
    GpuTexture texture =
        new GpuTexture(device, TEXTURE_2D, hasMipmaps ? LINEAR_MIPMAP_LINEAR : LINEAR);
    float[] texels = new float[3 * WIDTH];
    for (int i = 0; i < texels.length; i++) {
      int texel = i / 3;
      texels[i] = (float) ramp.at(2.0 * texel / (WIDTH - 1) - 1, i % 3);
    }
    // Half floats cannot be rendered to, so generateMipmap cannot do this.
    for (int level = 0, width = WIDTH; width > 0 && (hasMipmaps || level == 0); level++) {
      device.gl.texImage2D(
          TEXTURE_2D, level, RGB16F, width, 1, 0, RGB, FLOAT, Float32Array.fromJavaArray(texels));
      width /= 2;
      for (int i = 0; i < 3 * width; i++) {
        texels[i] = (texels[2 * i - i % 3] + texels[2 * i - i % 3 + 3]) / 2;
      }
    }
    return texture;
  }
}
