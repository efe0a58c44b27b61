package halflight.mesh.read;

import halflight.io.file.Bytes;
import halflight.json.BadInputException;

/** The two encodings in a glTF file's URIs: percent escapes, and base64 data. */
final class Uris {
  private static final String BASE64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

  private Uris() {}

  static boolean isData(String uri) {
    return uri.startsWith("data:");
  }

  static byte[] data(String uri, String path) {
    int start = uri.indexOf(";base64,");
    if (start < 0) {
      throw new BadInputException(path + ": its data is not base64");
    }
    int[] digits = new int[128];
    for (int i = 0; i < 64; i++) {
      digits[BASE64.charAt(i)] = i + 1;
    }
    byte[] bytes = new byte[uri.length() / 4 * 3];
    int length = 0;
    int bits = 0;
    int held = 0;
    for (int at = start + 8; at < uri.length(); at++) {
      char letter = uri.charAt(at);
      if (letter < 128 && digits[letter] > 0) {
        bits = (bits << 6) | (digits[letter] - 1);
        held += 6;
      } else if (letter > ' ' && letter != '=') {
        throw new BadInputException(path + ": its data is not base64");
      }
      if (held >= 8) {
        held -= 8;
        bytes[length++] = (byte) (bits >> held);
      }
    }
    return Bytes.copy(bytes, 0, length);
  }

  /** Undoes percent escapes; a percent sign that starts none stays. */
  static String unescape(String uri) {
    StringBuilder text = new StringBuilder();
    byte[] run = new byte[uri.length()];
    int at = 0;
    while (at < uri.length()) {
      int length = 0;
      for (; escape(uri, at) >= 0; at += 3) {
        run[length++] = (byte) escape(uri, at);
      }
      text.append(length > 0 ? Bytes.text(run, 0, length) : uri.substring(at, ++at));
    }
    return text.toString();
  }

  /** The byte that is escaped here, or a negative number. */
  private static int escape(String uri, int at) {
    return at + 2 < uri.length() && uri.charAt(at) == '%'
        ? (hex(uri.charAt(at + 1)) << 4) | hex(uri.charAt(at + 2))
        : -1;
  }

  private static int hex(char digit) {
    return "0123456789abcdef".indexOf(digit > '9' ? digit | 32 : digit);
  }
}
