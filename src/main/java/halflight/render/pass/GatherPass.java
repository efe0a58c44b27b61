package halflight.render.pass;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.GpuGatherer;
import halflight.render.gl.Program;
import halflight.render.plan.ScenePlan;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the light that scatters through the model, from the shadow maps. */
final class GatherPass implements RenderPass {
  private final SceneDraws scene;
  private final @Nullable Program program;

  GatherPass(SceneDraws scene) {
    this.scene = scene;
    program =
        scene.gatherer == null
            ? null
            : scene.screenProgram("gather.frag", scene.plan.lightMasks, true);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A plan is known by its identity.
  public void draw(FrameContext frame, FrameTargets targets) {
    GpuGatherer gatherer = scene.gatherer;
    if (gatherer == null || program == null) {
      return;
    }
    frame.textures.put("uGathered", gatherer.atlas);
    // That light does not depend on the camera.
    ScenePlan state = scene.plan.moves() || frame.jitter != null ? null : scene.plan;
    if (state == null || state != gatherer.gatheredFor) {
      gatherer.gatheredFor = state;
      frame.use(program);
      program.set("uModel", scene.plan.draws.get(0).part().transform);
      gatherer.gather(Objects.requireNonNull(scene.modelMesh));
    }
  }
}
