package halflight.io.hdr;

import halflight.io.file.Bytes;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;

/**
 * An OpenEXR picture, in rows or in tiles, read one block at a time. Of several parts it takes the
 * first, and of several levels the largest.
 */
public final class ExrFile {
  /** The first bytes of every such file. */
  public static final String MAGIC = "v/1\1";

  /** A rectangle of pixels, and the bytes of the file that hold it. */
  private record Block(int left, int top, int width, int height, int start, int length) {}

  private final byte[] file;
  private final ExrHeader header;
  private final int[] rgbChannels;
  private final List<Block> blocks = new ArrayList<>();
  private final float[] halves = halves();

  /**
   * Checks all but the pixels, so that a cut file is refused before anything is decompressed.
   *
   * @throws BadInputException naming the cause
   */
  public ExrFile(byte[] file) {
    this.file = file;
    header = new ExrHeader(file);
    rgbChannels = rgbChannels(header.channels);
    for (int top = 0; top < header.height; top += header.blockHeight) {
      for (int left = 0; left < header.width; left += header.blockWidth) {
        blocks.add(nextBlock(left, top));
      }
    }
  }

  /**
   * A larger picture is averaged down.
   *
   * @throws BadInputException if its pixels are damaged
   */
  public Panorama read(ExrCodec codec, int mostWidth, int mostHeight) {
    Downsampler out = new Downsampler(header.width, header.height, mostWidth, mostHeight);
    for (Block block : blocks) {
      int size = block.width * block.height * header.bytesPerPixel();
      byte[] bytes = Bytes.copy(file, block.start, block.length);
      // A block that compression would not shrink is stored as it is.
      if (bytes.length < size && header.compression != 0) {
        bytes = codec.decompress(header, bytes, block.width, block.height);
      }
      if (bytes == null || bytes.length != size) {
        throw new BadInputException("its pixels are damaged");
      }
      addPixels(block, bytes, out);
    }
    return out.finish();
  }

  /**
   * Those of no layer, or of Blender's Combined pass, or of the first layer; failing that, grey.
   */
  private static int[] rgbChannels(List<ExrHeader.Channel> channels) {
    List<String> names = new ArrayList<>();
    List<String> layers = new ArrayList<>(List.of(""));
    for (ExrHeader.Channel channel : channels) {
      names.add(channel.name());
      String layer = channel.name().substring(0, channel.name().lastIndexOf('.') + 1);
      layers.add(layer.endsWith("Combined.") ? 1 : layers.size(), layer);
    }
    for (String layer : layers) {
      int[] rgb = {
        names.indexOf(layer + "R"), names.indexOf(layer + "G"), names.indexOf(layer + "B")
      };
      if (rgb[0] >= 0 && rgb[1] >= 0 && rgb[2] >= 0) {
        return rgb;
      }
    }
    int grey = names.indexOf("Y");
    if (grey < 0) {
      throw new BadInputException("it has no R, G and B channels");
    }
    return new int[] {grey, grey, grey};
  }

  /** The table lists the blocks from the top left, whatever their order in the file. */
  private Block nextBlock(int left, int top) {
    int entry = header.tableStart + 8 * blocks.size();
    int at = integer(entry);
    // A writer fills the table last, so one that was stopped leaves zeros.
    if (at <= 0 || integer(entry + 4) != 0) {
      throw ExrHeader.cutShort();
    }
    at += header.isMultiPart ? 4 : 0;
    int[] coordinates =
        header.isTiled
            ? new int[] {left / header.blockWidth, top / header.blockHeight, 0, 0}
            : new int[] {header.top + top};
    for (int coordinate : coordinates) {
      if (integer(at) != coordinate) {
        throw new BadInputException("its blocks of pixels are not where its header says");
      }
      at += 4;
    }
    int length = integer(at);
    if (length < 0 || length > file.length - at - 4) {
      throw ExrHeader.cutShort();
    }
    int width = Math.min(header.blockWidth, header.width - left);
    int height = Math.min(header.blockHeight, header.height - top);
    return new Block(left, top, width, height, at + 4, length);
  }

  private void addPixels(Block block, byte[] bytes, Downsampler out) {
    float[][] rgb = new float[3][block.width];
    for (int row = 0; row < block.height; row++) {
      for (int i = 0; i < 3; i++) {
        int start =
            block.width * (row * header.bytesPerPixel() + header.bytesBefore(rgbChannels[i]));
        readValues(bytes, start, header.channels.get(rgbChannels[i]).type(), rgb[i]);
      }
      for (int x = 0; x < block.width; x++) {
        out.add(block.left + x, block.top + row, rgb[0][x], rgb[1][x], rgb[2][x]);
      }
    }
  }

  private void readValues(byte[] bytes, int start, int type, float[] values) {
    for (int i = 0; i < values.length; i++) {
      if (type == 1) {
        values[i] = halves[Bytes.integer(bytes, start + 2 * i, 2)];
      } else {
        int bits = Bytes.integer(bytes, start + 4 * i, 4);
        // A sun that overflowed is stored as infinity. It becomes the brightest half, as below.
        values[i] = type == 0 ? bits : bits == 0x7f800000 ? 65536 : Float.intBitsToFloat(bits);
      }
    }
  }

  /** Each half's value, by its bits. Negative ones and NaN are 0, and infinity is 65,536. */
  private static float[] halves() {
    float[] values = new float[1 << 16];
    for (int bits = 0; bits <= 0x7c00; bits++) {
      int exponent = bits >> 10;
      int mantissa = (bits & 1023) + (exponent == 0 ? 0 : 1024);
      values[bits] = (float) (mantissa * Math.pow(2, Math.max(exponent, 1) - 25));
    }
    return values;
  }

  private int integer(int at) {
    if (at < 0 || at > file.length - 4) {
      throw ExrHeader.cutShort();
    }
    return Bytes.integer(file, at, 4);
  }
}
