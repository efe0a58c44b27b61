package halflight.render;

import halflight.look.Camera;
import halflight.look.Light;
import halflight.platform.Gl;
import org.joml.Vector3f;

/** Writes the {@code Frame} block of {@code frame.glsl}. */
final class FrameBlock {
  private final UniformBlock block;
  private final Vector3f scratch = new Vector3f();

  FrameBlock(Gl gl) {
    block = new UniformBlock(gl, UniformBlock.FRAME);
  }

  void write(GpuScene stage, FrameParams shot) {
    Camera camera = shot.camera;
    block.put(camera.eye, 1);
    block.put(shot.seconds);
    block.put(camera.right, shot.halfWidth());
    block.put(2 * shot.halfWidth() / shot.width);
    block.put(camera.up, shot.halfHeight());
    block.put(stage.floorHeight);
    block.put(camera.back, 1);
    writeSun(stage, shot.seconds);
    for (int axis = 0; axis < 2; axis++) {
      block.put(shot.tileMiddle(axis), shot.tileReach(axis), shot.tile[axis]);
    }
    for (int i = 0; i < stage.lighting.lights.size(); i++) {
      Light light = stage.lighting.lights.get(i);
      block.put(light.directionAt(shot.seconds, scratch), 1);
      block.put(light.radius);
      block.put(light.positionAt(shot.seconds, scratch), 1);
      block.put(light.range);
      block.put(light.color);
      block.put(light.coneOuter);
      block.put(light.coneInner);
    }
    block.upload();
  }

  private void writeSun(GpuScene stage, double seconds) {
    for (int i = 0; i < stage.lighting.lights.size(); i++) {
      Light light = stage.lighting.lights.get(i);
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
