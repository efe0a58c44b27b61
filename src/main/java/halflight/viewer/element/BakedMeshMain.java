package halflight.viewer.element;

import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.viewer.worker.ModelData;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Uint32Array;

/** The entry point of {@code baked-mesh.js}, which serves the element's {@code bakedMesh}. */
public final class BakedMeshMain {
  private BakedMeshMain() {}

  /** Takes {@link ModelData}. It makes copies, so that the caller cannot change what is drawn. */
  @JSExport
  public static JSObject work(JSArray<JSObject> data) {
    Model model = ModelData.read(data);
    Mesh mesh = model.mesh();
    JSMapLike<JSObject> reply = JSObjects.create();
    reply.set("positions", new Float32Array(Float32Array.fromJavaArray(mesh.positions())));
    reply.set("normals", new Float32Array(Float32Array.fromJavaArray(mesh.normals())));
    reply.set("uvs", new Float32Array(Float32Array.fromJavaArray(mesh.uvs())));
    reply.set("indices", new Uint32Array(Int32Array.fromJavaArray(mesh.indices())));
    // Stored as a share of the diagonal, which is two units long.
    reply.set("thickness", baked(model.bake(), Bake.THICKNESS, 1, 2));
    reply.set("occlusion", baked(model.bake(), Bake.OCCLUSION, 1, 1));
    reply.set("bounce", baked(model.bake(), 0, Bake.THICKNESS, 1));
    JSArray<JSObject> parts = new JSArray<>();
    for (Part part : model.parts()) {
      JSMapLike<JSObject> range = JSObjects.create();
      range.set("name", JSString.valueOf(part.name()));
      range.set("firstIndex", JSNumber.valueOf(part.firstIndex()));
      range.set("indexCount", JSNumber.valueOf(part.indexCount()));
      parts.push(range);
    }
    reply.set("parts", parts);
    return reply;
  }

  private static JSObject baked(Bake bake, int first, int count, float scale) {
    float[] values = new float[bake.values().length / Bake.STRIDE * count];
    for (int i = 0; i < values.length; i++) {
      values[i] = bake.values()[i / count * Bake.STRIDE + first + i % count] * scale / Bake.ONE;
    }
    return Float32Array.fromJavaArray(values);
  }
}
