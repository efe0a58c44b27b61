package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Deadline;
import halflight.platform.Gl;
import halflight.shading.ShaderText;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** A program that compiles in the background. Nothing waits for it until it is first used. */
final class Program implements Pool.Resource {
  static final String PARALLEL = "KHR_parallel_shader_compile";

  private static final int COMPLETION_STATUS = 0x91B1;
  private static final float[] COLUMNS = new float[16];

  private record Shader(WebGLShader shader, ShaderText text) {}

  private final Gl gl;
  private final WebGLProgram program;
  private final Shader vertex;
  private final Shader fragment;
  private boolean isSetUp;
  private @Nullable WebGLUniformLocation model;
  private @Nullable WebGLUniformLocation viewProjection;
  private @Nullable WebGLUniformLocation number;

  Program(Gl gl, String constants, ShaderText vertexText, ShaderText fragmentText) {
    this.gl = gl;
    program = gl.createProgram();
    vertex = attach(VERTEX_SHADER, constants, vertexText);
    fragment = attach(FRAGMENT_SHADER, constants, fragmentText);
    gl.linkProgram(program);
  }

  /** Sets it up if that can be done in time, and says whether it is set up. */
  boolean prepare(Deadline deadline) {
    if (!isSetUp && (deadline == Deadline.NONE || (!deadline.hasPassed() && isCompiled()))) {
      setUp();
    }
    return isSetUp;
  }

  void use() {
    prepare(Deadline.NONE);
    gl.useProgram(program);
  }

  void setModel(Matrix4f matrix) {
    gl.uniformMatrix4fv(model, false, matrix.get(COLUMNS));
  }

  void setViewProjection(Matrix4f matrix) {
    gl.uniformMatrix4fv(viewProjection, false, matrix.get(COLUMNS));
  }

  /** Sets {@code uNumber}, which tells apart the draws of one pass. */
  void setNumber(int value) {
    gl.uniform1i(number, value);
  }

  /** Runs a program of {@code screen.vert} over the viewport. */
  void fillScreen() {
    gl.bindVertexArray(null);
    gl.drawArrays(TRIANGLES, 0, 3);
  }

  @Override
  public void free() {
    gl.deleteProgram(program);
    gl.deleteShader(vertex.shader);
    gl.deleteShader(fragment.shader);
  }

  /** Without the extension there is no way to ask, and {@link Backlog} stands in. */
  private boolean isCompiled() {
    return gl.getExtension(PARALLEL) == null || gl.getProgramParameterb(program, COMPLETION_STATUS);
  }

  private Shader attach(int type, String constants, ShaderText text) {
    WebGLShader shader = gl.createShader(type);
    gl.shaderSource(shader, ShaderText.HEADER + constants + text.text());
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return new Shader(shader, text);
  }

  private void setUp() {
    if (!gl.getProgramParameterb(program, LINK_STATUS) && !gl.isContextLost()) {
      throw new IllegalStateException(
          "A shader did not compile: "
              + log(vertex)
              + log(fragment)
              + gl.getProgramInfoLog(program));
    }
    gl.useProgram(program);
    for (UniformBlock.Binding binding : UniformBlock.BINDINGS) {
      int index = gl.getUniformBlockIndex(program, binding.name());
      // INVALID_INDEX arrives as 2³² − 1, which no Java int equals.
      if (index >= 0 && index < UniformBlock.BINDINGS.size()) {
        gl.uniformBlockBinding(program, index, binding.point());
      }
    }
    for (int unit = 0; unit < Textures.SAMPLERS.size(); unit++) {
      gl.uniform1i(gl.getUniformLocation(program, Textures.SAMPLERS.get(unit)), unit % 16);
    }
    model = gl.getUniformLocation(program, "uModel");
    viewProjection = gl.getUniformLocation(program, "uViewProjection");
    number = gl.getUniformLocation(program, "uNumber");
    isSetUp = true;
  }

  private String log(Shader stage) {
    return stage.text.explain(gl.getShaderInfoLog(stage.shader));
  }
}
