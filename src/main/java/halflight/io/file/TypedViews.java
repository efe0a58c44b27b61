package halflight.io.file;

/** Bytes as little-endian values of four bytes each, to be read only. A browser makes no copy. */
public interface TypedViews {
  float[] asFloats(byte[] bytes);

  int[] asInts(byte[] bytes);
}
