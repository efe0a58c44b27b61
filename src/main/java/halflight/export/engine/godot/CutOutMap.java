package halflight.export.engine.godot;

import halflight.color.Srgb;
import halflight.export.ExportFile;
import halflight.export.image.PngWriter;
import halflight.io.image.ImageSize;
import halflight.io.image.Pixels;
import halflight.io.image.Png;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * A cut-out's colour map as an uncompressed DDS, with mipmaps of its own. Godot's are averaged in
 * sRGB, which darkens leaves, since most are seen from afar.
 */
final class CutOutMap {
  /** A DDS of this side is 22 MB. */
  private static final int MAX_SIDE = 2048;

  private static final int HEADER_BYTES = 128;

  private final double[] linear = new double[256];

  private CutOutMap() {
    for (int level = 0; level < linear.length; level++) {
      linear[level] = Srgb.decode(level / 255.0);
    }
  }

  /** Null for an image that is better left to Godot: a large one, or any but a PNG with alpha. */
  static ExportFile.@Nullable Image of(ExportFile.Image image) {
    ImageSize size = ImageSize.of(image.bytes());
    Png png = halves(size.width()) && halves(size.height()) ? Png.open(image.bytes()) : null;
    Pixels pixels = png == null ? null : decoded(png);
    if (pixels == null) {
      return null;
    }
    String stem = image.path().substring(0, image.path().lastIndexOf('.'));
    return new ExportFile.Image(stem + ".dds", new CutOutMap().dds(pixels));
  }

  private static boolean halves(double side) {
    return side <= MAX_SIDE && Integer.bitCount((int) side) == 1;
  }

  private static @Nullable Pixels decoded(Png png) {
    Inflater inflater = new Inflater();
    inflater.setInput(png.packed);
    try {
      return inflater.inflate(png.rows) == png.rows.length ? png.pixels() : null;
    } catch (DataFormatException damaged) {
      return null;
    } finally {
      inflater.end();
    }
  }

  private byte[] dds(Pixels finest) {
    int width = finest.width();
    int height = finest.height();
    int levels = 1 + Integer.numberOfTrailingZeros(Math.max(width, height));
    int length = HEADER_BYTES;
    for (int level = 0; level < levels; level++) {
      length += 4 * Math.max(width >> level, 1) * Math.max(height >> level, 1);
    }
    ByteBuffer file = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    // "DDS ", then DDS_HEADER with a pitch and mipmaps, and a DDS_PIXELFORMAT of 8-bit RGBA.
    putInts(file, 0, 0x20534444, 124, 0x2100f, height, width, 4 * width, 0, levels);
    putInts(file, 76, 32, 0x41, 0, 32, 0xff, 0xff00, 0xff0000, 0xff000000, 0x401008);
    file.position(HEADER_BYTES);
    Pixels mipmap = finest;
    while (file.put(mipmap.rgba()).hasRemaining()) {
      mipmap = halved(mipmap);
    }
    return file.array();
  }

  private static void putInts(ByteBuffer file, int at, int... values) {
    for (int i = 0; i < values.length; i++) {
      file.putInt(at + 4 * i, values[i]);
    }
  }

  private Pixels halved(Pixels fine) {
    int width = Math.max(fine.width() / 2, 1);
    int height = Math.max(fine.height() / 2, 1);
    byte[] rgba = new byte[4 * width * height];
    for (int i = 0; i < rgba.length; i++) {
      boolean isAlpha = i % 4 == 3;
      double mean = 0;
      for (int corner = 0; corner < 4; corner++) {
        int x = Math.min(2 * (i / 4 % width) + corner % 2, fine.width() - 1);
        int y = Math.min(2 * (i / 4 / width) + corner / 2, fine.height() - 1);
        int level = fine.rgba()[4 * (y * fine.width() + x) + i % 4] & 255;
        mean += (isAlpha ? level / 255.0 : linear[level]) / 4;
      }
      rgba[i] = PngWriter.level(isAlpha ? mean : Srgb.encode(mean));
    }
    return new Pixels(width, height, rgba);
  }
}
