package halflight.viewer.worker;

import halflight.io.file.NamedBytes;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * What the worker keeps of a model to bake, since the model itself goes to the page. The browser
 * keeps a hold on the memory of a file that it has read whole, so the copy is put there if it fits.
 */
final class BakeCopy {
  /** From here a file is worth an extra copy, into memory that can be freed. */
  static final int FREED_BYTES = 1 << 26;

  private BakeCopy() {}

  /** It frees or overwrites the files that the model was read from. */
  static Model of(Model model, List<NamedBytes> files) {
    // A map that came as a side file has that file's own bytes.
    Set<Object> maps = new HashSet<>();
    boolean isCut = false;
    for (Part part : model.parts()) {
      part.material().maps().values().forEach(map -> maps.add(map.file()));
      isCut |= part.material().alphaCutoff() > 0;
    }
    Mesh mesh = model.mesh();
    int floats = mesh.positions().length;
    int ints = mesh.indices().length;
    ArrayBuffer memory = null;
    for (NamedBytes file : files) {
      if (!maps.contains(file.bytes())) {
        int size = file.bytes().length;
        ArrayBuffer spent = Int8Array.fromJavaArray(file.bytes()).getBuffer();
        if (memory == null && size >= 4 * (floats + ints) && size < FREED_BYTES) {
          memory = spent;
        } else {
          free(spent);
        }
      }
    }
    memory = memory != null ? memory : new ArrayBuffer(4 * (floats + ints));
    float[] positions = new Float32Array(memory, 0, floats).toJavaArray();
    int[] indices = new Int32Array(memory, 4 * floats, ints).toJavaArray();
    System.arraycopy(mesh.positions(), 0, positions, 0, floats);
    System.arraycopy(mesh.indices(), 0, indices, 0, ints);
    return model
        .withRig(model.rig().clone())
        .withMesh(Mesh.forRays(positions, isCut ? mesh.uvs().clone() : new float[0], indices));
  }

  /** Frees it now, since the garbage collector might keep it while the bake takes its memory. */
  @JSBody(
      params = "buffer",
      script = "if (buffer.byteLength && buffer.transfer) buffer.transfer(0);")
  private static native void free(ArrayBuffer buffer);
}
