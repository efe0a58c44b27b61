package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Deadline;
import halflight.platform.Gl;
import halflight.render.plan.ProgramKey;
import halflight.render.plan.TextureUnits;
import halflight.shading.ShaderText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** A program that compiles in the background. Nothing waits for it until it is first used. */
public final class Program implements Pool.Resource {
  private static final int COMPLETION_STATUS = 0x91B1;
  private static final float[] COLUMNS = new float[16];

  private record Stage(WebGLShader shader, ShaderText text) {}

  private final Gl gl;
  private final WebGLProgram program;
  private final Stage vertex;
  private final Stage fragment;

  /** By texture unit. */
  private final List<String> samplers;

  /** Null for a uniform that the compiler has left out. */
  private final Map<String, @Nullable WebGLUniformLocation> locations = new LinkedHashMap<>();

  private boolean isSetUp;

  Program(Device device, ProgramKey key) {
    gl = device.gl;
    program = gl.createProgram();
    vertex = attach(VERTEX_SHADER, key.vertexText(device.shaderFiles));
    fragment = attach(FRAGMENT_SHADER, key.fragmentText(device.shaderFiles));
    gl.linkProgram(program);
    device.compileFence.insert();
    samplers = TextureUnits.assign(vertex.text.text(), fragment.text.text());
  }

  /** Makes it current, and gives each sampler the texture of its name, from either map. */
  public void use(Map<String, GpuTexture> own, Map<String, GpuTexture> shared) {
    prepare(Deadline.NONE);
    gl.useProgram(program);
    for (int unit = 0; unit < samplers.size(); unit++) {
      String name = samplers.get(unit);
      GpuTexture texture = own.get(name);
      Objects.requireNonNull(texture == null ? shared.get(name) : texture, name).bind(unit);
    }
  }

  public void set(String uniform, Matrix4f matrix) {
    gl.uniformMatrix4fv(location(uniform), false, matrix.get(COLUMNS));
  }

  public void set(String uniform, int value) {
    gl.uniform1i(location(uniform), value);
  }

  void set(String uniform, double value) {
    gl.uniform1f(location(uniform), (float) value);
  }

  public void set(String uniform, boolean value) {
    set(uniform, value ? 1 : 0);
  }

  /** Runs a program of {@code screen.vert} over the viewport. */
  public void fillScreen() {
    gl.bindVertexArray(null);
    gl.drawArrays(TRIANGLES, 0, 3);
  }

  @Override
  public void free() {
    gl.deleteProgram(program);
    gl.deleteShader(vertex.shader);
    gl.deleteShader(fragment.shader);
  }

  /** Sets it up if that can be done in time, and says whether it is set up. */
  boolean prepare(Deadline deadline) {
    if (!isSetUp && (deadline == Deadline.NONE || (!deadline.hasPassed() && isCompiled()))) {
      setUp();
    }
    return isSetUp;
  }

  /** Without the extension there is no way to ask, and {@link CompileFence} stands in. */
  private boolean isCompiled() {
    return gl.getExtension(Device.PARALLEL_COMPILE) == null
        || gl.getProgramParameterb(program, COMPLETION_STATUS);
  }

  private Stage attach(int type, ShaderText text) {
    WebGLShader shader = gl.createShader(type);
    gl.shaderSource(shader, ShaderText.HEADER + text.text());
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return new Stage(shader, text);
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
    for (UniformBuffer.Binding binding : UniformBuffer.BINDINGS) {
      int index = gl.getUniformBlockIndex(program, binding.name());
      // INVALID_INDEX arrives as 2³² − 1, which no Java int equals.
      if (index >= 0 && index < UniformBuffer.BINDINGS.size()) {
        gl.uniformBlockBinding(program, index, binding.point());
      }
    }
    for (int unit = 0; unit < samplers.size(); unit++) {
      gl.uniform1i(gl.getUniformLocation(program, samplers.get(unit)), unit);
    }
    isSetUp = true;
  }

  private @Nullable WebGLUniformLocation location(String uniform) {
    if (!locations.containsKey(uniform)) {
      // WebGL would ignore a misspelt name.
      if (!(vertex.text.text() + fragment.text.text()).contains(" " + uniform + ";")) {
        throw new IllegalArgumentException("A shader has no uniform " + uniform);
      }
      locations.put(uniform, gl.getUniformLocation(program, uniform));
    }
    return locations.get(uniform);
  }

  private String log(Stage stage) {
    return stage.text.explain(gl.getShaderInfoLog(stage.shader));
  }
}
