package halflight.render.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.LINEAR;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;

import org.jspecify.annotations.Nullable;

/** A model's scattering on the GPU, and the light that was last gathered with it. */
public final class GpuGatherer implements Pool.Resource {
  public final GpuTexture atlas;

  /** What the atlas was gathered for, if that is known to stay the same. */
  public @Nullable Object gatheredFor;

  private final GatherScript.Gatherer gatherer;

  GpuGatherer(Device device, GatherScript.Baked baked) {
    atlas = new GpuTexture(device, TEXTURE_2D, LINEAR);
    gatherer = baked.upload(device.gl, atlas.handle);
  }

  public void gather(GpuMesh mesh) {
    gatherer.gather(mesh.posed);
  }

  @Override
  public void free() {
    atlas.free();
    gatherer.free();
  }
}
