package halflight.mesh.read;

import halflight.io.file.Bytes;

/** A run of bytes that is known to lie within its array. */
record Slice(byte[] bytes, int start, int length) {

  static Slice of(byte[] bytes) {
    return new Slice(bytes, 0, bytes.length);
  }

  /** The {@code count} bytes at {@code owner}'s offset. */
  Slice cut(Entry owner, double count) {
    int offset = owner.whole("byteOffset", 0);
    if (offset + count > length) {
      throw owner.refusal("it reaches past the end of its data; the file may be cut short");
    }
    return new Slice(bytes, start + offset, (int) count);
  }

  byte[] copy() {
    return Bytes.copy(bytes, start, length);
  }
}
