package halflight.io.hdr;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;

/**
 * What an OpenEXR file says of its first part: its size, its channels, and how they are stored. The
 * names are those of the specification, "OpenEXR File Layout".
 */
public final class ExrHeader {
  /**
   * One channel of every pixel.
   *
   * @param type 0 for an unsigned integer, 1 for a half, 2 for a float
   * @param isLinear the specification's {@code pLinear}, which the lossy compressions heed
   */
  public record Channel(String name, int type, boolean isLinear) {
    int bytes() {
      return type == 1 ? 2 : 4;
    }
  }

  private static final int TILED = 0x200;
  private static final int DEEP = 0x800;
  private static final int MULTI_PART = 0x1000;

  /** By compression: none, RLE, ZIPS, ZIP, PIZ, PXR24, B44, B44A, DWAA and DWAB. */
  private static final int[] ROWS_IN_A_BLOCK = {1, 1, 1, 16, 32, 16, 32, 32, 32, 256};

  private static final int PIZ = 4;
  private static final int MOST_CHANNELS = 1024;

  public final List<Channel> channels = new ArrayList<>();
  public int compression = -1;

  int width;
  int height;

  /** The number of the first row. */
  int top;

  /** A block is a tile, or else a run of whole rows. */
  int blockWidth;

  int blockHeight;
  boolean isTiled;
  final boolean isMultiPart;

  /** Where the table of the blocks' offsets starts. */
  final int tableStart;

  private final byte[] file;
  private int at = 4;

  ExrHeader(byte[] file) {
    this.file = file;
    int version = integer();
    isMultiPart = (version & MULTI_PART) != 0;
    isTiled = (version & TILED) != 0;
    if ((version & DEEP) != 0) {
      throw new BadInputException("it is a deep image; save it flat");
    }
    readPart(/* isUsed= */ true);
    while (isMultiPart && readPart(/* isUsed= */ false)) {}
    tableStart = at;
    if (!isTiled && compression >= 0) {
      blockWidth = width;
      blockHeight = ROWS_IN_A_BLOCK[compression];
    }
    if (compression < 0
        || channels.isEmpty()
        || width == 0
        || blockWidth <= 0
        || blockHeight <= 0) {
      throw damaged();
    }
    blockWidth = Math.min(blockWidth, width);
    blockHeight = Math.min(blockHeight, height);
    Limits.checkUnpacked((double) blockWidth * blockHeight * bytesPerPixel());
    Limits.checkStreamed((double) width * height * bytesPerPixel());
    for (Channel channel : channels) {
      // The codec takes every channel of a PIZ block for the type of the first.
      if (compression == PIZ && (channel.type != channels.get(0).type || channel.type == 0)) {
        throw new BadInputException("PIZ is read only with all half or all float; save it as ZIP");
      }
    }
  }

  public int bytesPerPixel() {
    return bytesBefore(channels.size());
  }

  /** The bytes of one pixel's channels, up to this one. */
  int bytesBefore(int channel) {
    int bytes = 0;
    for (int i = 0; i < channel; i++) {
      bytes += channels.get(i).bytes();
    }
    return bytes;
  }

  static BadInputException cutShort() {
    return new BadInputException("the file is cut short");
  }

  /** Returns false for the empty header that follows the last part's. */
  private boolean readPart(boolean isUsed) {
    int start = at;
    for (String name = word(); !name.isEmpty(); name = word()) {
      word(); // The type, which the name implies.
      int size = integer();
      if (size < 0 || size > file.length - at) {
        throw cutShort();
      }
      int end = at + size;
      if (isUsed) {
        readAttribute(name, size);
      }
      if (at > end) {
        throw damaged();
      }
      at = end;
    }
    return at > start + 1;
  }

  private void readAttribute(String name, int size) {
    switch (name) {
      case "channels" -> readChannels();
      case "dataWindow" -> {
        int left = integer();
        top = integer();
        width = side(left, integer());
        height = side(top, integer());
      }
      case "compression" -> {
        compression = next();
        if (compression >= ROWS_IN_A_BLOCK.length) {
          throw new BadInputException("its compression is not read; save it as ZIP, PIZ or DWA");
        }
      }
      case "tiles" -> {
        blockWidth = integer();
        blockHeight = integer();
      }
      case "type" -> isTiled |= isMultiPart && Bytes.text(file, at, at + size).equals("tiledimage");
      case "envmap" -> {
        if (next() == 1) {
          throw new BadInputException("it is a cube map; save it as latitude and longitude");
        }
      }
      default -> {}
    }
  }

  private void readChannels() {
    for (String name = word(); !name.isEmpty(); name = word()) {
      int type = integer();
      if (type < 0 || type > 2 || channels.size() == MOST_CHANNELS) {
        throw damaged();
      }
      channels.add(new Channel(name, type, (integer() & 255) != 0));
      int xSampling = integer();
      int ySampling = integer();
      if (xSampling != 1 || ySampling != 1) {
        throw new BadInputException("its colour is subsampled; save it as RGB");
      }
    }
  }

  private static int side(int first, int last) {
    double side = 1.0 + last - first;
    if (side < 1) {
      throw damaged();
    }
    Limits.checkImageSide(side, "the image");
    return (int) side;
  }

  private String word() {
    int start = at;
    while (next() != 0) {}
    return Bytes.text(file, start, at - 1);
  }

  private int integer() {
    return next() | next() << 8 | next() << 16 | next() << 24;
  }

  private int next() {
    if (at >= file.length) {
      throw cutShort();
    }
    return file[at++] & 255;
  }

  private static BadInputException damaged() {
    return new BadInputException("its header is damaged");
  }
}
