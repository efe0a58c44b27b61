package halflight.render;

import halflight.look.Look;
import halflight.platform.Gl;
import halflight.render.gl.Device;
import halflight.render.gl.ResourceScope;
import halflight.render.pass.FrameContext;
import halflight.render.pass.FrameTargets;
import halflight.render.pass.PickPass;
import halflight.render.pass.PickPass.Pick;
import halflight.render.pass.RenderPass;
import halflight.render.plan.FrameParams;
import halflight.render.plan.ResolvedScene;
import halflight.render.plan.ScenePlan;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Uploads scenes to one context and draws them. If the context is lost, make a new renderer. */
public final class Renderer {
  /** About the size of a view, so that a large picture has the halo that was tuned. */
  private static final double HALO_SIDE = 1280;

  private final Device device;
  private final FrameContext frame;
  private final int largestSide;
  private @Nullable FrameTargets targets;

  /** {@code shaderFiles} gives the text at a path under {@code shaders/}. */
  public Renderer(Gl gl, UnaryOperator<String> shaderFiles) {
    device = new Device(gl, shaderFiles);
    frame = new FrameContext(device);
    largestSide = device.largestSide();
  }

  /** Starts to upload what is new in the scene, and to compile its programs. */
  public GpuScene upload(ResolvedScene scene) {
    ResourceScope resources = new ResourceScope(device);
    return new GpuScene(new ScenePlan(scene, model -> resources.mesh(model).bounds), resources);
  }

  /** See {@link ShaderWarmup}. The Look's shaders must be at hand. */
  public void warmUp(Look look, String opening) {
    ShaderWarmup.compile(new ResourceScope(device), look, opening);
  }

  /** The longest side that a picture may have. */
  public int largestSide() {
    return largestSide;
  }

  /** Draws a frame, and shows its leftmost {@code columns} on a canvas of the tile's size. */
  public void draw(GpuScene scene, FrameParams params, int columns) {
    boolean needsStencil = scene.draws.hasFarSides;
    FrameTargets tile = targets(params.tile[2], params.tile[3], needsStencil);
    FrameTargets whole = tile;
    if (scene.draws.hasBloom && params.tileReach(0) * params.tileReach(1) < 1) {
      // A halo reaches across tiles, so it comes from a small picture of the whole.
      FrameParams small = params.whole(HALO_SIDE);
      whole = new FrameTargets(device, small.width, small.height, needsStencil);
      runPasses(scene, small, whole, 0);
    }
    tile.bloomSource = whole;
    runPasses(scene, params, tile, columns);
    if (whole != tile) {
      whole.free();
    }
  }

  /** What is at x, y, each from −1 to 1 with y up; null for the backdrop. */
  public @Nullable Pick pick(GpuScene scene, FrameParams params, double x, double y) {
    return PickPass.pick(device, frame, scene.draws, params, x, y);
  }

  private void runPasses(GpuScene scene, FrameParams params, FrameTargets into, int columns) {
    scene.draws.begin(frame, params, columns);
    for (RenderPass pass : scene.passes) {
      pass.draw(frame, into);
    }
  }

  private FrameTargets targets(int width, int height, boolean needsStencil) {
    if (targets == null || !targets.serves(width, height, needsStencil)) {
      if (targets != null) {
        targets.free();
      }
      targets = new FrameTargets(device, width, height, needsStencil);
    }
    return targets;
  }
}
