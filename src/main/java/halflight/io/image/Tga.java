package halflight.io.image;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import org.jspecify.annotations.Nullable;

/** Truevision TGA in grey or true colour, which OBJ files often name and no browser reads. */
final class Tga {
  private static final int HEADER = 18;
  private static final int TRUE_COLOR = 2;
  private static final int GREY = 3;
  private static final int RUN_LENGTH = 8;
  private static final int TOP_FIRST = 32;

  private Tga() {}

  /** TGA has no signature, so this checks that the header's values are plausible. */
  static boolean is(byte[] file) {
    if (file.length < HEADER || file[1] != 0) {
      return false;
    }
    int type = file[2] & ~RUN_LENGTH;
    return type == GREY ? file[16] == 8 : type == TRUE_COLOR && (file[16] == 24 || file[16] == 32);
  }

  static ImageSize size(byte[] file) {
    return new ImageSize(Bytes.integer(file, 12, 2), Bytes.integer(file, 14, 2));
  }

  /** Null if it is cut short. */
  static @Nullable Pixels decode(byte[] file, String name) {
    int width = (int) size(file).width();
    int height = (int) size(file).height();
    Limits.checkImageSide(Math.max(width, height), name);
    int count = width * height;
    int size = file[16] / 8;
    boolean isPacked = (file[2] & RUN_LENGTH) != 0;
    // A packet holds 128 texels at most.
    if (count == 0 || count / (isPacked ? 128 : 1) > file.length / size) {
      return null;
    }
    byte[] rgba = new byte[4 * count];
    int at = HEADER + (file[0] & 255);
    for (int texel = 0; texel < count; ) {
      int packet = isPacked && at < file.length ? file[at++] : 0;
      for (int left = packet & 127; left >= 0 && texel < count; left--, texel++) {
        if (at + size > file.length) {
          return null;
        }
        int row = (file[17] & TOP_FIRST) != 0 ? texel / width : height - 1 - texel / width;
        copy(file, at, size, rgba, 4 * (row * width + texel % width));
        at += packet >= 0 || left == 0 ? size : 0;
      }
    }
    return new Pixels(width, height, rgba);
  }

  /** Blue comes first in the file. */
  private static void copy(byte[] file, int at, int size, byte[] rgba, int to) {
    for (int channel = 0; channel < 3; channel++) {
      rgba[to + channel] = file[size == 1 ? at : at + 2 - channel];
    }
    rgba[to + 3] = size == 4 ? file[at + 3] : -1;
  }
}
