package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.GpuDraw;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.DrawState;
import halflight.render.plan.RenderQueue;

/**
 * Blends a see-through body as three layers, back to front, with no sorting: whatever faces the eye
 * beyond the first far side (the head behind an ear), that far side, and the near side.
 */
final class SeeThroughPass implements RenderPass {
  private static final DrawState BEYOND = new DrawState(GREATER, false, true, true);

  private final GpuDraw[] farSides;
  private final GpuDraw[] nearSides;

  SeeThroughPass(SceneDraws scene) {
    farSides = scene.queue(RenderQueue.FAR_SIDE);
    nearSides = scene.queue(RenderQueue.NEAR_SIDE);
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    Gl gl = frame.gl;
    gl.enable(STENCIL_TEST);
    gl.stencilFunc(ALWAYS, 1, 1);
    gl.stencilOp(KEEP, KEEP, REPLACE);
    findNearest(frame, farSides, FRONT);
    gl.stencilFunc(EQUAL, 1, 1);
    shade(frame, farSides, BEYOND, BACK);
    gl.disable(STENCIL_TEST);
    shade(frame, farSides, DrawState.BLENDED, FRONT);
    findNearest(frame, nearSides, BACK);
    shade(frame, nearSides, DrawState.BLENDED, BACK);
  }

  private static void findNearest(FrameContext frame, GpuDraw[] draws, int culled) {
    for (GpuDraw draw : draws) {
      DrawState.DEPTH_ONLY.apply(frame.gl);
      draw.drawDepth(frame, frame.viewProjection, culled, /* isAlphaToCoverage= */ false);
    }
  }

  private static void shade(FrameContext frame, GpuDraw[] draws, DrawState state, int culled) {
    for (GpuDraw draw : draws) {
      state.apply(frame.gl);
      draw.shade(frame, culled);
    }
  }
}
