package halflight.render.gl;

import halflight.render.plan.Motion;
import org.teavm.jso.webgl.WebGLBuffer;

/** A model's rig on the GPU. */
public final class GpuRig implements Pool.Resource {
  private final RigScript.Skinner skinner;

  GpuRig(Device device, RigMotion motion) {
    skinner = motion.rig.upload(device.gl, device.shaderFiles.apply(RigScript.SHADER));
  }

  /** For {@link GpuMesh#setPose}. */
  public WebGLBuffer pose(Motion motion, double seconds) {
    return skinner.pose(((RigMotion) motion).player, seconds);
  }

  @Override
  public void free() {
    skinner.free();
  }
}
