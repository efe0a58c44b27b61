package halflight.io.image;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;

/** Reads the size of an image from its header. */
public final class ImageSize {
  private ImageSize() {}

  /** Refuses an image that is past the limit, before it is decoded. WebP cannot pass it. */
  public static void checkSize(byte[] file, String name) {
    Limits.checkImageSide(longerSide(file), name);
  }

  public static boolean isKtx2(byte[] file) {
    return Bytes.matches(file, 1, "KTX 20");
  }

  private static double longerSide(byte[] file) {
    if (file.length < 24) {
      return 0;
    } else if (Bytes.matches(file, 1, "PNG")) {
      return Math.max(bigEndian(file, 16, 4), bigEndian(file, 20, 4));
    } else if (Bytes.matches(file, 0, "GIF8")) {
      return Math.max(Bytes.integer(file, 6, 2), Bytes.integer(file, 8, 2));
    } else if (file.length >= 28
        && (isKtx2(file) || (Bytes.matches(file, 0, "BM") && file[14] >= 40))) {
      // A BMP's height is negative if its top row comes first.
      int at = isKtx2(file) ? 20 : 18;
      double width = Bytes.integer(file, at, 4);
      double height = Bytes.integer(file, at + 4, 4);
      return Math.max(Math.abs(width), Math.abs(height));
    }
    return bigEndian(file, 0, 2) == 0xffd8 ? jpegSide(file) : 0;
  }

  /** Steps from segment to segment, up to the start of a baseline or progressive frame. */
  private static double jpegSide(byte[] file) {
    for (int at = 2; at + 9 <= file.length; at += 2 + (int) bigEndian(file, at + 2, 2)) {
      double marker = bigEndian(file, at, 2);
      if (marker >= 0xffc0 && marker <= 0xffc2) {
        return Math.max(bigEndian(file, at + 5, 2), bigEndian(file, at + 7, 2));
      }
    }
    return 0;
  }

  private static double bigEndian(byte[] file, int at, int size) {
    double value = 0;
    for (int i = at; i < at + size; i++) {
      value = value * 256 + (file[i] & 255);
    }
    return value;
  }
}
