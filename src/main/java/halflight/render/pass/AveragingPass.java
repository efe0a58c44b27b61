package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.CONSTANT_ALPHA;
import static org.teavm.jso.webgl.WebGL2RenderingContext.ONE_MINUS_CONSTANT_ALPHA;

import halflight.render.draw.FrameContext;
import halflight.render.draw.FrameTargets;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.DrawState;
import halflight.render.gl.Program;
import halflight.render.plan.LightMasks;
import java.util.Objects;

/** Adds a still's sample to the mean of those before it. */
public final class AveragingPass implements RenderPass {
  private final Program average;
  private final Program show;

  public AveragingPass(SceneDraws scene) {
    average = scene.screenProgram("average.frag", LightMasks.NONE, false);
    show = scene.screenProgram("mean.frag", LightMasks.NONE, false);
  }

  @Override
  public void draw(FrameContext frame, FrameTargets targets) {

    int sample = Objects.requireNonNull(frame.jitter).index();
    // Integers cannot be blended, so two textures take turns. The next to be written has the last
    // mean.
    frame.textures.put("uMean", targets.mean(sample + 1).texture());
    frame.textures.put("uPicture", targets.sample().texture());
    targets.mean(sample).framebuffer().bind();
    DrawState.OPAQUE.apply(frame.gl);
    frame.use(average);
    average.set("uCount", sample + 1);
    average.fillScreen();
  }

  /** Mixes a share of the mean of that many samples into the picture. */
  public void show(FrameContext frame, FrameTargets targets, int count, float share) {
    frame.textures.put("uMean", targets.mean(count - 1).texture());
    targets.level(0).framebuffer().bind();
    DrawState.BLENDED.apply(frame.gl);
    frame.gl.blendColor(0, 0, 0, share);
    frame.gl.blendFunc(CONSTANT_ALPHA, ONE_MINUS_CONSTANT_ALPHA);
    frame.use(show);
    show.fillScreen();
  }
}
