package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLRenderbuffer;

/** Colour and depth to draw meshes into. */
final class Attachments {
  private final Gl gl;
  private final int width;
  private final int height;
  private final WebGLFramebuffer framebuffer;
  private final WebGLRenderbuffer color;
  private final WebGLRenderbuffer depth;

  Attachments(Gl gl, int format, int samples, boolean hasStencil, int width, int height) {
    this.gl = gl;
    this.width = width;
    this.height = height;
    framebuffer = gl.createFramebuffer();
    bind();
    color = attach(COLOR_ATTACHMENT0, format, samples);
    depth =
        hasStencil
            ? attach(DEPTH_STENCIL_ATTACHMENT, DEPTH24_STENCIL8, samples)
            : attach(DEPTH_ATTACHMENT, DEPTH_COMPONENT24, samples);
  }

  void bind() {
    gl.bindFramebuffer(FRAMEBUFFER, framebuffer);
    gl.viewport(0, 0, width, height);
  }

  void free() {
    gl.deleteFramebuffer(framebuffer);
    gl.deleteRenderbuffer(color);
    gl.deleteRenderbuffer(depth);
  }

  private WebGLRenderbuffer attach(int attachment, int format, int samples) {
    WebGLRenderbuffer buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(RENDERBUFFER, samples, format, width, height);
    gl.framebufferRenderbuffer(FRAMEBUFFER, attachment, RENDERBUFFER, buffer);
    return buffer;
  }
}
