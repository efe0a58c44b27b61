package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.render.gl.DrawState;
import halflight.render.plan.RenderQueue;

/**
 * Shades the parts that their files blend by alpha, back faces first. Their opaque texels already
 * hold their depth, so only layers that can be seen through may come in the wrong order.
 */
final class AlphaBlendPass implements RenderPass {
  private final GpuDraw[] draws;
  private final DrawState state;

  AlphaBlendPass(SceneDraws scene, DrawState state) {
    draws = scene.queue(RenderQueue.ALPHA_BLENDED);
    this.state = state;
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    state.apply(frame.gl);
    for (GpuDraw draw : draws) {
      if (draw.part.variant.isTwoSided()) {
        draw.shade(frame, FRONT);
      }
    }
    for (GpuDraw draw : draws) {
      draw.shade(frame, BACK);
    }
  }
}
