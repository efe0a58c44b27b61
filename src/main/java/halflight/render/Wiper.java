package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.mesh.Hull;
import halflight.platform.Gl;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Wipes only the part of a target that was drawn on. Where a GPU has no fast clear, wiping every
 * sample is most of what a frame costs.
 */
final class Wiper {
  private final Gl gl;
  private final int width;
  private final int height;

  /** What was drawn on, as {@link Hull#cover} keeps it. */
  private final float[] bands = new float[2 * Hull.BANDS];

  Wiper(Gl gl, int width, int height) {
    this.gl = gl;
    this.width = width;
    this.height = height;
    noteAll();
  }

  /**
   * Notes where a stage has just been drawn. The GPU is set to work first, as this takes a while.
   */
  void note(GpuScene stage, Matrix4f view) {
    gl.flush();
    Arrays.fill(bands, -1);
    stage.cover(view, bands);
  }

  void noteAll() {
    Arrays.fill(bands, 1);
  }

  /** Clears the bound framebuffer's depth and stencil. */
  void wipeDepth() {
    wipe(null);
  }

  /** Runs {@code blank.frag}, which the depth test keeps off what has been drawn since. */
  void wipeColor(Program blank) {
    blank.use();
    wipe(blank);
  }

  private void wipe(@Nullable Program program) {
    gl.enable(SCISSOR_TEST);
    for (int band = 0; band < Hull.BANDS; band++) {
      int left = (int) ((1 - bands[2 * band]) * width / 2);
      int right = (int) ((1 + bands[2 * band + 1]) * width / 2);
      if (left <= right) {
        // A pixel more all round, for rounding.
        gl.scissor(
            left - 1, band * height / Hull.BANDS - 1, right - left + 3, height / Hull.BANDS + 3);
        if (program == null) {
          gl.clear(DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
        } else {
          program.fillScreen();
        }
      }
    }
    gl.disable(SCISSOR_TEST);
  }
}
