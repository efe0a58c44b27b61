package halflight.render.gl;

import halflight.look.Camera;
import halflight.look.Light;
import halflight.look.Look;
import halflight.platform.Gl;
import halflight.render.plan.FrameParams;
import halflight.render.plan.ScenePlan;
import java.util.List;
import org.joml.Vector3f;

/** Writes the {@code Frame} block of {@code host/frame.glsl}. */
public final class FrameUniforms {
  /** Jimenez's step from frame to frame, in pixels, which spreads each pixel's noise evenly. */
  private static final double NOISE_STEP = 5.588238;

  private final UniformBuffer block;
  private final Vector3f scratch = new Vector3f();

  public FrameUniforms(Gl gl) {
    block = new UniformBuffer(gl, UniformBuffer.FRAME);
    // A cut-out's maps are drawn before the first frame.
    block.upload();
  }

  public void write(ScenePlan plan, FrameParams params) {
    Camera camera = params.camera;
    List<Light> lights = plan.lights;
    block.put(params.eye(), 1);
    block.put(params.seconds);
    block.put(camera.right, params.halfWidth());
    block.put(2 * params.halfWidth() / params.width);
    block.put(camera.up, params.halfHeight());
    block.put(plan.floorHeight);
    block.put(camera.back, 1);
    block.put(params.jitter != null);
    writeSun(lights, params.seconds);
    block.put(params.draft);
    block.put(plan.modelCenter, 1);
    block.put(plan.outOfPose);
    for (int axis = 0; axis < 2; axis++) {
      double noiseOrigin =
          params.tile[axis] + NOISE_STEP * (params.jitter == null ? 0 : params.jitter.index() % 64);
      block.put(params.tileMiddle(axis), params.tileReach(axis), noiseOrigin);
    }
    for (int i = 0; i < Look.MAX_LIGHTS; i++) {
      block.put(i < lights.size() ? lights.get(i).positionAt(params.seconds, scratch) : scratch, 1);
    }
    for (int i = 0; i < lights.size(); i++) {
      Light light = lights.get(i);
      block.put(light.directionAt(params.seconds, scratch), 1);
      block.put(light.radius);
      block.put(light.color);
      block.put(light.range);
      block.put(light.coneOuter);
      block.put(light.coneInner);
    }
    block.upload();
  }

  private void writeSun(List<Light> lights, double seconds) {
    for (int i = 0; i < lights.size(); i++) {
      Light light = lights.get(i);
      if (!light.isLocal) {
        block.put(light.directionAt(seconds, scratch), 1);
        block.put(light.radius);
        block.put(light.color);
        return;
      }
    }
    block.put(0, 1, 0);
    block.put(0, 0, 0);
  }
}
