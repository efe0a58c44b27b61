package halflight.io.gltf.document;

import halflight.io.file.Bytes;

/** A run of bytes that is known to lie within its array. */
public record ByteRange(byte[] bytes, int start, int length) {

  public static ByteRange of(byte[] bytes) {
    return new ByteRange(bytes, 0, bytes.length);
  }

  /** The {@code count} bytes at {@code owner}'s offset. */
  ByteRange cut(GltfObject owner, double count) {
    int offset = owner.whole("byteOffset", 0);
    if (offset + count > length) {
      throw owner.refusal("it reaches past the end of its data; the file may be cut short");
    }
    return new ByteRange(bytes, start + offset, (int) count);
  }

  public byte[] copy() {
    return Bytes.copy(bytes, start, length);
  }
}
