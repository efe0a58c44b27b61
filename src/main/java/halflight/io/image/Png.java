package halflight.io.image;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the PNGs of which a browser's own decoder loses something. Every browser cuts 16 bits to 8,
 * and Safari premultiplies alpha, so that clear texels turn black.
 */
public final class Png {
  /** Adam7: the first column and row of each pass, and its steps across and down. */
  private static final int[][] INTERLACED = {
    {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
  };

  private static final int[][] IN_ORDER = {{0, 0, 1, 1}};

  /** By colour type: grey, true colour, and each with alpha. A palette is left to the browser. */
  private static final int[] CHANNELS = {1, 0, 3, 0, 2, 0, 4};

  private static final int HEADER_END = 33;

  public final int width;
  public final int height;

  /** The image's zlib data. */
  public final byte[] packed;

  /** For the caller to inflate {@link #packed} into, before it asks for the texels. */
  public final byte[] rows;

  private final int channels;
  private final int sampleBytes;
  private final int[][] passes;

  /** The one colour that is clear, as a texel of the file; empty if none is. */
  private byte[] clearColor = {};

  private interface TexelReader {
    /** {@code at} is where the texel starts in {@link #rows}. */
    void read(int texel, int at);
  }

  private Png(byte[] file) {
    ImageSize size = ImageSize.of(file);
    Limits.checkImageSide(size.longerSide(), "the image");
    width = (int) size.width();
    height = (int) size.height();
    sampleBytes = file[24] / 8;
    channels = CHANNELS[file[25]];
    passes = file[28] == 0 ? IN_ORDER : INTERLACED;
    Limits.checkUnpacked(size.texels() * channels * sampleBytes);
    int length = 0;
    for (int[] pass : passes) {
      length += count(height, pass[1], pass[3]) * rowBytes(pass);
    }
    rows = new byte[length];
    packed = readChunks(file);
  }

  /** Null for any file but a PNG of 16 bits, or one with a channel of alpha. */
  public static @Nullable Png open(byte[] file) {
    boolean isRead =
        file.length > HEADER_END
            && Bytes.matches(file, 1, "PNG")
            && ImageSize.of(file).texels() > 0
            && (file[25] & 255) < CHANNELS.length
            && CHANNELS[file[25]] > 0
            && (file[24] == 16 || (file[24] == 8 && file[25] >= 4));
    return isRead ? new Png(file) : null;
  }

  /** False for a JPEG, and for a PNG that has neither a channel of alpha nor a clear colour. */
  public static boolean mayHaveAlpha(byte[] file) {
    if (file.length <= HEADER_END || !Bytes.matches(file, 1, "PNG")) {
      return !Bytes.matches(file, 0, "\u00ff\u00d8");
    }
    boolean hasAlpha = file[25] >= 4;
    for (double at = HEADER_END; at + 12 <= file.length; ) {
      hasAlpha |= Bytes.matches(file, (int) at + 4, "tRNS");
      at += ImageSize.bigEndian(file, (int) at, 4) + 12;
    }
    return hasAlpha;
  }

  public boolean isSixteenBit() {
    return sampleBytes == 2;
  }

  /** Call only one of this and {@link #heights}, once. Null if the file is damaged. */
  public @Nullable Pixels pixels() {
    byte[] rgba = new byte[4 * width * height];
    boolean isSound =
        unfilter(
            (texel, at) -> {
              for (int channel = 0; channel < 4; channel++) {
                rgba[4 * texel + channel] = (byte) (sample(at, channel) >> 8);
              }
            });
    return isSound ? new Pixels(width, height, rgba) : null;
  }

  /** {@code channel} is 0 for red, up to 3 for alpha. */
  public @Nullable HeightMap heights(int channel, boolean isInverted) {
    float[] values = new float[width * height];
    int flip = isInverted ? 0xffff : 0;
    boolean isSound =
        unfilter((texel, at) -> values[texel] = (sample(at, channel) ^ flip) / 65535f);
    return isSound ? new HeightMap(width, height, values) : null;
  }

  private byte[] readChunks(byte[] file) {
    ByteArrayOutputStream data = new ByteArrayOutputStream(file.length);
    for (int at = HEADER_END; at + 12 <= file.length; ) {
      int length = (int) Math.min(ImageSize.bigEndian(file, at, 4), file.length - at - 12);
      if (Bytes.matches(file, at + 4, "IDAT")) {
        data.write(file, at + 8, length);
      } else if (Bytes.matches(file, at + 4, "tRNS") && length == channels * sampleBytes) {
        clearColor = Bytes.copy(file, at + 8, length);
      }
      at += length + 12;
    }
    return data.toByteArray();
  }

  /** From 0 to 65,535. */
  private int sample(int at, int channel) {
    if (channel == 3 && channels % 2 == 1) {
      boolean isClear = clearColor.length > 0;
      for (int i = 0; i < clearColor.length; i++) {
        isClear &= rows[at + i] == clearColor[i];
      }
      return isClear ? 0 : 0xffff;
    }
    int first = at + sampleBytes * (channels > 2 ? channel : channel / 3);
    return ((rows[first] & 255) << 8) | (rows[first + sampleBytes - 1] & 255);
  }

  /** Restores each row in place and hands on its texels. False at a filter that PNG lacks. */
  private boolean unfilter(TexelReader reader) {
    int size = channels * sampleBytes;
    int start = 0;
    for (int[] pass : passes) {
      int stride = rowBytes(pass);
      for (int y = pass[1]; y < height && stride > 0; y += pass[3], start += stride) {
        if ((rows[start] & 255) > 4) {
          return false;
        }
        restore(start, stride, y > pass[1]);
        for (int x = pass[0], at = start + 1; x < width; x += pass[2], at += size) {
          reader.read(y * width + x, at);
        }
      }
    }
    return true;
  }

  private void restore(int start, int stride, boolean hasAbove) {
    byte[] bytes = rows;
    int size = channels * sampleBytes;
    int filter = bytes[start];
    for (int at = start + 1; filter > 0 && at < start + stride; at++) {
      boolean hasLeft = at > start + size;
      int left = hasLeft ? bytes[at - size] & 255 : 0;
      int above = hasAbove ? bytes[at - stride] & 255 : 0;
      int guess =
          switch (filter) {
            case 1 -> left;
            case 2 -> above;
            case 3 -> (left + above) >> 1;
            default ->
                paeth(left, above, hasLeft && hasAbove ? bytes[at - stride - size] & 255 : 0);
          };
      bytes[at] = (byte) (bytes[at] + guess);
    }
  }

  private static int paeth(int left, int above, int corner) {
    int toLeft = Math.abs(above - corner);
    int toAbove = Math.abs(left - corner);
    int toCorner = Math.abs(left + above - 2 * corner);
    return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
  }

  /** With the filter's byte, which a pass with no columns lacks. */
  private int rowBytes(int[] pass) {
    int columns = count(width, pass[0], pass[2]);
    return columns == 0 ? 0 : 1 + columns * channels * sampleBytes;
  }

  private static int count(int size, int first, int step) {
    return (size - first + step - 1) / step;
  }
}
