package halflight.world.paint;

import static org.teavm.jso.webgl.WebGLRenderingContext.FRAGMENT_SHADER;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINK_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_SHADER;

import halflight.platform.Gl;
import halflight.render.gl.UniformBuffer;
import halflight.shading.ShaderText;
import java.util.function.UnaryOperator;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** One of the programs in {@code shaders/world}. It compiles at once: a worker may wait. */
final class PaintProgram {
  private final Gl gl;
  private final WebGLProgram program;

  PaintProgram(Gl gl, UnaryOperator<String> shaders, String name) {
    this.gl = gl;
    program = gl.createProgram();
    ShaderText text = new ShaderText(shaders).include("world/" + name + ".frag");
    attach(VERTEX_SHADER, new ShaderText(shaders).include("world/tile.vert"));
    WebGLShader fragment = attach(FRAGMENT_SHADER, text);
    gl.linkProgram(program);
    if (!gl.getProgramParameterb(program, LINK_STATUS) && !gl.isContextLost()) {
      String log = text.explain(gl.getShaderInfoLog(fragment)) + gl.getProgramInfoLog(program);
      throw new IllegalStateException("A shader did not compile: " + log);
    }
    gl.uniformBlockBinding(program, 0, UniformBuffer.MATERIAL.point());
  }

  void use() {
    gl.useProgram(program);
  }

  /** WebGL ignores what is set at the location of a uniform that the program does not have. */
  WebGLUniformLocation location(String uniform) {
    return gl.getUniformLocation(program, uniform);
  }

  private WebGLShader attach(int type, ShaderText text) {
    WebGLShader shader = gl.createShader(type);
    gl.shaderSource(shader, ShaderText.HEADER + text.text());
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  }
}
