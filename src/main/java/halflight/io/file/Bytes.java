package halflight.io.file;

/** Numbers and text out of bytes. The JDK's buffers and charsets are too large to ship. */
public final class Bytes {
  private Bytes() {}

  /** A little-endian integer of one to four bytes; the shorter ones are unsigned. */
  public static int integer(byte[] bytes, int at, int size) {
    return (bytes[at] & 255)
        | (size > 1 ? (bytes[at + 1] & 255) << 8 : 0)
        | (size > 2 ? (bytes[at + 2] & 255) << 16 : 0)
        | (size > 3 ? bytes[at + 3] << 24 : 0);
  }

  /** Writes the low bytes of an integer, little-endian. */
  public static void put(byte[] bytes, int at, int size, int value) {
    for (int i = 0; i < size; i++) {
      bytes[at + i] = (byte) (value >> (8 * i));
    }
  }

  /** In the browser, {@code Arrays.copyOfRange} goes byte by byte and this does not. */
  public static byte[] copy(byte[] bytes, int from, int length) {
    byte[] copy = new byte[length];
    System.arraycopy(bytes, from, copy, 0, length);
    return copy;
  }

  /** Where a text file's content starts: after any byte-order mark. */
  public static int textStart(byte[] bytes) {
    return bytes.length >= 3 && integer(bytes, 0, 3) == 0xbfbbef ? 3 : 0;
  }

  /** UTF-8 text. A byte that fits no sequence is Latin-1, which older exporters write. */
  public static String text(byte[] bytes, int from, int to) {
    return text(bytes, from, to, "");
  }

  /** The same, with the letters of a code page for the bytes from 128 up. */
  public static String text(byte[] bytes, int from, int to, String codePage) {
    StringBuilder text = new StringBuilder();
    int at = from;
    while (at < to) {
      int lead = bytes[at++] & 255;
      int tail = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc0 ? 1 : 0;
      int code = lead & (0x3f >> tail);
      int end = at;
      while (end < at + tail && end < to && (bytes[end] & 0xc0) == 0x80) {
        code = (code << 6) | (bytes[end++] & 0x3f);
      }
      if (tail > 0 && end == at + tail && code <= Character.MAX_CODE_POINT) {
        text.appendCodePoint(code);
        at = end;
      } else {
        text.append(lead < 128 || codePage.isEmpty() ? (char) lead : codePage.charAt(lead - 128));
      }
    }
    return text.toString();
  }
}
