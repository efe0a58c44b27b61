package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Deadline;
import halflight.render.draw.FrameContext;
import halflight.render.draw.GpuDraw;
import halflight.render.draw.SceneDraws;
import halflight.render.gl.Device;
import halflight.render.gl.DrawState;
import halflight.render.gl.Framebuffer;
import halflight.render.gl.Program;
import halflight.render.gl.ResourceScope;
import halflight.render.plan.FrameParams;
import halflight.render.plan.ProgramKey;
import halflight.render.plan.RenderQueue;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * Finds what is under a point by drawing it, so that wind, terrain and cut-outs are just as they
 * are seen. It is no part of a frame.
 */
public final class PickPass {
  /** What is under a point of the picture. The colour is linear. */
  public record Pick(String part, double[] point, double[] normal, double[] color) {}

  private static final int PIXELS = 3;

  /** The answer is in fixed point, since WebGL2 can draw integers but not floats. */
  private static final double FIXED_ONE = 1 << 20;

  private final Device device;

  /** The programs of the scene that was last picked, which a hover needs again and again. */
  private ResourceScope programs;

  public PickPass(Device device) {
    this.device = device;
    programs = new ResourceScope(device);
  }

  /** Starts to compile the programs that a pick draws with, and says whether they are done. */
  public boolean prepare(SceneDraws scene) {
    ResourceScope earlier = programs;
    programs = new ResourceScope(device);
    for (GpuDraw draw : scene.queue(RenderQueue.SURFACE)) {
      program(draw);
    }
    earlier.release();
    return programs.prepare(Deadline.ofThisFrame());
  }

  /** x and y run from −1 to 1, with y up. Null for the backdrop. */
  public @Nullable Pick pick(
      FrameContext frame, SceneDraws scene, FrameParams params, double x, double y) {
    prepare(scene);
    scene.begin(frame, params, 0);
    // A third of a pixel wide: its three answers are of one point, yet floats can still place it.
    double reach = 0.33 / params.width;
    params.viewProjection(scene.plan.radius, x, y, reach, reach, frame.viewProjection);
    Framebuffer target = new Framebuffer(device.gl, PIXELS, 1);
    target.attachRenderbuffer(COLOR_ATTACHMENT0, RGBA32I, /* samples= */ 0);
    target.attachRenderbuffer(DEPTH_ATTACHMENT, DEPTH_COMPONENT24, /* samples= */ 0);
    DrawState.OPAQUE.apply(device.gl);
    GpuDraw[] draws = scene.queue(RenderQueue.SURFACE);
    for (int i = 0; i < draws.length; i++) {
      GpuDraw draw = draws[i];
      Program program = program(draw);
      draw.use(frame, program, frame.viewProjection);
      program.set("uDrawNumber", i + 1);
      draw.drawTriangles(device.gl, draw.hiddenFaces);
    }
    int[] answer = new int[4 * PIXELS];
    device.gl.readPixels(0, 0, PIXELS, 1, RGBA_INTEGER, INT, Int32Array.fromJavaArray(answer));
    target.free();
    int number = answer[3];
    if (number == 0 || answer[7] != number || answer[11] != number) {
      return null;
    }
    String part = draws[number - 1].part.shaded.part().name();
    return new Pick(part, pixel(answer, 4), pixel(answer, 0), pixel(answer, 8));
  }

  private Program program(GpuDraw draw) {
    return programs.program(
        ProgramKey.pick(draw.pass, draw.part.variant).of(draw.part, draw.isPosed), true);
  }

  private static double[] pixel(int[] answer, int at) {
    return new double[] {
      answer[at] / FIXED_ONE, answer[at + 1] / FIXED_ONE, answer[at + 2] / FIXED_ONE
    };
  }
}
