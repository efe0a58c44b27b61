package halflight.render.gl;

import halflight.platform.Download;
import halflight.platform.Gl;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLTexture;

/** What {@code gather.js} exports. It is fetched for a model that light scatters through. */
public interface GatherScript extends JSObject {
  /**
   * Has a worker bake a {@code ModelData} with the settings of {@code PartMedia}, until aborted.
   */
  JSPromise<Baked> work(JSObject model, JSObject media, Download abort, Download.Progress progress);

  /** A finished bake. */
  interface Baked extends JSObject {
    /** It gives {@code atlas} its storage. */
    Gatherer upload(Gl gl, WebGLTexture atlas);
  }

  /** A bake on the GPU. */
  interface Gatherer extends JSObject {
    /** Runs {@code host/gather.frag}, which is in use, to fill the atlas. */
    void gather(@Nullable WebGLBuffer posed);

    void free();
  }
}
