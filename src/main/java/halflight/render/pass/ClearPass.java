package halflight.render.pass;

import halflight.mesh.Model;
import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.SceneDraws;

/**
 * Chooses and clears the target of the passes that draw meshes, and leaves it bound. Multisampling
 * is dear, so it is left out where jitter or {@code host/edges.glsl} smooths the edges as well.
 */
final class ClearPass implements RenderPass {
  private final boolean hasCutOuts;

  /**
   * Cards, facets and small pieces share few vertices. A filter cannot mend their many thin edges.
   */
  private final boolean isSmooth;

  ClearPass(SceneDraws scene) {
    hasCutOuts = scene.hasCutOuts;
    Model model = scene.plan.model;
    isSmooth = model != null && 4 * model.mesh().vertexCount() < model.mesh().indices().length;
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    boolean isSample = frame.jitter != null;
    if (!isSample) {
      targets.isAliased = frame.isDraft && isSmooth && !hasCutOuts;
    }
    targets.clear(isSample ? hasCutOuts : !targets.isAliased, isSample);
  }
}
