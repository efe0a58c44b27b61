package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLSync;

/**
 * Whether the browser is still working through slow commands. Without a parallel compiler it links
 * programs in turn, and any question or upload behind them would stall the page.
 */
final class CompileFence {
  private final Gl gl;
  private @Nullable WebGLSync fence;

  CompileFence(Gl gl) {
    this.gl = gl;
  }

  /** Call after a slow command. */
  void insert() {
    gl.deleteSync(fence);
    fence = gl.fenceSync(SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
  }

  boolean isClear() {
    if (fence != null && gl.clientWaitSync(fence, 0, 0) != TIMEOUT_EXPIRED) {
      gl.deleteSync(fence);
      fence = null;
    }
    return fence == null;
  }
}
