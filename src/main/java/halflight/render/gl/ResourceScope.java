package halflight.render.gl;

import halflight.look.param.RampParam;
import halflight.look.param.Values;
import halflight.mesh.Model;
import halflight.platform.Deadline;
import halflight.platform.JsJson;
import halflight.platform.PageCalls;
import halflight.render.plan.ImageSource;
import halflight.render.plan.Motion;
import halflight.render.plan.ProgramKey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One user's holds on the meshes, textures and programs of a device, which it releases at once. */
public final class ResourceScope {
  final Device device;

  private final List<Pool.Resource> holds = new ArrayList<>();
  private final List<Program> awaited = new ArrayList<>();

  /** What is left to upload of each mesh and texture that is held. */
  private final List<List<Runnable>> uploads = new ArrayList<>();

  private @Nullable Object lastRamp;
  private @Nullable GpuTexture lastRampTexture;

  public ResourceScope(Device device) {
    this.device = device;
  }

  public GpuMesh mesh(Model model) {
    GpuMesh mesh =
        device.data.hold(model.mesh().indices(), () -> new GpuMesh(device.gl, model.mesh()), holds);
    mesh.setBake(model.bake());
    uploads.add(mesh.uploadSteps);
    return mesh;
  }

  public GpuRig rig(Model model, Motion motion) {
    return device.data.hold(model.rig(), () -> new GpuRig(device, (RigMotion) motion), holds);
  }

  public GpuGatherer gatherer(BakedScattering scattering) {
    return device.data.hold(scattering, () -> new GpuGatherer(device, scattering.baked), holds);
  }

  public GpuTexture map(ImageSource image) {
    return texture(image, () -> ((MapImage) image).upload(device));
  }

  @SuppressWarnings("ReferenceEquality") // Parts mostly share one ramp, which is slow to write out.
  public GpuTexture ramp(Values values, RampParam ramp) {
    if (lastRampTexture == null || lastRamp != values.json(ramp)) {
      lastRamp = values.json(ramp);
      String key = PageCalls.stringify(JsJson.toJs(lastRamp), 0);
      lastRampTexture = texture(key, () -> RampTexture.upload(device, values.ramp(ramp)));
    }
    return lastRampTexture;
  }

  /**
   * Starts to compile a program, unless it exists. One that {@code isUsed} is waited for; any other
   * is compiled only so that a slider can turn it on at once.
   */
  public Program program(ProgramKey key, boolean isUsed) {
    Program program = device.programs.hold(key, () -> new Program(device, key), holds);
    if (isUsed) {
      awaited.add(program);
    }
    return program;
  }

  public UniformBuffer uniforms(UniformBuffer.Binding binding) {
    UniformBuffer buffer = new UniformBuffer(device.gl, binding);
    holds.add(buffer);
    return buffer;
  }

  /** Sets up and uploads what there is time for, and says whether that was the last. */
  public boolean prepare(Deadline deadline) {
    if (deadline != Deadline.NONE && !device.compileFence.isClear()) {
      return false;
    }
    // A driver may finish compiling at the first draw, so every program is queried before that. A
    // shader that fails also throws here, and never leaves a frame half drawn.
    for (Program program : awaited) {
      if (!program.prepare(deadline)) {
        return false;
      }
    }
    for (List<Runnable> steps : uploads) {
      while (!steps.isEmpty()) {
        if (deadline.hasPassed()) {
          return false;
        }
        steps.remove(0).run();
      }
    }
    return true;
  }

  /** Frees what no other scope holds. */
  public void release() {
    for (Pool.Resource hold : holds) {
      hold.free();
    }
    holds.clear();
    device.data.sweep();
    device.programs.sweep();
  }

  GpuTexture texture(Object key, Supplier<GpuTexture> upload) {
    GpuTexture texture = device.data.hold(key, upload, holds);
    uploads.add(texture.uploadSteps);
    return texture;
  }
}
