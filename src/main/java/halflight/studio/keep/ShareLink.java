package halflight.studio.keep;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.studio.text.Tokens;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * A Look in a URL's fragment: {@code #needs=FILE,FILE&look=DATA}. The data is the whole Look's JSON
 * in zlib, whose checksum finds damage, and then in URL-safe base 64. {@code needs} is there for
 * people to read, and only if the Look names files of the user's.
 */
public final class ShareLink {
  private static final String LOOK = "look=";
  private static final String NEEDS = "needs=";
  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

  private ShareLink() {}

  public static String fragment(String json, List<String> files) {
    byte[] packed = deflate(json.getBytes(StandardCharsets.UTF_8));
    String needs = files.isEmpty() ? "" : NEEDS + readable(String.join(",", files)) + "&";
    return "#" + needs + LOOK + Base64.getUrlEncoder().withoutPadding().encodeToString(packed);
  }

  /** Whether a fragment is meant to hold a Look, however damaged. */
  public static boolean isLink(String fragment) {
    return fragment.length() > 1;
  }

  /**
   * The Look's JSON, as UTF-8.
   *
   * @throws BadInputException if the link is cut short, altered or too large
   */
  public static byte[] read(String fragment) {
    for (String field : Tokens.of(fragment, "#&")) {
      if (field.startsWith(LOOK)) {
        String data = field.substring(LOOK.length());
        if (!Tokens.of(data, ALPHABET).isEmpty() || data.length() % 4 == 1) {
          throw damaged();
        }
        return inflate(Base64.getUrlDecoder().decode(data));
      }
    }
    throw damaged();
  }

  private static String readable(String names) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < names.length(); i++) {
      char letter = names.charAt(i);
      safe.append((ALPHABET + ".,").indexOf(letter) >= 0 ? letter : '_');
    }
    return safe.toString();
  }

  private static byte[] deflate(byte[] bytes) {
    Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
    deflater.setInput(bytes);
    deflater.finish();
    byte[] packed = new byte[2 * bytes.length + 64];
    int length = deflater.deflate(packed);
    deflater.end();
    return Arrays.copyOf(packed, length);
  }

  private static byte[] inflate(byte[] packed) {
    Inflater inflater = new Inflater();
    inflater.setInput(packed);
    byte[] bytes = new byte[Look.MAX_BYTES + 1];
    try {
      int length = inflater.inflate(bytes);
      if (length > Look.MAX_BYTES) {
        throw new BadInputException("This link holds more than a Look's limit of 1 MB.");
      }
      if (!inflater.finished()) {
        throw damaged();
      }
      return Arrays.copyOf(bytes, length);
    } catch (DataFormatException cause) {
      throw damaged();
    } finally {
      inflater.end();
    }
  }

  private static BadInputException damaged() {
    return new BadInputException(
        "This link is damaged: it was cut short or changed on the way. Ask for it again.");
  }
}
