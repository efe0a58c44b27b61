package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.DrawState;
import halflight.render.gl.GpuTexture;
import halflight.render.gl.Program;
import halflight.render.plan.LightMasks;

/** Lays the picture over the backdrop, adds the bloom, and writes the canvas. */
final class CompositePass implements RenderPass {
  private final boolean hasBloom;
  private final Program program;

  CompositePass(SceneDraws scene) {
    hasBloom = scene.hasBloom;
    program = program(scene);
  }

  static Program program(SceneDraws scene) {
    return scene.screenProgram(scene.plan.look.backdropShader(), LightMasks.NONE, true);
  }

  /** Sets what {@code host/composite.glsl} reads. */
  static void use(
      FrameContext frame,
      Program program,
      GpuTexture picture,
      GpuTexture bloom,
      boolean isBloomSource) {
    frame.textures.put("uPicture", picture);
    frame.textures.put("uBloom", bloom);
    frame.use(program);
    program.set("uHasBackdrop", frame.hasBackdrop);
    program.set("uIsBloomSource", isBloomSource);
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    Gl gl = frame.gl;
    GpuTexture bloom = targets.bloomSource.level(hasBloom ? 1 : 0).texture();
    use(frame, program, targets.level(0).texture(), bloom, /* isBloomSource= */ false);
    program.set("uIsAliased", targets.isAliased && frame.isDraft);
    DrawState.OPAQUE.apply(gl);
    gl.bindFramebuffer(FRAMEBUFFER, null);
    gl.viewport(0, 0, targets.width, targets.height);
    gl.enable(SCISSOR_TEST);
    gl.scissor(0, 0, frame.columns, targets.height);
    program.fillScreen();
    gl.disable(SCISSOR_TEST);
    // The GPU can then draw this frame while the script goes on to the next.
    gl.flush();
  }
}
