package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.GpuDraw;
import halflight.render.draw.SceneDraws;
import halflight.render.draw.ShadowMaps;
import halflight.render.gl.DrawState;
import halflight.render.plan.RenderQueue;
import halflight.render.plan.ScenePlan;
import halflight.render.plan.ShadowCache;
import halflight.render.plan.ShadowView;

/** Redraws the shadow maps that are stale. */
final class ShadowPass implements RenderPass {
  private final ScenePlan plan;
  private final GpuDraw[] casters;

  ShadowPass(SceneDraws scene) {
    plan = scene.plan;
    casters = scene.queue(RenderQueue.SHADOW_CASTER);
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    ShadowMaps maps = frame.shadowMaps;

    int stale = maps.cache.update(plan, frame.seconds, frame.jitter, frame.isDraft);
    maps.update(plan);
    for (int light = 0; light < maps.cache.views.length; light++) {
      if (((stale >> light) & 1) == 1) {
        drawFaces(
            frame, maps.cache.views[light], maps.clear(light), light != ShadowCache.FROM_BELOW);
      }
    }
  }

  private void drawFaces(FrameContext frame, ShadowView view, int side, boolean withScenery) {
    DrawState.DEPTH_ONLY.apply(frame.gl);
    for (int face = 0; face < view.faceCount; face++) {
      frame.gl.viewport(ShadowView.column(face) * side, ShadowView.row(face) * side, side, side);
      for (GpuDraw draw : casters) {
        if (withScenery || !draw.part.isScenery) {
          draw.drawDepth(frame, view.faces[face], NONE, /* isAlphaToCoverage= */ false);
        }
      }
    }
  }
}
