package halflight.viewer.worker;

import halflight.io.file.TypedViews;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** Typed arrays over the same memory as some bytes. */
interface BrowserViews extends TypedViews {
  @Override
  default float[] asFloats(byte[] bytes) {
    return new Float32Array(Int8Array.fromJavaArray(bytes).getBuffer(), 0, bytes.length / 4)
        .toJavaArray();
  }

  @Override
  default int[] asInts(byte[] bytes) {
    return new Int32Array(Int8Array.fromJavaArray(bytes).getBuffer(), 0, bytes.length / 4)
        .toJavaArray();
  }
}
