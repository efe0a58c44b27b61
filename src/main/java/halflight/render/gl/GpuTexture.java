package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.webgl.WebGLTexture;

/** A texture. */
public final class GpuTexture implements Pool.Resource {
  /** It is whole once these have run. */
  final List<Runnable> uploadSteps = new ArrayList<>();

  final WebGLTexture handle;

  private final Device device;
  private final int target;

  /** A clamped texture with no storage yet. It is left bound, for the caller to give it some. */
  public GpuTexture(Device device, int target, int minFilter) {
    this.device = device;
    this.target = target;
    Gl gl = device.gl;
    handle = gl.createTexture();
    bindForEditing();
    gl.texParameteri(target, TEXTURE_MIN_FILTER, minFilter);
    gl.texParameteri(
        target,
        TEXTURE_MAG_FILTER,
        minFilter == NEAREST || minFilter == NEAREST_MIPMAP_NEAREST ? NEAREST : LINEAR);
    gl.texParameteri(target, TEXTURE_WRAP_S, CLAMP_TO_EDGE);
    gl.texParameteri(target, TEXTURE_WRAP_T, CLAMP_TO_EDGE);
  }

  @Override
  public void free() {
    device.gl.deleteTexture(handle);
  }

  void generateMipmaps() {
    bindForEditing();
    device.gl.generateMipmap(target);
  }

  void bind(int unit) {
    if (device.boundTextures[unit] != this) {
      device.boundTextures[unit] = this;
      device.gl.activeTexture(TEXTURE0 + unit);
      device.gl.bindTexture(target, handle);
    }
  }

  /** Makes it the texture that GL's calls act on. */
  void bindForEditing() {
    bind(0);
    device.gl.activeTexture(TEXTURE0);
  }
}
