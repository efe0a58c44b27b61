package halflight.io.image;

import halflight.io.file.Limits;

/** Reads the size of an image from its header. */
public final class ImageSize {
  private static final double PNG = 0x89504e47L;

  private ImageSize() {}

  /** Refuses a PNG or JPEG that is past the limit, before it is decoded. WebP cannot pass it. */
  public static void checkSize(byte[] file, String name) {
    double side = 0;
    if (file.length >= 24 && bigEndian(file, 0, 4) == PNG) {
      side = Math.max(bigEndian(file, 16, 4), bigEndian(file, 20, 4));
    } else if (file.length >= 2 && bigEndian(file, 0, 2) == 0xffd8) {
      side = jpegSide(file);
    }
    Limits.checkImageSide(side, name);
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
