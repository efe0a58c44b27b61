package halflight.render.skinning;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGLTexture;

/**
 * A list of texels of four floats, which a shader reads by number. It is laid out in layers, so
 * that 33 million fit within the size that WebGL2 guarantees.
 */
final class TableTexture {
  /** As in {@code host/skinning.vert}. */
  private static final int WIDTH = 1024;

  private static final int ROWS = 128;

  private final Gl gl;
  private final int unit;
  private final int rows;
  private final int layers;
  private final WebGLTexture texture;

  TableTexture(Gl gl, int unit, int texels) {
    this.gl = gl;
    this.unit = unit;
    rows = Math.min(texels / WIDTH + 1, ROWS);
    layers = texels / (WIDTH * ROWS) + 1;
    texture = gl.createTexture();
    bind();
    gl.texStorage3D(TEXTURE_2D_ARRAY, 1, RGBA32F, WIDTH, rows, layers);
    gl.texParameteri(TEXTURE_2D_ARRAY, TEXTURE_MIN_FILTER, NEAREST);
    gl.texParameteri(TEXTURE_2D_ARRAY, TEXTURE_MAG_FILTER, NEAREST);
  }

  /** An array of the size that {@link #upload} takes. */
  float[] newTexels() {
    return new float[4 * WIDTH * rows * layers];
  }

  void upload(float[] texels) {
    bind();
    gl.texSubImage3D(
        TEXTURE_2D_ARRAY,
        0,
        0,
        0,
        0,
        WIDTH,
        rows,
        layers,
        RGBA,
        FLOAT,
        Float32Array.fromJavaArray(texels));
  }

  void bind() {
    gl.activeTexture(TEXTURE0 + unit);
    gl.bindTexture(TEXTURE_2D_ARRAY, texture);
  }

  void free() {
    gl.deleteTexture(texture);
  }
}
