package halflight.render.draw;

import halflight.platform.Gl;
import halflight.render.gl.Device;
import halflight.render.gl.FrameUniforms;
import halflight.render.gl.GpuTexture;
import halflight.render.gl.Program;
import halflight.render.plan.FrameParams;
import halflight.render.plan.Jitter;
import halflight.render.plan.ScenePlan;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** What the passes of a frame share. A renderer keeps one, and sets it anew for each frame. */
public final class FrameContext {
  public final Gl gl;
  public final ShadowMaps shadowMaps;

  /** By sampler: the textures that belong to no part. */
  public final Map<String, GpuTexture> textures = new LinkedHashMap<>();

  public final Matrix4f viewProjection = new Matrix4f();
  public double seconds;

  /** For a sample of a still; null for a moving frame. */
  public @Nullable Jitter jitter;

  /** See {@link FrameParams#draft}. */
  public boolean isDraft;

  public boolean hasBackdrop;

  /** How many of the canvas's columns, from the left, show the frame. */
  public int columns;

  /** The slice of depth that blended parts are held to, as {@link AlphaBlendPass} sets it. */
  public int layerBounds;

  private final FrameUniforms uniforms;

  public FrameContext(Device device) {
    gl = device.gl;
    shadowMaps = new ShadowMaps(device, textures);
    uniforms = new FrameUniforms(gl);
  }

  public void begin(ScenePlan plan, FrameParams params, int shownColumns) {
    seconds = params.seconds;
    jitter = params.jitter;
    isDraft = params.draft > 0;
    hasBackdrop = params.hasBackdrop == null ? plan.hasBackdrop : params.hasBackdrop;
    columns = shownColumns;
    params.viewProjection(plan.radius, viewProjection);
    uniforms.write(plan, params);
  }

  /** Makes current a program that reads no part's textures. */
  public void use(Program program) {
    program.use(textures, textures);
  }
}
