package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.look.Look;
import halflight.platform.Gl;
import java.util.function.UnaryOperator;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Stages scenes on one context and draws them. If the context is lost, make a new renderer. */
public final class Renderer {
  /** Enough that going back and forth between presets compiles nothing twice. */
  private static final int SPARE_PROGRAMS = 48;

  private static final int ANISOTROPY = 8;

  /** About the size of a view, so that a large picture has the halo that was tuned. */
  private static final double HALO_SIDE = 1280;

  private final Gl gl;
  private final Resources.Shared shared;
  private final FrameBlock frame;
  private final ShadowMaps shadows;
  private final Painter painter;
  private final int largestSide;
  private @Nullable FrameTargets picture;

  /** {@code shaderFiles} gives the text at a path under {@code shaders/}. */
  public Renderer(Gl gl, UnaryOperator<String> shaderFiles) {
    this.gl = gl;
    shared =
        new Resources.Shared(
            gl,
            shaderFiles,
            new Pool(0),
            new Pool(SPARE_PROGRAMS),
            new CompileFence(gl),
            Math.min(gl.mostAnisotropy(), ANISOTROPY));
    frame = new FrameBlock(gl);
    shadows = new ShadowMaps(gl);
    painter = new Painter(gl);
    largestSide =
        Math.min(gl.getParameteri(MAX_RENDERBUFFER_SIZE), gl.getParameteri(MAX_TEXTURE_SIZE));
    gl.depthFunc(LEQUAL);
    // A browser may keep to one compiler thread until this has been asked for.
    gl.getExtension(Program.PARALLEL);
  }

  /** Uploads what is new in the scene, and starts its programs compiling. */
  public GpuScene upload(ResolvedScene scene) {
    return new GpuScene(new Resources(shared), scene);
  }

  /** See {@link ShaderWarmup}. The Look's shaders must be at hand. */
  public void warmUp(Look look, String opening) {
    ShaderWarmup.compile(new Resources(shared), look, opening);
  }

  /** The longest side that a picture may have. */
  public int largestSide() {
    return largestSide;
  }

  /** Draws a frame, and shows its leftmost {@code columns} on a canvas of the tile's size. */
  public void draw(GpuScene stage, FrameParams shot, int columns) {
    FrameTargets target = picture(shot.tile[2], shot.tile[3], stage.hasFarSides);
    FrameTargets whole = target;
    if (stage.screen.hasBloom && shot.tileReach(0) * shot.tileReach(1) < 1) {
      // A halo reaches across tiles, so it comes from a small picture of the whole.
      FrameParams small = new FrameParams(shot.camera);
      double scale = Math.min(1, HALO_SIDE / Math.max(shot.width, shot.height));
      small.resize((int) Math.ceil(scale * shot.width), (int) Math.ceil(scale * shot.height));
      small.seconds = shot.seconds;
      small.hasBackdrop = shot.hasBackdrop;
      whole = new FrameTargets(gl, small.width, small.height, stage.hasFarSides);
      paint(stage, small, whole, whole, 0);
    }
    paint(stage, shot, target, whole, columns);
    if (whole != target) {
      whole.free();
    }
  }

  /** What is at x, y, each from −1 to 1 with y up; null for the backdrop. */
  public @Nullable Pick pick(GpuScene stage, FrameParams shot, double x, double y) {
    begin(stage, shot);
    // A third of a pixel wide: its three answers are of one point, yet floats can still place it.
    double reach = 0.33 / shot.width;
    return Pick.draw(gl, stage, shot.viewProjection(stage, x, y, reach, reach));
  }

  private void paint(
      GpuScene stage, FrameParams shot, FrameTargets target, FrameTargets whole, int columns) {
    begin(stage, shot);
    Matrix4f view = shot.viewProjection(stage);
    target.bind();
    painter.paint(stage, view, target.wiper);
    gl.disable(DEPTH_TEST);
    target.present(stage.screen, shot.showsBackdrop(stage), columns, whole);
    if (stage.screen.hasFloor) {
      target.wiper.noteAll();
    } else {
      target.wiper.note(stage, view);
    }
  }

  private void begin(GpuScene stage, FrameParams shot) {
    gl.enable(DEPTH_TEST);
    stage.setTime(shot.seconds);
    stage.block.bind();
    Textures.bind(gl, Textures.PANORAMA, stage.panorama);
    frame.write(stage, shot);
    shadows.update(stage, shot.seconds);
  }

  private FrameTargets picture(int width, int height, boolean needsStencil) {
    if (picture != null
        && (picture.width != width
            || picture.height != height
            || (needsStencil && !picture.hasStencil))) {
      picture.free();
      picture = null;
    }
    if (picture == null) {
      picture = new FrameTargets(gl, width, height, needsStencil);
    }
    return picture;
  }
}
