package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * What is under a point of the picture. It is found by drawing, so that wind, terrain and cut-outs
 * are just as they are seen.
 *
 * @param color linear
 */
public record Pick(String part, double[] point, double[] normal, double[] color) {
  private static final int PIXELS = 3;
  private static final double FIXED_ONE = 1 << 20;

  /** {@code view} is narrowed to the point. The answer is in integers, which WebGL2 can draw. */
  static @Nullable Pick draw(Gl gl, GpuScene stage, Matrix4f view) {
    Attachments target =
        new Attachments(gl, RGBA32I, /* samples= */ 0, /* hasStencil= */ false, PIXELS, 1);
    Resources resources = stage.resources.another();
    for (int i = 0; i < stage.draws.size(); i++) {
      Draw draw = stage.draws.get(i);
      if (draw.isSurface()) {
        PassPrograms programs = draw.programs();
        boolean isGlobe = programs.unlit.technique().isEquirectangular();
        String fragment = isGlobe ? "pick-ground.frag" : "pick.frag";
        Program program = resources.program(programs.pass.vertex(), fragment, programs.unlit);
        program.use();
        program.setNumber(i + 1);
        draw.run(gl, program, view, draw.hiddenFaces());
      }
    }
    int[] answer = new int[4 * PIXELS];
    gl.readPixels(0, 0, PIXELS, 1, RGBA_INTEGER, INT, Int32Array.fromJavaArray(answer));
    target.free();
    resources.release();
    int number = answer[3];
    if (number == 0 || answer[7] != number || answer[11] != number) {
      return null;
    }
    String part = stage.draws.get(number - 1).part().name();
    return new Pick(part, pixel(answer, 4), pixel(answer, 0), pixel(answer, 8));
  }

  private static double[] pixel(int[] answer, int at) {
    return new double[] {
      answer[at] / FIXED_ONE, answer[at + 1] / FIXED_ONE, answer[at + 2] / FIXED_ONE
    };
  }
}
