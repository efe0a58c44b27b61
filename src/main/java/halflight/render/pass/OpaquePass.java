package halflight.render.pass;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.GpuDraw;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.DrawState;
import halflight.render.plan.RenderQueue;

/** Shades what hides all that is behind it. */
final class OpaquePass implements RenderPass {
  private final GpuDraw[] solids;
  private final GpuDraw[] blended;

  OpaquePass(SceneDraws scene) {
    solids = scene.queue(RenderQueue.OPAQUE);
    // A see-through surface would hide from the later blend the opaque texels that lie behind it.
    blended = scene.hasFarSides ? scene.queue(RenderQueue.ALPHA_BLENDED) : new GpuDraw[0];
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    for (GpuDraw draw : blended) {
      DrawState.AT_OWN_DEPTH.apply(frame.gl);
      draw.shade(frame, draw.hiddenFaces);
    }
    for (GpuDraw draw : solids) {
      (draw.part.variant.isCutOut() ? DrawState.AT_OWN_DEPTH : DrawState.OPAQUE).apply(frame.gl);
      draw.shade(frame, draw.hiddenFaces);
    }
  }
}
