package halflight.render.gather;

import static org.teavm.jso.webgl.WebGL2RenderingContext.COLOR_ATTACHMENT1;
import static org.teavm.jso.webgl.WebGL2RenderingContext.PIXEL_UNPACK_BUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.R32F;
import static org.teavm.jso.webgl.WebGL2RenderingContext.RED;
import static org.teavm.jso.webgl.WebGL2RenderingContext.RGB10_A2;
import static org.teavm.jso.webgl.WebGL2RenderingContext.RGBA32F;
import static org.teavm.jso.webgl.WebGL2RenderingContext.RGBA32UI;
import static org.teavm.jso.webgl.WebGL2RenderingContext.UNSIGNED_INT_2_10_10_10_REV;
import static org.teavm.jso.webgl.WebGLRenderingContext.ALWAYS;
import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.BUFFER_SIZE;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_ATTACHMENT0;
import static org.teavm.jso.webgl.WebGLRenderingContext.CURRENT_PROGRAM;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_ATTACHMENT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_COMPONENT16;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.MAX_TEXTURE_SIZE;
import static org.teavm.jso.webgl.WebGLRenderingContext.NEAREST;
import static org.teavm.jso.webgl.WebGLRenderingContext.NONE;
import static org.teavm.jso.webgl.WebGLRenderingContext.RENDERBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MAG_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;

import halflight.bake.scatter.Lattice;
import halflight.bake.scatter.TransportTable;
import halflight.platform.Gl;
import halflight.render.gl.DrawState;
import halflight.render.gl.GatherScript;
import halflight.render.plan.TextureUnits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Uint32Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLRenderbuffer;
import org.teavm.jso.webgl.WebGLTexture;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Runs the stages of {@code host/gather.frag}, each into a texture that the next reads. */
final class GpuTransport implements GatherScript.Gatherer {
  /** By unit. The passes keep to the units below these, and the rig has the two between. */
  private static final List<String> SAMPLERS = List.of("uTable", "uPosed", "uLit", "uBefore");

  private static final int TABLE = TextureUnits.COUNT + 2;
  private static final int POSED = TABLE + 1;
  private static final int LIT = TABLE + 2;
  private static final int BEFORE = TABLE + 3;
  private static final int LAST = TransportTable.STAGES - 1;

  /** Of each stage's results but the last's, as in the shader. */
  private static final int WIDTH = 256;

  private static final DrawState MARKING = new DrawState(ALWAYS, true, true, false);

  private final Gl gl;
  private final TransportTable transport;
  private final WebGLTexture table;
  private final List<WebGLTexture> results = new ArrayList<>();
  private final List<WebGLFramebuffer> targets = new ArrayList<>();

  /**
   * Most of the atlas is empty. Its first drawing marks the rest here, and later ones skip the
   * empty.
   */
  private final WebGLRenderbuffer filled;

  private boolean isMarked;
  private @Nullable WebGLTexture posedVertices;
  private int posedNumbers;
  private int posedWidth;
  private @Nullable WebGLProgram program;
  private @Nullable WebGLUniformLocation stageUniform;
  private @Nullable WebGLUniformLocation rowsUniform;
  private @Nullable WebGLUniformLocation posedUniform;

  GpuTransport(Gl gl, TransportTable transport, WebGLTexture atlas) {
    this.gl = gl;
    this.transport = transport;
    int height = transport.table().length / 4 / TransportTable.WIDTH;
    table = newTexture(TABLE, RGBA32F, TransportTable.WIDTH, height);
    gl.texSubImage2D(
        TEXTURE_2D,
        0,
        0,
        0,
        TransportTable.WIDTH,
        height,
        RGBA,
        FLOAT,
        Float32Array.fromJavaArray(transport.table()));
    for (int stage = 0; stage < LAST; stage++) {
      // Integers hold the floats' bits, since no target of floats is guaranteed.
      results.add(newTexture(BEFORE, RGBA32UI, WIDTH, heightOf(stage)));
      addTarget(results.get(stage), COLOR_ATTACHMENT0, NONE);
    }
    Lattice lattice = transport.lattice();
    int[] counts = lattice.counts();
    bind(BEFORE, atlas);
    gl.texStorage2D(TEXTURE_2D, 1, RGB10_A2, lattice.atlasWidth(), lattice.atlasHeight());
    // The header of host/gathered.glsl. No stage writes the lattice's margin.
    Uint32Array header = new Uint32Array(2);
    header.set(0, counts[0] | (counts[1] << 10) | (counts[2] << 20));
    header.set(1, lattice.resolution() | (lattice.atlasColumns() << 10));
    gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, 2, 1, RGBA, UNSIGNED_INT_2_10_10_10_REV, header);
    addTarget(atlas, NONE, COLOR_ATTACHMENT1);
    filled = gl.createRenderbuffer();
    gl.bindRenderbuffer(RENDERBUFFER, filled);
    gl.renderbufferStorage(
        RENDERBUFFER, DEPTH_COMPONENT16, lattice.atlasWidth(), lattice.atlasHeight());
    gl.framebufferRenderbuffer(FRAMEBUFFER, DEPTH_ATTACHMENT, RENDERBUFFER, filled);
    DrawState.OPAQUE.apply(gl);
    gl.clearDepth(0);
    gl.clear(DEPTH_BUFFER_BIT);
    gl.clearDepth(1);
  }

  @Override
  public void gather(@Nullable WebGLBuffer posed) {
    findUniforms();
    gl.uniform1i(posedUniform, posed == null ? 0 : 1);
    bind(POSED, posed == null ? table : copyOf(posed));
    bind(TABLE, table);
    (isMarked ? DrawState.AT_OWN_DEPTH : MARKING).apply(gl);
    isMarked = true;
    gl.bindVertexArray(null);
    for (int stage = 0; stage <= LAST; stage++) {
      // The first stage reads no results, but may not have its own target bound.
      bind(LIT, results.get(stage == 0 ? 1 : 0));
      bind(BEFORE, results.get(stage == 0 ? 1 : stage - 1));
      gl.bindFramebuffer(FRAMEBUFFER, targets.get(stage));
      int width = stage == LAST ? transport.lattice().atlasWidth() : WIDTH;
      gl.viewport(0, 0, width, heightOf(stage));
      gl.uniform4i(
          rowsUniform,
          transport.rowCount(stage),
          transport.listOf(stage),
          width,
          transport.rowCount(0));
      gl.uniform1i(stageUniform, stage);
      gl.drawArrays(TRIANGLES, 0, 3);
    }
  }

  @Override
  public void free() {
    gl.deleteRenderbuffer(filled);
    gl.deleteTexture(table);
    gl.deleteTexture(posedVertices);
    results.forEach(texture -> gl.deleteTexture(texture));
    targets.forEach(target -> gl.deleteFramebuffer(target));
  }

  private int heightOf(int stage) {
    return stage == LAST
        ? transport.lattice().atlasHeight()
        : transport.rowCount(stage) / WIDTH + 1;
  }

  /** Other lights bring another program. */
  private void findUniforms() {
    WebGLProgram current = (WebGLProgram) gl.getParameter(CURRENT_PROGRAM);
    if (current != program && current != null) {
      program = current;
      stageUniform = gl.getUniformLocation(current, "uStage");
      rowsUniform = gl.getUniformLocation(current, "uRows");
      posedUniform = gl.getUniformLocation(current, "uIsPosed");
      for (int i = 0; i < SAMPLERS.size(); i++) {
        gl.uniform1i(gl.getUniformLocation(current, SAMPLERS.get(i)), TABLE + i);
      }
    }
  }

  /** A shader can look up any vertex only in a texture. The copy stays on the GPU. */
  private WebGLTexture copyOf(WebGLBuffer posed) {
    if (posedVertices == null) {
      gl.bindBuffer(ARRAY_BUFFER, posed);
      posedNumbers = bufferSize(gl, ARRAY_BUFFER, BUFFER_SIZE) / Float.BYTES;
      posedWidth = gl.getParameteri(MAX_TEXTURE_SIZE);
      posedVertices = newTexture(POSED, R32F, posedWidth, posedNumbers / posedWidth + 1);
    }
    bind(POSED, posedVertices);
    gl.bindBuffer(PIXEL_UNPACK_BUFFER, posed);
    int rows = posedNumbers / posedWidth;
    unpack(gl, TEXTURE_2D, 0, posedWidth, rows, RED, FLOAT, 0);
    unpack(
        gl,
        TEXTURE_2D,
        rows,
        posedNumbers % posedWidth,
        1,
        RED,
        FLOAT,
        Float.BYTES * rows * posedWidth);
    gl.bindBuffer(PIXEL_UNPACK_BUFFER, null);
    return posedVertices;
  }

  private WebGLTexture newTexture(int unit, int format, int width, int height) {
    WebGLTexture texture = gl.createTexture();
    bind(unit, texture);
    gl.texStorage2D(TEXTURE_2D, 1, format, width, height);
    gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST);
    gl.texParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST);
    return texture;
  }

  /** The shader has two outputs, and a target takes one. */
  private void addTarget(WebGLTexture texture, int first, int second) {
    WebGLFramebuffer target = gl.createFramebuffer();
    targets.add(target);
    gl.bindFramebuffer(FRAMEBUFFER, target);
    gl.framebufferTexture2D(FRAMEBUFFER, Math.max(first, second), TEXTURE_2D, texture, 0);
    gl.drawBuffers(new int[] {first, second});
  }

  private void bind(int unit, WebGLTexture texture) {
    gl.activeTexture(TEXTURE0 + unit);
    gl.bindTexture(TEXTURE_2D, texture);
  }

  @JSBody(
      params = {"gl", "target", "name"},
      script = "return gl.getBufferParameter(target, name);")
  private static native int bufferSize(Gl gl, int target, int name);

  @JSBody(
      params = {"gl", "target", "y", "width", "height", "format", "type", "offset"},
      script = "gl.texSubImage2D(target, 0, 0, y, width, height, format, type, offset);")
  private static native void unpack(
      Gl gl, int target, int y, int width, int height, int format, int type, int offset);
}
