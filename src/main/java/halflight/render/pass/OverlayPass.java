package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.GpuDraw;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.DrawState;
import halflight.render.plan.RenderQueue;

/** Blends a planet's clouds, air and rings over all else. */
final class OverlayPass implements RenderPass {
  private final GpuDraw[] overlays;

  OverlayPass(SceneDraws scene) {
    overlays = scene.queue(RenderQueue.OVERLAY);
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    DrawState.BLENDED.apply(frame.gl);
    for (GpuDraw draw : overlays) {
      draw.shade(frame, BACK);
    }
  }
}
