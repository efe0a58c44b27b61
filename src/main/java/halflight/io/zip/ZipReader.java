package halflight.io.zip;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import halflight.io.file.NamedBytes;
import halflight.io.zip.CentralDirectory.Item;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Unpacks a user's zip.
 *
 * <p>The libraries that were tried miss damage. TeaVM 0.16's {@code ZipInputStream} accepted 142 of
 * the 285 truncations of a small zip, and cannot give a streamed entry's size before unpacking it,
 * which the size limit needs. fflate 0.8 accepted a wrong checksum, cut a file to a wrong stated
 * size, and returned the packed bytes of an entry marked as encrypted.
 */
public final class ZipReader {
  /** Deflate can do no better than this. */
  private static final double MAX_RATIO = 1032;

  private ZipReader() {}

  /**
   * The files in a zip, in its order, without folders or what an operating system left there. Names
   * have forward slashes and no leading one. The limit is held against the sizes that the zip
   * states before anything is unpacked, and no file may outgrow its stated size.
   *
   * @throws BadInputException naming the zip and the cause
   */
  public static List<NamedBytes> read(NamedBytes zip) {
    return read(zip, 0);
  }

  /** The same, for a load whose other files already count this much toward the limit. */
  public static List<NamedBytes> read(NamedBytes zip, double otherBytes) {
    try {
      List<Item> wanted = new ArrayList<>();
      double total = otherBytes;
      for (Item item : CentralDirectory.of(zip.bytes())) {
        String path = path(item);
        if (!path.isEmpty() && !path.endsWith("/") && !NamedBytes.isSystemFile(path)) {
          wanted.add(item);
          total += item.size();
        }
      }
      Limits.checkBytes(total);
      List<NamedBytes> files = new ArrayList<>();
      for (Item item : wanted) {
        files.add(new NamedBytes(path(item), unpack(zip.bytes(), item)));
      }
      return files;
    } catch (BadInputException e) {
      throw e.in(zip.name());
    }
  }

  private static String path(Item item) {
    String path = item.name().replace('\\', '/');
    while (path.startsWith("/") || path.startsWith("./")) {
      path = path.substring(path.indexOf('/') + 1);
    }
    return path;
  }

  private static byte[] unpack(byte[] zip, Item item) {
    if (item.encrypted()) {
      throw new BadInputException("it is locked by a password; unpack it first");
    }
    byte[] bytes =
        switch (item.method()) {
          case ZipFormat.STORED -> stored(zip, item);
          case ZipFormat.DEFLATED -> inflate(zip, item);
          default ->
              throw new BadInputException(
                  "it is compressed by a method other than Deflate; unpack it first");
        };
    if (ZipFormat.checksum(bytes) != item.checksum()) {
      throw mismatch(item);
    }
    return bytes;
  }

  private static byte[] stored(byte[] zip, Item item) {
    if (item.size() != item.packedSize()) {
      throw mismatch(item);
    }
    return Bytes.copy(zip, item.start(), item.packedSize());
  }

  private static byte[] inflate(byte[] zip, Item item) {
    if (item.size() > item.packedSize() * MAX_RATIO) {
      throw mismatch(item);
    }
    byte[] bytes = new byte[(int) item.size()];
    Inflater inflater = new Inflater(true);
    // Raw inflation may look one byte past the end of its data.
    inflater.setInput(
        zip, item.start(), Math.min(item.packedSize() + 1, zip.length - item.start()));
    try {
      for (int at = 0; at < bytes.length; ) {
        int count = inflater.inflate(bytes, at, bytes.length - at);
        if (count == 0) {
          throw mismatch(item);
        }
        at += count;
      }
      return bytes;
    } catch (DataFormatException e) {
      throw mismatch(item);
    } finally {
      inflater.end();
    }
  }

  private static BadInputException mismatch(Item item) {
    return new BadInputException(
        "the zip is damaged: " + item.name() + " does not unpack to the size and sum stated");
  }
}
