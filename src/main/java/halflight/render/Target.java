package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLTexture;

/** An sRGB texture that can be drawn to: filtering and blending on it are in linear light. */
final class Target {
  final WebGLTexture texture;
  final WebGLFramebuffer framebuffer;

  private final Gl gl;
  private final int width;
  private final int height;

  Target(Gl gl, int width, int height) {
    this.gl = gl;
    this.width = width;
    this.height = height;
    texture = Textures.create(gl, TEXTURE_2D, LINEAR);
    gl.texStorage2D(TEXTURE_2D, 1, SRGB8_ALPHA8, width, height);
    framebuffer = gl.createFramebuffer();
    bind();
    gl.framebufferTexture2D(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
  }

  void bind() {
    gl.bindFramebuffer(FRAMEBUFFER, framebuffer);
    gl.viewport(0, 0, width, height);
  }

  void free() {
    gl.deleteFramebuffer(framebuffer);
    gl.deleteTexture(texture);
  }
}
