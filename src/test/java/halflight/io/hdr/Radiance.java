package halflight.io.hdr;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.util.function.BiFunction;

/** Writes Radiance files for tests. */
public final class Radiance {
  private Radiance() {}

  /** {@code light} gives linear red, green and blue for a column and a row. */
  public static byte[] file(
      int width, int height, boolean hasRuns, BiFunction<Integer, Integer, double[]> light) {
    ByteArrayOutputStream out = header("-Y " + height + " +X " + width);
    for (int y = 0; y < height; y++) {
      byte[][] row = new byte[width][];
      for (int x = 0; x < width; x++) {
        row[x] = rgbe(light.apply(x, y));
        out.write(row[x], 0, hasRuns ? 0 : 4);
      }
      if (hasRuns) {
        writeRuns(row, out);
      }
    }
    return out.toByteArray();
  }

  /** The reader alone, without the slow blurs that follow it. */
  public static void read(byte[] file) {
    RadianceFile.read(file, 64, 32);
  }

  static ByteArrayOutputStream header(String size) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n" + size + "\n").getBytes(US_ASCII));
    return out;
  }

  private static void writeRuns(byte[][] row, ByteArrayOutputStream out) {
    out.writeBytes(new byte[] {2, 2, (byte) (row.length >> 8), (byte) row.length});
    for (int channel = 0; channel < 4; channel++) {
      for (int x = 0, run; x < row.length; x += run) {
        run = 1;
        while (run < 127 && x + run < row.length && row[x + run][channel] == row[x][channel]) {
          run++;
        }
        out.write(run == 1 ? 1 : 128 + run);
        out.write(row[x][channel]);
      }
    }
  }

  private static byte[] rgbe(double[] rgb) {
    int exponent = Math.max(-127, Math.getExponent(Math.max(rgb[0], Math.max(rgb[1], rgb[2]))) + 1);
    byte[] pixel = {0, 0, 0, (byte) (exponent + 128)};
    for (int i = 0; i < 3; i++) {
      pixel[i] = (byte) (int) Math.scalb(rgb[i], 8 - exponent);
    }
    return pixel;
  }
}
