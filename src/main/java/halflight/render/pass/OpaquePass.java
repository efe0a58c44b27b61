package halflight.render.pass;

import halflight.render.gl.DrawState;
import halflight.render.plan.RenderQueue;
import org.jspecify.annotations.Nullable;

/** Shades what hides all that is behind it. */
final class OpaquePass implements RenderPass {
  private final GpuDraw[] solids;
  private final @Nullable RenderPass opaqueTexels;

  OpaquePass(SceneDraws scene) {
    solids = scene.queue(RenderQueue.OPAQUE);
    // A see-through surface would hide from the later blend the opaque texels that lie behind it.
    opaqueTexels = scene.hasFarSides ? new AlphaBlendPass(scene, DrawState.AT_OWN_DEPTH) : null;
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    if (opaqueTexels != null) {
      opaqueTexels.draw(frame, targets);
    }
    for (GpuDraw draw : solids) {
      (draw.part.variant.isCutOut() ? DrawState.AT_OWN_DEPTH : DrawState.OPAQUE).apply(frame.gl);
      draw.shade(frame, draw.hiddenFaces);
    }
  }
}
