package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.look.technique.Pass;
import halflight.platform.Gl;
import org.joml.Matrix4f;

/** Draws a stage's passes into the picture, in the order and with the blending that each needs. */
final class Painter {
  private final Gl gl;

  Painter(Gl gl) {
    this.gl = gl;
  }

  /** Colour is wiped after the solids are drawn, when little of the last frame's is left. */
  void paint(GpuScene stage, Matrix4f view, Wiper wiper) {
    wiper.wipeDepth();
    solids(stage, view);
    gl.depthMask(false);
    wiper.wipeColor(stage.screen.blank);
    gl.enable(BLEND);
    gl.blendFunc(ONE, ONE_MINUS_SRC_ALPHA);
    if (stage.screen.hasFloor) {
      stage.screen.floor.use();
      stage.screen.floor.setViewProjection(view);
      stage.screen.floor.fillScreen();
    }
    seeThrough(stage, view);
    blends(stage, view);
    shade(stage, view, Pass.Mode.VEIL, BACK);
    gl.disable(BLEND);
    gl.depthMask(true);
  }

  /** Leaves lie many deep, so cut-outs first find the nearest, and only those are shaded. */
  private void solids(GpuScene stage, Matrix4f view) {
    gl.colorMask(false, false, false, false);
    gl.enable(SAMPLE_ALPHA_TO_COVERAGE);
    for (int i = 0; i < stage.draws.size(); i++) {
      Draw draw = stage.draws.get(i);
      if (draw.mode() == Pass.Mode.SOLID && draw.material().traits.isCutOut) {
        draw.programs().depth.use();
        draw.programs().depth.setNumber(1);
        draw.run(gl, draw.programs().depth, view, draw.hiddenFaces());
        draw.programs().depth.setNumber(0);
      }
    }
    gl.disable(SAMPLE_ALPHA_TO_COVERAGE);
    gl.colorMask(true, true, true, true);
    if (stage.hasFarSides) {
      // A window will hide from the later blends the opaque texels that are seen through it.
      gl.depthFunc(EQUAL);
      blends(stage, view);
    }
    for (int i = 0; i < stage.draws.size(); i++) {
      Draw draw = stage.draws.get(i);
      if (draw.mode() == Pass.Mode.SOLID && !draw.material().traits.isBlended) {
        gl.depthFunc(draw.material().traits.isCutOut ? EQUAL : LEQUAL);
        gl.depthMask(!draw.material().traits.isCutOut);
        draw.run(gl, draw.programs().shaded, view, draw.hiddenFaces());
      }
    }
    gl.depthFunc(LEQUAL);
  }

  /**
   * Blended parts, back faces first. Their opaque texels already hold their depth, so only layers
   * that can be seen through may come in the wrong order.
   */
  private void blends(GpuScene stage, Matrix4f view) {
    blendSide(stage, view, FRONT);
    blendSide(stage, view, BACK);
  }

  private void blendSide(GpuScene stage, Matrix4f view, int culled) {
    for (int i = 0; i < stage.draws.size(); i++) {
      Draw draw = stage.draws.get(i);
      boolean isShown = culled == BACK || draw.material().traits.isTwoSided;
      if (draw.mode() == Pass.Mode.SOLID && draw.material().traits.isBlended && isShown) {
        draw.run(gl, draw.programs().shaded, view, culled);
      }
    }
  }

  /**
   * Three layers, back to front, with no sorting: whatever faces the eye beyond the first far side
   * (the head behind an ear), that far side, and the near side.
   */
  private void seeThrough(GpuScene stage, Matrix4f view) {
    gl.enable(STENCIL_TEST);
    gl.stencilFunc(ALWAYS, 1, 1);
    gl.stencilOp(KEEP, KEEP, REPLACE);
    findNearest(stage, view, Pass.Mode.FAR_SIDE, FRONT);
    gl.stencilFunc(EQUAL, 1, 1);
    gl.depthFunc(GREATER);
    shade(stage, view, Pass.Mode.FAR_SIDE, BACK);
    gl.depthFunc(LEQUAL);
    gl.disable(STENCIL_TEST);
    shade(stage, view, Pass.Mode.FAR_SIDE, FRONT);
    findNearest(stage, view, Pass.Mode.NEAR_SIDE, BACK);
    shade(stage, view, Pass.Mode.NEAR_SIDE, BACK);
  }

  private void findNearest(GpuScene stage, Matrix4f view, Pass.Mode mode, int culled) {
    gl.colorMask(false, false, false, false);
    gl.depthMask(true);
    for (int i = 0; i < stage.draws.size(); i++) {
      Draw draw = stage.draws.get(i);
      if (draw.mode() == mode) {
        draw.run(gl, draw.programs().depth, view, culled);
      }
    }
    gl.depthMask(false);
    gl.colorMask(true, true, true, true);
  }

  private void shade(GpuScene stage, Matrix4f view, Pass.Mode mode, int culled) {
    for (int i = 0; i < stage.draws.size(); i++) {
      Draw draw = stage.draws.get(i);
      if (draw.mode() == mode) {
        draw.run(gl, draw.programs().shaded, view, culled);
      }
    }
  }
}
