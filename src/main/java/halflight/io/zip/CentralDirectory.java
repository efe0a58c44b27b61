package halflight.io.zip;

import static java.nio.charset.StandardCharsets.UTF_8;

import halflight.io.file.Bytes;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** The list at a zip's end, which says what it holds and where. Every offset is checked. */
final class CentralDirectory {
  private static final int ZIP64_FIELD = 0x0001;
  private static final int UNICODE_PATH_FIELD = 0x7075;
  private static final int MAX_COMMENT = 65535;
  private static final double SEE_ZIP64 = 4294967295.0;

  /** The upper half of code page 437, the encoding of a name that is not UTF-8. TeaVM lacks it. */
  private static final String CP437 =
      "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
          + "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

  /** One file, whose packed bytes lie within the zip. */
  record Item(
      String name,
      boolean encrypted,
      int method,
      int checksum,
      double size,
      int start,
      int packedSize) {}

  private final byte[] zip;

  private CentralDirectory(byte[] zip) {
    this.zip = zip;
  }

  static List<Item> of(byte[] zip) {
    return new CentralDirectory(zip).items();
  }

  private static BadInputException damaged() {
    return new BadInputException("the zip is damaged or cut short");
  }

  private List<Item> items() {
    int end = zip.length - ZipFormat.END_SIZE;
    while (number(end, 4) != ZipFormat.END) {
      if (zip.length - --end > ZipFormat.END_SIZE + MAX_COMMENT) {
        throw damaged();
      }
    }
    double count = number(end + 10, 2);
    double at = number(end + 16, 4);
    int locator = end - ZipFormat.ZIP64_LOCATOR_SIZE;
    if (locator >= 0 && number(locator, 4) == ZipFormat.ZIP64_LOCATOR) {
      double end64 = number(locator + 8, 8);
      count = number(end64 + 32, 8);
      at = number(end64 + 48, 8);
    }
    List<Item> items = new ArrayList<>();
    while (items.size() < count) {
      items.add(item(at));
      at += ZipFormat.CENTRAL_HEADER_SIZE;
      at += number(at - 18, 2) + number(at - 16, 2) + number(at - 14, 2);
    }
    return items;
  }

  private Item item(double header) {
    if (number(header, 4) != ZipFormat.CENTRAL_HEADER) {
      throw damaged();
    }
    double[] sizesAndOffset = {
      number(header + 24, 4), number(header + 20, 4), number(header + 42, 4)
    };
    double wide = field(header, ZIP64_FIELD);
    for (int i = 0; i < sizesAndOffset.length; i++) {
      if (sizesAndOffset[i] == SEE_ZIP64) {
        sizesAndOffset[i] = number(wide, 8);
        wide += 8;
      }
    }
    double local = sizesAndOffset[2];
    double start =
        local + ZipFormat.LOCAL_HEADER_SIZE + number(local + 26, 2) + number(local + 28, 2);
    return new Item(
        name(header),
        number(header + 8, 2) % 2 == 1,
        (int) number(header + 10, 2),
        Bytes.integer(zip, (int) header + 16, 4),
        sizesAndOffset[0],
        within(start, sizesAndOffset[1]),
        (int) sizesAndOffset[1]);
  }

  /** macOS writes UTF-8 without saying so, so whatever is valid UTF-8 is read as that. */
  private String name(double header) {
    double unicode = field(header, UNICODE_PATH_FIELD);
    double length = unicode < 0 ? number(header + 28, 2) : number(unicode - 2, 2) - 5;
    int from = within(unicode < 0 ? header + ZipFormat.CENTRAL_HEADER_SIZE : unicode + 5, length);
    String utf8 = new String(zip, from, (int) length, UTF_8);
    if (utf8.indexOf('\ufffd') < 0) {
      return utf8;
    }
    StringBuilder name = new StringBuilder();
    for (int at = from; at < from + length; at++) {
      name.append(zip[at] >= 0 ? (char) zip[at] : CP437.charAt(zip[at] + 128));
    }
    return name.toString();
  }

  /** Where the data of one of a header's extra fields starts, or −1. */
  private double field(double header, int id) {
    double at = header + ZipFormat.CENTRAL_HEADER_SIZE + number(header + 28, 2);
    for (double end = at + number(header + 30, 2); at + 4 <= end; at += 4 + number(at + 2, 2)) {
      if (number(at, 2) == id) {
        return at + 4;
      }
    }
    return -1;
  }

  /** Unsigned and little-endian. */
  private double number(double at, int size) {
    double value = 0;
    for (int i = within(at, size) + size - 1; i >= at; i--) {
      value = value * 256 + (zip[i] & 255);
    }
    return value;
  }

  private int within(double at, double length) {
    if (at < 0 || length < 0 || at + length > zip.length) {
      throw damaged();
    }
    return (int) at;
  }
}
