package halflight.render.pass;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.DrawState;
import halflight.render.gl.Program;
import halflight.render.plan.LightMasks;
import org.jspecify.annotations.Nullable;

/**
 * Draws the cover of the sky's cloud for a draft, at half size. That is most of the sky's cost, and
 * it is kept until the camera or the Look changes.
 */
final class CloudPass implements RenderPass {
  private final @Nullable Program program;

  CloudPass(SceneDraws scene) {
    boolean isOn = scene.plan.look.backdropShader().endsWith("environment.frag");
    program = isOn ? scene.screenProgram("high-cloud.frag", LightMasks.NONE, true) : null;
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    if (program == null) {
      return;
    }
    FrameTargets.Level cover = targets.cloudCover();
    frame.textures.put("uCloudCover", cover.texture());
    if (frame.isDraft && !targets.hasCloudCover) {
      targets.hasCloudCover = true;
      cover.framebuffer().bind();
      DrawState.OPAQUE.apply(frame.gl);
      frame.use(program);
      program.fillScreen();
    }
  }
}
