package halflight.io.hdr;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** OpenEXR files for tests. */
public final class Exr {
  public static final Path SAMPLES = Path.of("src/test/resources/panoramas");

  /** Gives black, so that all but the library can be tried on the JVM. */
  public static final ExrCodec BLACK =
      (header, packed, width, height) -> new byte[width * height * header.bytesPerPixel()];

  private Exr() {}

  /** The files that OpenEXR itself wrote, by name. */
  public static List<String> sampleNames() {
    try (Stream<Path> files = Files.list(SAMPLES)) {
      return files
          .map(f -> f.getFileName().toString())
          .filter(n -> n.endsWith(".exr"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] sample(String name) {
    try {
      return Files.readAllBytes(SAMPLES.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The light of a sample's pixel. */
  public static double[] sampleLight(int x, int y) {
    return new double[] {0.25 + x / 64.0, 0.5 + y / 16.0, 2};
  }

  /** Uncompressed floats. {@code light} gives each channel's value for a column and a row. */
  public static byte[] file(
      int width, int height, List<String> channels, BiFunction<Integer, Integer, double[]> light) {
    ByteArrayOutputStream list = new ByteArrayOutputStream();
    for (String channel : channels) {
      list.writeBytes((channel + "\0").getBytes(ISO_8859_1));
      list.writeBytes(integers(2, 0, 1, 1));
    }
    list.write(0);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(integers(0x01312f76, 2));
    attribute(out, "channels\0chlist\0", list.toByteArray());
    attribute(out, "compression\0compression\0", new byte[1]);
    attribute(out, "dataWindow\0box2i\0", integers(0, 0, width - 1, height - 1));
    out.write(0);
    int rowBytes = 4 * width * channels.size();
    int firstRow = out.size() + 8 * height;
    for (int y = 0; y < height; y++) {
      out.writeBytes(integers(firstRow + y * (8 + rowBytes), 0));
    }
    for (int y = 0; y < height; y++) {
      out.writeBytes(integers(y, rowBytes));
      for (int i = 0; i < width * channels.size(); i++) {
        out.writeBytes(
            integers(Float.floatToIntBits((float) light.apply(i % width, y)[i / width])));
      }
    }
    return out.toByteArray();
  }

  private static void attribute(ByteArrayOutputStream out, String nameAndType, byte[] value) {
    out.writeBytes(nameAndType.getBytes(ISO_8859_1));
    out.writeBytes(integers(value.length));
    out.writeBytes(value);
  }

  private static byte[] integers(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(values);
    return bytes.array();
  }
}
