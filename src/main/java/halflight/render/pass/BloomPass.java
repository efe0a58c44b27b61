package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.DrawState;
import halflight.render.gl.GpuTexture;
import halflight.render.gl.Program;
import halflight.render.plan.LightMasks;
import org.jspecify.annotations.Nullable;

/** Blurs down a pyramid and mixes back up it, which leaves a long-tailed halo in level 1. */
final class BloomPass implements RenderPass {
  /** The pyramid ends at this many pixels, so the halo is the same share of any picture. */
  private static final int COARSEST = 24;

  private final Program composite;
  private final @Nullable Program blur;

  BloomPass(SceneDraws scene) {

    composite = CompositePass.program(scene);
    blur = scene.hasBloom ? scene.screenProgram("blur.frag", LightMasks.NONE, true) : null;
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {
    if (blur == null || targets.bloomSource != targets) {
      return;
    }
    DrawState.OPAQUE.apply(frame.gl);
    // The first level needs the backdrop, which only that program knows.
    GpuTexture picture = targets.level(0).texture();
    targets.level(1).framebuffer().bind();
    CompositePass.use(frame, composite, picture, picture, /* isBloomSource= */ true);
    composite.fillScreen();
    int level = 1;
    for (; Math.min(targets.width, targets.height) >> (level + 1) >= COARSEST; level++) {
      blur(frame, blur, targets.level(level), targets.level(level + 1));
    }
    frame.gl.enable(BLEND);
    frame.gl.blendColor(0, 0, 0, 0.7f);
    frame.gl.blendFunc(CONSTANT_ALPHA, ONE_MINUS_CONSTANT_ALPHA);
    for (; level > 1; level--) {
      blur(frame, blur, targets.level(level), targets.level(level - 1));
    }
  }

  private static void blur(
      FrameContext frame, Program blur, FrameTargets.Level from, FrameTargets.Level to) {
    to.framebuffer().bind();
    frame.textures.put("uPicture", from.texture());
    frame.use(blur);
    blur.fillScreen();
  }
}
