package halflight.studio.storage;

import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.studio.state.StandIn;
import halflight.studio.state.Work;
import halflight.studio.state.file.Asset;
import halflight.studio.text.Delimited;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * Work in a URL's fragment: {@code #needs=FILE,FILE&files=DATA&look=DATA}. Each DATA is JSON in
 * zlib, whose checksum finds damage, and then in URL-safe base 64. {@code files} identifies the
 * user's files by their hashes, and {@code needs} lists them for people to read. The Look comes
 * last, so that any cut is found.
 */
public final class ShareLink {
  private static final String LOOK = "look=";
  private static final String FILES = "files=";
  private static final String NEEDS = "needs=";

  private ShareLink() {}

  public static String fragment(Work work, JsonCodec json) {
    String look = LOOK + encode(json.write(work.look().json()));
    if (neededFiles(work).isEmpty()) {
      return "#" + look;
    }
    String needs = NEEDS + readable(String.join(",", neededFiles(work)));
    String files = FILES + encode(json.write(AssetJson.write(withoutUrls(work.assets()))));
    return "#" + needs + "&" + files + "&" + look;
  }

  /** The paths of the files that its receiver will be asked for. */
  public static List<String> neededFiles(Work work) {
    return new StandIn(Work.of("", work.look(), withoutUrls(work.assets())), file -> false)
        .missingFiles();
  }

  /** Whether a fragment is meant to hold a Look, however damaged. */
  public static boolean isLink(String fragment) {
    return fragment.length() > 1;
  }

  /**
   * The work in a link.
   *
   * @throws BadInputException if the link is cut short, altered or too large
   */
  public static Work read(String fragment, JsonCodec json) {
    byte[] lookData = field(fragment, LOOK);
    if (lookData == null) {
      throw damaged();
    }
    Look look = LookFile.read(lookData, "The Look in this link", json.parser());
    byte[] files = field(fragment, FILES);
    try {
      Map<String, Asset> assets =
          files == null ? Map.of() : AssetJson.read(json.parser().parse(files));
      return Work.of("a link", look, withoutUrls(assets));
    } catch (BadInputException refusal) {
      throw refusal.in("The list of files in this link");
    }
  }

  /** A stranger's link must not make the page fetch anything. */
  private static Map<String, Asset> withoutUrls(Map<String, Asset> assets) {
    Map<String, Asset> files = new LinkedHashMap<>(assets);
    files.values().removeIf(asset -> !asset.url().isEmpty());
    return files;
  }

  private static String encode(String json) {
    byte[] packed = deflate(json.getBytes(StandardCharsets.UTF_8));
    return Base64.getUrlEncoder().withoutPadding().encodeToString(packed);
  }

  private static byte @Nullable [] field(String fragment, String prefix) {
    for (String field : Delimited.split(fragment, "#&")) {
      if (field.startsWith(prefix)) {
        String data = field.substring(prefix.length());
        // TeaVM's decoder refuses nothing.
        if (!data.chars().allMatch(ShareLink::isBase64) || data.length() % 4 == 1) {
          throw damaged();
        }
        return inflate(Base64.getUrlDecoder().decode(data));
      }
    }
    return null;
  }

  private static String readable(String names) {
    StringBuilder safe = new StringBuilder();
    names.chars().forEach(c -> safe.append(isBase64(c) || c == '.' || c == ',' ? (char) c : '_'));
    return safe.toString();
  }

  private static boolean isBase64(int c) {
    return c == '-' || c == '_' || (c < 128 && Character.isLetterOrDigit(c));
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
