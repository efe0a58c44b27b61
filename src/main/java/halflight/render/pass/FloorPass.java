package halflight.render.pass;

import halflight.look.Backdrop;
import halflight.look.Look;
import halflight.render.gl.DrawState;
import halflight.render.gl.Program;

/** Darkens the backdrop where the model shades an unseen floor. */
final class FloorPass implements RenderPass {
  private final boolean isOn;
  private final Program program;

  FloorPass(SceneDraws scene) {
    isOn = scene.plan.look.get(Look.BACKDROP).get(Backdrop.FLOOR) > 0;
    program = scene.screenProgram("floor.frag", scene.plan.lightMasks, isOn);
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    if (isOn) {
      DrawState.BLENDED.apply(frame.gl);
      frame.use(program);
      program.set("uViewProjection", frame.viewProjection);
      program.fillScreen();
    }
  }
}
