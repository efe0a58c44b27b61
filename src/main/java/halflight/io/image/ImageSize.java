package halflight.io.image;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;

/** The size of an image. It is in doubles, since a header may claim any. */
public record ImageSize(double width, double height) {
  private static final ImageSize UNKNOWN = new ImageSize(0, 0);

  /** From its header; 0 by 0 if that does not say. */
  public static ImageSize of(byte[] file) {
    if (file.length < 24) {
      return UNKNOWN;
    } else if (Bytes.matches(file, 1, "PNG")) {
      return bigEndianPair(file, 16);
    } else if (Bytes.matches(file, 0, "GIF8")) {
      return pair(file, 6, 2, 0);
    } else if (bigEndian(file, 0, 2) == 0xffd8) {
      return ofJpeg(file);
    } else if (file.length < 30) {
      return UNKNOWN;
    } else if (isKtx2(file) || (Bytes.matches(file, 0, "BM") && file[14] >= 40)) {
      return pair(file, isKtx2(file) ? 20 : 18, 4, 0);
    } else if (Bytes.matches(file, 8, "WEBPVP8")) {
      return ofWebp(file);
    }
    // AVIF has it in a box near the start.
    for (int at = 8;
        Bytes.matches(file, 4, "ftyp") && at < Math.min(file.length - 16, 1024);
        at++) {
      if (Bytes.matches(file, at, "ispe")) {
        return bigEndianPair(file, at + 8);
      }
    }
    return UNKNOWN;
  }

  /** Refuses an image that is past the limit, before it is decoded. */
  public static void checkSize(byte[] file, String name) {
    Limits.checkImageSide(of(file).longerSide(), name);
  }

  public static boolean isKtx2(byte[] file) {
    return Bytes.matches(file, 1, "KTX 20");
  }

  public double longerSide() {
    return Math.max(width, height);
  }

  public double texels() {
    return width * height;
  }

  /** The same shape, scaled down if need be so that no side is longer than this. */
  public ImageSize within(int side) {
    double shrink = Math.max(longerSide() / side, 1);
    return new ImageSize(Math.ceil(width / shrink - 1e-6), Math.ceil(height / shrink - 1e-6));
  }

  /** Steps from segment to segment, up to the start of a baseline or progressive frame. */
  private static ImageSize ofJpeg(byte[] file) {
    for (int at = 2; at + 9 <= file.length; at += 2 + (int) bigEndian(file, at + 2, 2)) {
      double marker = bigEndian(file, at, 2);
      if (marker >= 0xffc0 && marker <= 0xffc2) {
        return new ImageSize(bigEndian(file, at + 7, 2), bigEndian(file, at + 5, 2));
      }
    }
    return UNKNOWN;
  }

  /** It is lossless, extended or lossy. */
  private static ImageSize ofWebp(byte[] file) {
    int bits = Bytes.integer(file, 21, 4);
    return file[15] == 'L'
        ? new ImageSize((bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1)
        : file[15] == 'X' ? pair(file, 24, 3, 1) : pair(file, 26, 2, 0);
  }

  /** A BMP's height is negative if its top row comes first. */
  private static ImageSize pair(byte[] file, int at, int size, double plus) {
    return new ImageSize(
        Math.abs(Bytes.integer(file, at, size) + plus),
        Math.abs(Bytes.integer(file, at + size, size) + plus));
  }

  private static ImageSize bigEndianPair(byte[] file, int at) {
    return new ImageSize(bigEndian(file, at, 4), bigEndian(file, at + 4, 4));
  }

  static double bigEndian(byte[] file, int at, int size) {
    double value = 0;
    for (int i = at; i < at + size; i++) {
      value = value * 256 + (file[i] & 255);
    }
    return value;
  }
}
