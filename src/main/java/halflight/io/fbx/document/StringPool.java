package halflight.io.fbx.document;

import halflight.io.file.Bytes;

/**
 * The strings in a file. Nearly all are a few names over and over, and to decode each anew took a
 * tenth of the time of an animated file.
 */
final class StringPool {
  private static final int SLOTS = 1024;
  private static final int LONGEST = 64;

  private final byte[] bytes;

  /** By the hash of its bytes, the last string that was decoded, and where that lies. */
  private final String[] strings = new String[SLOTS];

  private final int[] starts = new int[SLOTS];
  private final int[] lengths = new int[SLOTS];

  StringPool(byte[] bytes) {
    this.bytes = bytes;
  }

  String text(int from, int to) {
    int length = to - from;
    if (length == 0 || length > LONGEST) {
      return length == 0 ? "" : Bytes.text(bytes, from, to);
    }
    int hash = 0;
    for (int at = from; at < to; at++) {
      hash = 31 * hash + bytes[at];
    }
    int slot = hash & (SLOTS - 1);
    if (lengths[slot] != length || !isRepeated(bytes, starts[slot], from, length)) {
      strings[slot] = Bytes.text(bytes, from, to);
      starts[slot] = from;
      lengths[slot] = length;
    }
    return strings[slot];
  }

  /** Whether two ranges hold the same bytes. */
  static boolean isRepeated(byte[] bytes, int first, int second, int length) {
    int same = 0;
    while (same < length && bytes[first + same] == bytes[second + same]) {
      same++;
    }
    return same == length;
  }
}
