package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;

/** Averages the samples, and invalidates them, so that a tile-based GPU need never store them. */
final class ResolvePass implements RenderPass {
  private static final int[] DEPTH_AND_STENCIL = {DEPTH_ATTACHMENT, STENCIL_ATTACHMENT};
  private static final int[] COLOR_SAMPLES = {COLOR_ATTACHMENT0};

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    // Before the blit, which would store them.
    frame.gl.invalidateFramebuffer(FRAMEBUFFER, DEPTH_AND_STENCIL);
    if (targets.resolve()) {
      frame.gl.invalidateFramebuffer(READ_FRAMEBUFFER, COLOR_SAMPLES);
    }
  }
}
