package halflight.export.image;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

final class PngWriterTest {
  private static final int WIDTH = 8192;
  private static final int HEIGHT = 9;

  @Test
  void imageIoReadsEveryColourBack() throws IOException {
    byte[] rgb = noise(3);

    assertArrayEquals(
        IntStream.range(0, rgb.length).map(i -> rgb[i] & 0xff).toArray(),
        samples(PngWriter.write(WIDTH, HEIGHT, rgb)));
  }

  @Test
  void imageIoReadsAllSixteenBitsOfGreyBack() throws IOException {
    byte[] grey = noise(2);

    assertArrayEquals(
        IntStream.range(0, WIDTH * HEIGHT)
            .map(i -> 256 * (grey[2 * i] & 0xff) + (grey[2 * i + 1] & 0xff))
            .toArray(),
        samples(PngWriter.writeGrey16(WIDTH, HEIGHT, grey)));
  }

  private static byte[] noise(int bytesPerPixel) {
    byte[] bytes = new byte[bytesPerPixel * WIDTH * HEIGHT];
    new Random(1).nextBytes(bytes);
    return bytes;
  }

  private static int[] samples(byte[] png) throws IOException {
    Raster raster = ImageIO.read(new ByteArrayInputStream(png)).getRaster();
    return raster.getPixels(0, 0, raster.getWidth(), raster.getHeight(), (int[]) null);
  }
}
