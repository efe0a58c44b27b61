package halflight.export.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes 8-bit RGB. TeaVM has no ImageIO, and a canvas is asynchronous and, in browsers that resist
 * fingerprinting, adds noise to what is read from it.
 */
public final class PngWriter {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
  private static final byte RGB = 2;
  private static final byte FILTER_UP = 2;

  private PngWriter() {}

  /** The rows are from the top. */
  public static byte[] write(int width, int height, byte[] rgb) {
    int stride = 3 * width;
    byte[] rows = new byte[(stride + 1) * height];
    for (int y = 0, from = 0, to = 0; y < height; y++) {
      rows[to++] = FILTER_UP;
      for (int i = 0; i < stride; i++, from++) {
        rows[to++] = (byte) (rgb[from] - (y == 0 ? 0 : rgb[from - stride]));
      }
    }
    byte[] data = deflated(rows);
    byte[] header =
        ByteBuffer.allocate(13).putInt(width).putInt(height).put((byte) 8).put(RGB).array();
    ByteBuffer file = ByteBuffer.allocate(SIGNATURE.length + 3 * 12 + header.length + data.length);
    file.put(SIGNATURE);
    chunk(file, "IHDR", header);
    chunk(file, "IDAT", data);
    chunk(file, "IEND", new byte[0]);
    return file.array();
  }

  /** A value from 0 to 1 as a channel. */
  public static byte level(double value) {
    return (byte) (int) (255 * Math.max(0, Math.min(value, 1)) + 0.5);
  }

  private static void chunk(ByteBuffer file, String type, byte[] data) {
    byte[] name = type.getBytes(US_ASCII);
    CRC32 checksum = new CRC32();
    checksum.update(name);
    checksum.update(data);
    file.putInt(data.length).put(name).put(data).putInt((int) checksum.getValue());
  }

  private static byte[] deflated(byte[] bytes) {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    deflater.setInput(bytes);
    deflater.finish();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (byte[] piece = new byte[1 << 16]; !deflater.finished(); ) {
      out.write(piece, 0, deflater.deflate(piece));
    }
    deflater.end();
    return out.toByteArray();
  }
}
