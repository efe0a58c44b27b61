package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import halflight.render.plan.TextureUnits;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** One WebGL2 context, and what all of its scenes share. */
public final class Device {
  /** Enough that going back and forth between presets compiles nothing twice. */
  private static final int SPARE_PROGRAMS = 48;

  private static final int ANISOTROPY = 8;
  private static final int GUARANTEED_SIDE = 2048;

  /** The most that one step of an upload sends. */
  static final int STEP_BYTES = 1 << 22;

  static final String PARALLEL_COMPILE = "KHR_parallel_shader_compile";

  /** The longest side of a texture on this page's GPU; 0 until that is known. */
  private static int largestTexture;

  public final Gl gl;

  final UnaryOperator<String> shaderFiles;
  final Pool data = new Pool(0);
  final Pool programs = new Pool(SPARE_PROGRAMS);
  final CompileFence compileFence;
  final int anisotropy;

  /** What each texture unit holds, so that parts which share a texture bind it once. */
  final Object[] boundTextures = new Object[TextureUnits.COUNT];

  /** {@code shaderFiles} gives the text at a path under {@code shaders/}. */
  public Device(Gl gl, UnaryOperator<String> shaderFiles) {
    this.gl = gl;
    this.shaderFiles = shaderFiles;
    noteLimit(gl);
    compileFence = new CompileFence(gl);
    anisotropy = Math.min(gl.mostAnisotropy(), ANISOTROPY);
    // It has no effect on a target without depth.
    gl.enable(DEPTH_TEST);
    // A browser may keep to one compiler thread until this has been asked for.
    gl.getExtension(PARALLEL_COMPILE);
  }

  /** The longest side that a target may have. */
  public int largestSide() {
    return Math.min(gl.getParameteri(MAX_RENDERBUFFER_SIZE), largestTexture);
  }

  private static void noteLimit(Gl gl) {
    largestTexture = gl.getParameteri(MAX_TEXTURE_SIZE);
  }

  /** One with no canvas on the page; null if the browser gives none. */
  @JSBody(script = "return new OffscreenCanvas(1, 1).getContext('webgl2');")
  public static native @Nullable Gl offscreenContext();

  /** As much of a texture's side as the GPU takes. */
  public static int textureSide(int wanted) {
    if (wanted > GUARANTEED_SIDE && largestTexture == 0) {
      // Nothing has been drawn yet.
      Gl asked = offscreenContext();
      if (asked != null) {
        noteLimit(asked);
        asked.loseContext();
      }
    }
    return Math.min(wanted, Math.max(largestTexture, GUARANTEED_SIDE));
  }
}
