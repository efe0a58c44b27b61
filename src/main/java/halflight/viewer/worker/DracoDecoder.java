package halflight.viewer.worker;

import halflight.io.format.ReaderPlatform;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Google's Draco decoder. Its objects live in the module's own memory, which damage can exhaust.
 */
final class DracoDecoder implements ReaderPlatform.Draco {
  /** Draco's data types from 8-bit to unsigned 32-bit, then float, by glTF's from 5120 on. */
  private static final int[] TYPES = {1, 2, 3, 4, 5, 6, 9};

  interface Module extends JSObject {
    @JSMethod("_malloc")
    int allocate(int bytes);

    @JSMethod("_free")
    void free(int address);

    void destroy(JSObject object);
  }

  private interface Mesh extends JSObject {
    @JSMethod("num_points")
    int points();

    @JSMethod("num_faces")
    int faces();
  }

  private final Module module;
  private final JSObject decoder;
  private @Nullable Mesh mesh;

  DracoDecoder(Module module) {
    this.module = module;
    decoder = newDecoder(module);
  }

  @Override
  public boolean open(byte[] packed) {
    if (mesh != null) {
      module.destroy(mesh);
    }
    mesh = decode(module, decoder, Int8Array.fromJavaArray(packed));
    return mesh != null;
  }

  @Override
  public int vertexCount() {
    return mesh == null ? 0 : mesh.points();
  }

  @Override
  public int triangleCount() {
    return mesh == null ? 0 : mesh.faces();
  }

  @Override
  public void indices(byte[] out) {
    int address = module.allocate(out.length);
    writeIndices(decoder, mesh, out.length, address);
    take(address, out);
  }

  @Override
  public boolean attribute(int id, int componentType, byte[] out) {
    int address = module.allocate(out.length);
    boolean fits = write(decoder, mesh, id, TYPES[componentType - 5120], out.length, address);
    take(address, out);
    return fits;
  }

  private void take(int address, byte[] out) {
    copy(module, address, Int8Array.fromJavaArray(out));
    module.free(address);
  }

  @JSBody(params = "module", script = "return new module.Decoder();")
  private static native JSObject newDecoder(Module module);

  @JSBody(
      params = {"module", "decoder", "packed"},
      script =
          "try { var mesh = new module.Mesh();"
              + " return decoder.DecodeArrayToMesh(packed, packed.length, mesh).ok() ? mesh : null;"
              + " } catch (damage) { return null; }")
  private static native @Nullable Mesh decode(Module module, JSObject decoder, Int8Array packed);

  @JSBody(
      params = {"decoder", "mesh", "size", "address"},
      script = "decoder.GetTrianglesUInt32Array(mesh, size, address);")
  private static native void writeIndices(
      JSObject decoder, @Nullable Mesh mesh, int size, int address);

  @JSBody(
      params = {"decoder", "mesh", "id", "type", "size", "address"},
      script =
          "var found = decoder.GetAttributeByUniqueId(mesh, id); return found.ptr !== 0"
              + " && decoder.GetAttributeDataArrayForAllPoints(mesh, found, type, size, address);")
  private static native boolean write(
      JSObject decoder, @Nullable Mesh mesh, int id, int type, int size, int address);

  @JSBody(
      params = {"module", "address", "out"},
      script = "out.set(module.HEAP8.subarray(address, address + out.length));")
  private static native void copy(Module module, int address, Int8Array out);
}
