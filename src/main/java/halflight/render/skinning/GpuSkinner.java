package halflight.render.skinning;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import halflight.render.gl.RigScript;
import halflight.render.plan.TextureUnits;
import halflight.rig.Rig;
import halflight.rig.RigPlayer;
import halflight.rig.RigTables;
import halflight.shading.ShaderText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** Poses a mesh's vertices into a buffer, by transform feedback. */
final class GpuSkinner implements RigScript.Skinner {
  /** WebGL2 has at least 32 units for both stages together, and the passes keep to those below. */
  private static final int LISTS_UNIT = TextureUnits.COUNT;

  private static final int POSE_UNIT = LISTS_UNIT + 1;

  private final Gl gl;
  private final RigTables tables;
  private final int vertexCount;
  private final WebGLProgram program;
  private final WebGLVertexArrayObject inputs;
  private final List<WebGLBuffer> buffers = new ArrayList<>();
  private final WebGLBuffer posed;
  private final TableTexture lists;
  private final TableTexture pose;
  private final float[] poseTexels;
  private boolean isSetUp;
  private @Nullable RigPlayer lastPlayer;
  private double lastSeconds;

  GpuSkinner(Gl gl, String shader, Rig rig, float[] ownNormals) {
    this.gl = gl;
    program = link(shader);
    tables = new RigTables(rig);
    vertexCount = rig.vertices().count();
    inputs = gl.createVertexArray();
    gl.bindVertexArray(inputs);
    List<float[]> vectors =
        List.of(rig.vertices().positions(), rig.vertices().normals(), ownNormals);
    for (int location = 0; location < vectors.size(); location++) {
      input(location, Float32Array.fromJavaArray(vectors.get(location)));
      gl.vertexAttribPointer(location, 3, FLOAT, false, 0, 0);
    }
    input(vectors.size(), Int32Array.fromJavaArray(tables.ranges()));
    gl.vertexAttribIPointer(vectors.size(), 4, INT, 0, 0);
    posed = newBuffer();
    gl.bufferData(ARRAY_BUFFER, RigScript.POSED_BYTES * vertexCount, DYNAMIC_COPY);
    lists = new TableTexture(gl, LISTS_UNIT, tables.listTexels());
    float[] listTexels = lists.newTexels();
    tables.writeLists(listTexels);
    lists.upload(listTexels);
    pose = new TableTexture(gl, POSE_UNIT, tables.poseTexels());
    poseTexels = pose.newTexels();
  }

  @Override
  public WebGLBuffer pose(RigScript.Player playback, double seconds) {
    RigPlayer player = ((ClipPlayback) playback).player;
    double clipSeconds = player.setTime(seconds);
    if (player != lastPlayer || clipSeconds != lastSeconds) {
      lastPlayer = player;
      lastSeconds = clipSeconds;
      tables.writePose(player.pose, poseTexels);
      pose.upload(poseTexels);
      lists.bind();
      run();
    }
    return posed;
  }

  @Override
  public void free() {
    gl.deleteProgram(program);
    gl.deleteVertexArray(inputs);
    buffers.forEach(buffer -> gl.deleteBuffer(buffer));
    lists.free();
    pose.free();
  }

  private void run() {
    gl.useProgram(program);
    if (!isSetUp) {
      setUp();
    }
    gl.bindVertexArray(inputs);
    // WebGL refuses to write to a buffer that is bound anywhere else.
    gl.bindBuffer(ARRAY_BUFFER, null);
    gl.bindBufferBase(TRANSFORM_FEEDBACK_BUFFER, 0, posed);
    // Though nothing is rasterized, the draw fails if the bound framebuffer is incomplete.
    gl.bindFramebuffer(FRAMEBUFFER, null);
    gl.enable(RASTERIZER_DISCARD);
    gl.beginTransformFeedback(POINTS);
    gl.drawArrays(POINTS, 0, vertexCount);
    gl.endTransformFeedback();
    gl.disable(RASTERIZER_DISCARD);
    gl.bindBufferBase(TRANSFORM_FEEDBACK_BUFFER, 0, null);
  }

  /** Left until the first frame, since it waits for the compiler. */
  private void setUp() {
    if (!gl.getProgramParameterb(program, LINK_STATUS) && !gl.isContextLost()) {
      throw new IllegalStateException(
          RigScript.SHADER + " did not compile: " + gl.getProgramInfoLog(program));
    }
    gl.uniform1i(gl.getUniformLocation(program, "uLists"), LISTS_UNIT);
    gl.uniform1i(gl.getUniformLocation(program, "uPose"), POSE_UNIT);
    isSetUp = true;
  }

  private WebGLProgram link(String vertexShader) {
    WebGLProgram linked = gl.createProgram();
    attach(linked, VERTEX_SHADER, vertexShader);
    attach(linked, FRAGMENT_SHADER, "void main() {}");
    gl.transformFeedbackVaryings(linked, new String[] {"vPosition", "vTurn"}, INTERLEAVED_ATTRIBS);
    gl.linkProgram(linked);
    return linked;
  }

  private void attach(WebGLProgram to, int type, String text) {
    WebGLShader shader = gl.createShader(type);
    gl.shaderSource(shader, ShaderText.HEADER + text);
    gl.compileShader(shader);
    gl.attachShader(to, shader);
    // It lasts as long as its program.
    gl.deleteShader(shader);
  }

  private void input(int location, ArrayBufferView values) {
    newBuffer();
    gl.bufferData(ARRAY_BUFFER, values, STATIC_DRAW);
    gl.enableVertexAttribArray(location);
  }

  /** It is left bound. */
  private WebGLBuffer newBuffer() {
    WebGLBuffer buffer = gl.createBuffer();
    buffers.add(buffer);
    gl.bindBuffer(ARRAY_BUFFER, buffer);
    return buffer;
  }
}
