package halflight.render;

import halflight.platform.Deadline;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.ResourceScope;
import halflight.render.pass.AveragingPass;
import halflight.render.pass.RenderPass;
import halflight.render.pass.RenderPasses;
import halflight.render.plan.ScenePlan;

/** A scene on the GPU: its plan's draws, and the passes that draw them. */
public final class GpuScene {
  final SceneDraws draws;
  final RenderPass[] meshPasses;
  final AveragingPass averaging;
  final RenderPass[] picturePasses;

  private final ResourceScope resources;

  GpuScene(ScenePlan plan, ResourceScope resources) {
    this.resources = resources;
    draws = new SceneDraws(plan, resources);
    meshPasses = RenderPasses.ofMeshes(draws);
    averaging = new AveragingPass(draws);
    picturePasses = RenderPasses.ofPicture(draws);
  }

  /**
   * Goes on with its uploads, and says whether it can now be drawn without waiting for them or for
   * a compiler. With {@code waits}, it always can.
   */
  public boolean prepare(boolean waits) {
    return resources.prepare(waits ? Deadline.NONE : Deadline.ofThisFrame());
  }

  /** Whether its picture changes with the clock. */
  public boolean moves() {
    return draws.plan.moves();
  }

  /** Frees what no other scene holds. Make the next scene first, so that what they share stays. */
  public void release() {
    resources.release();
  }
}
