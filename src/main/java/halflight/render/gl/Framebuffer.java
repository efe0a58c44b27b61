package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLRenderbuffer;

/** A render target. It owns the renderbuffers that it makes, but no texture. */
public final class Framebuffer {
  public final int width;
  public final int height;

  private final Gl gl;
  private final WebGLFramebuffer handle;
  private final List<WebGLRenderbuffer> renderbuffers = new ArrayList<>();

  /** It has no attachments yet, and is left bound. */
  public Framebuffer(Gl gl, int width, int height) {
    this.gl = gl;
    this.width = width;
    this.height = height;
    handle = gl.createFramebuffer();
    bind();
  }

  public void bind() {
    gl.bindFramebuffer(FRAMEBUFFER, handle);
    gl.viewport(0, 0, width, height);
  }

  /** Binds it and clears all of it: a tile-based GPU does that for free, but not a part. */
  public void clear() {
    bind();
    // Write masks apply to a clear.
    DrawState.OPAQUE.apply(gl);
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
  }

  /** It must be bound, as for the next two. */
  public void attachRenderbuffer(int attachment, int format, int samples) {
    WebGLRenderbuffer buffer = gl.createRenderbuffer();
    renderbuffers.add(buffer);
    gl.bindRenderbuffer(RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(RENDERBUFFER, samples, format, width, height);
    gl.framebufferRenderbuffer(FRAMEBUFFER, attachment, RENDERBUFFER, buffer);
  }

  public void attach(int attachment, GpuTexture texture) {
    gl.framebufferTexture2D(FRAMEBUFFER, attachment, TEXTURE_2D, texture.handle, 0);
  }

  public void attachDepthLayer(GpuTexture array, int level, int layer) {
    gl.framebufferTextureLayer(FRAMEBUFFER, DEPTH_ATTACHMENT, array.handle, level, layer);
  }

  /** Averages its samples into a target of the same size. It is left bound for reading. */
  public void resolveInto(Framebuffer other) {
    gl.bindFramebuffer(READ_FRAMEBUFFER, handle);
    gl.bindFramebuffer(DRAW_FRAMEBUFFER, other.handle);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, COLOR_BUFFER_BIT, NEAREST);
  }

  public void free() {
    gl.deleteFramebuffer(handle);
    for (WebGLRenderbuffer buffer : renderbuffers) {
      gl.deleteRenderbuffer(buffer);
    }
  }
}
