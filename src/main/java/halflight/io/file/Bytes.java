package halflight.io.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Numbers and text out of bytes. Reading accessors through TeaVM's {@code ByteBuffer} would add 1.2
 * KB gzipped to the viewer's script.
 */
public final class Bytes {
  private Bytes() {}

  /** A little-endian integer of one to four bytes; the shorter ones are unsigned. */
  public static int integer(byte[] bytes, int at, int size) {
    return (bytes[at] & 255)
        | (size > 1 ? (bytes[at + 1] & 255) << 8 : 0)
        | (size > 2 ? (bytes[at + 2] & 255) << 16 : 0)
        | (size > 3 ? bytes[at + 3] << 24 : 0);
  }

  /** The same, in either byte order. */
  public static int integer(byte[] bytes, int at, int size, boolean isBigEndian) {
    int value = integer(bytes, at, size);
    return isBigEndian ? Integer.reverseBytes(value) >>> (32 - 8 * size) : value;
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

  /** Whether these letters, each of one byte, come at an offset. */
  public static boolean matches(byte[] bytes, int at, String latin1) {
    boolean matches = at + latin1.length() <= bytes.length;
    for (int i = 0; matches && i < latin1.length(); i++) {
      matches = (bytes[at + i] & 255) == latin1.charAt(i);
    }
    return matches;
  }

  /** The first byte of a text file that is not white space; −1 if there is none. */
  public static int firstLetter(byte[] bytes) {
    int at = textStart(bytes);
    while (at < bytes.length && (bytes[at] & 255) <= ' ') {
      at++;
    }
    return at < bytes.length ? bytes[at] & 255 : -1;
  }

  /** UTF-8 text; or, if it is not that, Latin-1, which older exporters write. */
  public static String text(byte[] bytes, int from, int to) {
    String text = new String(bytes, from, to - from, UTF_8);
    return text.indexOf('\ufffd') < 0 ? text : new String(bytes, from, to - from, ISO_8859_1);
  }
}
