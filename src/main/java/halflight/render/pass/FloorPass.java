package halflight.render.pass;

import halflight.look.Backdrop;
import halflight.look.Look;
import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.DrawState;
import halflight.render.gl.Program;
import org.jspecify.annotations.Nullable;

/** Darkens the backdrop where the model shades an unseen floor. */
final class FloorPass implements RenderPass {
  private final @Nullable Program program;

  FloorPass(SceneDraws scene) {
    boolean isOn = scene.plan.look.get(Look.BACKDROP).get(Backdrop.FLOOR) > 0;
    program = isOn ? scene.screenProgram("floor.frag", scene.plan.lightMasks, true) : null;
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    if (program != null) {
      DrawState.BLENDED.apply(frame.gl);
      frame.use(program);
      program.set("uViewProjection", frame.viewProjection);
      program.fillScreen();
    }
  }
}
