package halflight.io.zip;

import java.util.zip.CRC32;

/** The numbers of PKWARE's APPNOTE.TXT that reading and writing share. */
final class ZipFormat {
  static final int LOCAL_HEADER = 0x04034b50;
  static final int CENTRAL_HEADER = 0x02014b50;
  static final int END = 0x06054b50;
  static final int ZIP64_LOCATOR = 0x07064b50;

  static final int LOCAL_HEADER_SIZE = 30;
  static final int CENTRAL_HEADER_SIZE = 46;
  static final int END_SIZE = 22;
  static final int ZIP64_LOCATOR_SIZE = 20;

  static final int STORED = 0;
  static final int DEFLATED = 8;

  private ZipFormat() {}

  static int checksum(byte[] bytes) {
    CRC32 sum = new CRC32();
    sum.update(bytes, 0, bytes.length);
    return (int) sum.getValue();
  }
}
