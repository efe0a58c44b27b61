package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Part;
import halflight.platform.Gl;
import halflight.render.plan.MeshBounds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** A mesh's buffers, at the locations that {@code host/mesh.vert} declares. */
public final class GpuMesh implements Pool.Resource {
  private static final int COLOR = 3;
  private static final int SWAY = 4;
  private static final int FIRST_BAKE = 5;
  private static final int MORE_UVS = 8;
  private static final int TANGENT = 9;

  private static final int OWN_POSITION = 10;
  private static final int TURN = 11;

  public final MeshBounds bounds;

  /** It can be drawn once these have run. */
  final List<Runnable> uploadSteps = new ArrayList<>();

  private final Gl gl;
  private final WebGLVertexArrayObject vertexArray;
  private final List<WebGLBuffer> buffers = new ArrayList<>();

  @Nullable WebGLBuffer posed;
  private Bake bake = Bake.NONE;
  private @Nullable WebGLBuffer bakeBuffer;

  GpuMesh(Gl gl, Mesh mesh) {
    this.gl = gl;
    bounds = new MeshBounds(mesh);
    vertexArray = gl.createVertexArray();
    gl.bindVertexArray(vertexArray);
    attribute(0, Float32Array.fromJavaArray(mesh.positions()), 3, FLOAT);
    attribute(1, Float32Array.fromJavaArray(mesh.normals()), 3, FLOAT);
    attribute(2, Float32Array.fromJavaArray(mesh.uvs()), 2, FLOAT);
    attribute(MORE_UVS, Float32Array.fromJavaArray(mesh.moreUvs()), 4, FLOAT);
    attribute(TANGENT, Float32Array.fromJavaArray(mesh.tangents()), 4, FLOAT);
    attribute(COLOR, Int8Array.fromJavaArray(mesh.colors()), 4, UNSIGNED_BYTE);
    attribute(SWAY, Int8Array.fromJavaArray(mesh.sway()), 4, UNSIGNED_BYTE);
    upload(ELEMENT_ARRAY_BUFFER, Int32Array.fromJavaArray(mesh.indices()));
  }

  /** Sets the bake, which may arrive long after the mesh is first drawn, and may be replaced. */
  void setBake(Bake next) {
    if (next.values() == bake.values() || next.values().length == 0) {
      return;
    }
    bake = next;
    WebGLBuffer buffer = upload(ARRAY_BUFFER, Int16Array.fromJavaArray(next.values()));
    uploadSteps.add(
        () -> {
          gl.bindVertexArray(vertexArray);
          gl.bindBuffer(ARRAY_BUFFER, buffer);
          for (int i = 0; i < Bake.STRIDE / 4; i++) {
            gl.vertexAttribPointer(FIRST_BAKE + i, 4, SHORT, true, 2 * Bake.STRIDE, 8 * i);
            gl.enableVertexAttribArray(FIRST_BAKE + i);
          }
          if (bakeBuffer != null) {
            gl.deleteBuffer(bakeBuffer);
          }
          bakeBuffer = buffer;
        });
  }

  /** Another scene may have given the mesh its own bake since this one was uploaded. */
  public void restoreBake(Bake own) {
    setBake(own);
    while (own.values().length > 0 && !uploadSteps.isEmpty()) {
      uploadSteps.remove(0).run();
    }
  }

  /** Takes its vertices from what {@link GpuRig#pose} gave, or with null from its own pose. */
  public void setPose(@Nullable WebGLBuffer buffer) {
    if (buffer == posed) {
      return;
    }
    posed = buffer;
    gl.bindVertexArray(vertexArray);
    gl.bindBuffer(ARRAY_BUFFER, buffers.get(0));
    gl.vertexAttribPointer(buffer == null ? 0 : OWN_POSITION, 3, FLOAT, false, 0, 0);
    if (buffer != null) {
      gl.bindBuffer(ARRAY_BUFFER, buffer);
      gl.vertexAttribPointer(0, 3, FLOAT, false, RigScript.POSED_BYTES, 0);
      gl.vertexAttribPointer(TURN, 4, FLOAT, false, RigScript.POSED_BYTES, 12);
      gl.enableVertexAttribArray(OWN_POSITION);
      gl.enableVertexAttribArray(TURN);
    } else {
      // The posed buffer may be freed, and WebGL draws nothing while an enabled attribute has none.
      gl.disableVertexAttribArray(TURN);
    }
  }

  /** {@code thickness} stands in until there is a bake, as a share of the box's diagonal. */
  public void draw(Part part, float thickness) {
    gl.bindVertexArray(vertexArray);
    // What an attribute reads when the mesh lacks it. These belong to the context, not the mesh.
    gl.vertexAttrib4f(COLOR, 1, 1, 1, 1);
    gl.vertexAttrib4f(FIRST_BAKE, 0, 0, 0, 0);
    gl.vertexAttrib4f(FIRST_BAKE + 1, 0, 0, 0, 0);
    gl.vertexAttrib4f(FIRST_BAKE + 2, 0, thickness, 1, 0);
    gl.drawElements(TRIANGLES, part.indexCount(), UNSIGNED_INT, 4 * part.firstIndex());
  }

  @Override
  public void free() {
    gl.deleteVertexArray(vertexArray);
    for (WebGLBuffer buffer : buffers) {
      gl.deleteBuffer(buffer);
    }
  }

  private void attribute(int location, ArrayBufferView values, int size, int type) {
    if (values.getByteLength() > 0) {
      upload(ARRAY_BUFFER, values);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, type, type != FLOAT, 0, 0);
    }
  }

  /** A Java array is the whole of its buffer. */
  private WebGLBuffer upload(int target, ArrayBufferView values) {
    WebGLBuffer buffer = gl.createBuffer();
    buffers.add(buffer);
    gl.bindBuffer(target, buffer);
    int length = values.getByteLength();
    // In one piece it is quicker, as the browser need not first fill it with zeros.
    if (length <= 4 * Device.STEP_BYTES) {
      uploadSteps.add(
          () -> {
            gl.bindBuffer(COPY_WRITE_BUFFER, buffer);
            gl.bufferData(COPY_WRITE_BUFFER, values, STATIC_DRAW);
          });
      return buffer;
    }
    gl.bufferData(target, length, STATIC_DRAW);
    for (int at = 0; at < length; at += Device.STEP_BYTES) {
      int start = at;
      uploadSteps.add(
          () -> {
            gl.bindBuffer(COPY_WRITE_BUFFER, buffer);
            int count = Math.min(Device.STEP_BYTES, length - start);
            gl.bufferSubData(
                COPY_WRITE_BUFFER, start, new Int8Array(values.getBuffer(), start, count));
          });
    }
    return buffer;
  }
}
