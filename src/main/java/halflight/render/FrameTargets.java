package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import java.util.ArrayList;
import java.util.List;

/** The multisampled picture of one size, and its way to the canvas. */
final class FrameTargets {
  /** All that WebGL2 guarantees. */
  private static final int SAMPLES = 4;

  /** The pyramid ends at this many pixels, so the halo is the same share of any picture. */
  private static final int COARSEST_BLOOM = 24;

  final int width;
  final int height;
  final boolean hasStencil;
  final Wiper wiper;

  private final Gl gl;
  private final Attachments samples;

  /** The resolved picture; then, once bloom is asked for, its halvings. */
  private final List<Target> levels = new ArrayList<>();

  FrameTargets(Gl gl, int width, int height, boolean hasStencil) {
    this.gl = gl;
    this.width = width;
    this.height = height;
    this.hasStencil = hasStencil;
    samples = new Attachments(gl, SRGB8_ALPHA8, SAMPLES, hasStencil, width, height);
    wiper = new Wiper(gl, width, height);
    levels.add(new Target(gl, width, height));
  }

  void bind() {
    samples.bind();
  }

  /**
   * Shows the leftmost {@code columns} of what was drawn since {@link #bind}. A tile takes its
   * bloom from the {@code whole} picture, which has been presented before.
   */
  void present(ScreenPrograms programs, boolean hasBackdrop, int columns, FrameTargets whole) {
    gl.bindFramebuffer(DRAW_FRAMEBUFFER, levels.get(0).framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, COLOR_BUFFER_BIT, NEAREST);
    int backdrop = hasBackdrop ? 1 : 0;
    if (programs.hasBloom && whole == this) {
      bloom(programs, backdrop);
    }
    gl.bindFramebuffer(FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
    Textures.bind(gl, Textures.BLOOM, whole.levels.get(programs.hasBloom ? 1 : 0).texture);
    gl.enable(SCISSOR_TEST);
    gl.scissor(0, 0, columns, height);
    run(programs.backdrop, 0, backdrop);
    gl.disable(SCISSOR_TEST);
  }

  void free() {
    samples.free();
    for (Target level : levels) {
      level.free();
    }
  }

  /** Blurs down a pyramid and mixes back up it, which leaves a long-tailed halo in level 1. */
  private void bloom(ScreenPrograms programs, int backdrop) {
    while (levels.size() < 2 || Math.min(width, height) >> levels.size() >= COARSEST_BLOOM) {
      int halvings = levels.size();
      levels.add(new Target(gl, Math.max(width >> halvings, 1), Math.max(height >> halvings, 1)));
    }
    // A texture that a program might read cannot be drawn to.
    Textures.bind(gl, Textures.BLOOM, levels.get(0).texture);
    for (int to = 1; to < levels.size(); to++) {
      levels.get(to).bind();
      run(to == 1 ? programs.backdrop : programs.blur, to - 1, backdrop + 2);
    }
    gl.enable(BLEND);
    gl.blendColor(0, 0, 0, 0.7f);
    gl.blendFunc(CONSTANT_ALPHA, ONE_MINUS_CONSTANT_ALPHA);
    for (int from = levels.size() - 1; from > 1; from--) {
      levels.get(from - 1).bind();
      run(programs.blur, from, 0);
    }
    gl.disable(BLEND);
  }

  private void run(Program program, int level, int number) {
    Textures.bind(gl, Textures.PICTURE, levels.get(level).texture);
    program.use();
    program.setNumber(number);
    program.fillScreen();
  }
}
