package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.GpuDraw;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.DrawState;
import halflight.render.plan.RenderQueue;

/**
 * Foliage has heavy overdraw, so cut-outs first write depth, and only the nearest are then shaded.
 */
final class DepthPrepass implements RenderPass {
  private final GpuDraw[] cutOuts;

  DepthPrepass(SceneDraws scene) {
    cutOuts = scene.queue(RenderQueue.CUT_OUT);
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    DrawState.DEPTH_ONLY.apply(frame.gl);
    frame.gl.enable(SAMPLE_ALPHA_TO_COVERAGE);
    for (GpuDraw draw : cutOuts) {
      draw.drawDepth(frame, frame.viewProjection, draw.hiddenFaces, /* isAlphaToCoverage= */ true);
    }
    frame.gl.disable(SAMPLE_ALPHA_TO_COVERAGE);
  }
}
