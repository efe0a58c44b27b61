package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLSampler;
import org.teavm.jso.webgl.WebGLTexture;

/** A texture, and the way that it is sampled. */
public final class GpuTexture implements Pool.Resource {
  /** It is whole once these have run. */
  final List<Runnable> uploadSteps = new ArrayList<>();

  final WebGLTexture handle;

  private final Device device;
  private final int target;
  private final @Nullable WebGLSampler sampler;

  /** A clamped texture with no storage yet. It is left bound, for the caller to give it some. */
  public GpuTexture(Device device, int target, int minFilter) {
    this(device, target, device.gl.createTexture(), null);
    bindForEditing();
    Gl gl = device.gl;
    gl.texParameteri(target, TEXTURE_MIN_FILTER, minFilter);
    gl.texParameteri(target, TEXTURE_MAG_FILTER, minFilter == NEAREST ? NEAREST : LINEAR);
    gl.texParameteri(target, TEXTURE_WRAP_S, CLAMP_TO_EDGE);
    gl.texParameteri(target, TEXTURE_WRAP_T, CLAMP_TO_EDGE);
  }

  private GpuTexture(
      Device device, int target, WebGLTexture handle, @Nullable WebGLSampler sampler) {
    this.device = device;
    this.target = target;
    this.handle = handle;
    this.sampler = sampler;
  }

  /** The same depths, read as filtered comparisons. Freeing it frees this one too. */
  public GpuTexture compared() {
    Gl gl = device.gl;
    WebGLSampler tests = gl.createSampler();
    gl.samplerParameteri(tests, TEXTURE_COMPARE_MODE, COMPARE_REF_TO_TEXTURE);
    gl.samplerParameteri(tests, TEXTURE_MIN_FILTER, LINEAR);
    gl.samplerParameteri(tests, TEXTURE_WRAP_S, CLAMP_TO_EDGE);
    gl.samplerParameteri(tests, TEXTURE_WRAP_T, CLAMP_TO_EDGE);
    return new GpuTexture(device, target, handle, tests);
  }

  @Override
  public void free() {
    device.gl.deleteTexture(handle);
    device.gl.deleteSampler(sampler);
  }

  void bind(int unit) {
    if (device.boundTextures[unit] != this) {
      device.boundTextures[unit] = this;
      device.gl.activeTexture(TEXTURE0 + unit);
      device.gl.bindTexture(target, handle);
      device.gl.bindSampler(unit, sampler);
    }
  }

  /** Makes it the texture that GL's calls act on. */
  void bindForEditing() {
    bind(0);
    device.gl.activeTexture(TEXTURE0);
  }
}
