package halflight.render;

import halflight.look.Look;
import halflight.platform.Gl;
import halflight.render.draw.FrameContext;
import halflight.render.gl.Device;
import halflight.render.gl.ResourceScope;
import halflight.render.pass.PickPass;
import halflight.render.pass.PickPass.Pick;
import halflight.render.plan.FrameParams;
import halflight.render.plan.ResolvedScene;
import halflight.render.plan.ScenePlan;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Uploads scenes to one context and draws them. If the context is lost, make a new renderer. */
public final class Renderer {
  /** The element's picture, the one that it is compared with, and that of {@code toBlob}. */
  public final RenderView main;

  public final RenderView compared;
  public final RenderView captured;

  private final Device device;
  private final FrameContext frame;
  private final PickPass picker;
  private final int largestSide;

  /** {@code shaderFiles} gives the text at a path under {@code shaders/}. */
  public Renderer(Gl gl, UnaryOperator<String> shaderFiles) {
    device = new Device(gl, shaderFiles);
    frame = new FrameContext(device);
    picker = new PickPass(device);
    largestSide = device.largestSide();
    main = new RenderView(device, frame, /* isOnScreen= */ true);
    compared = new RenderView(device, frame, /* isOnScreen= */ true);
    captured = new RenderView(device, frame, /* isOnScreen= */ false);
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

  /** Whether a pick of the scene would have no program to wait for. Starts any that it lacks. */
  public boolean preparePick(GpuScene scene) {
    return picker.prepare(scene.draws);
  }

  /** What is at x, y, each from −1 to 1 with y up; null for the backdrop. */
  public @Nullable Pick pick(GpuScene scene, FrameParams params, double x, double y) {
    return picker.pick(frame, scene.draws, params, x, y);
  }
}
