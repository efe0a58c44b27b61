package halflight.export.image;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

final class GlobeImagesTest {
  private static final int WIDTH = 64;

  /**
   * The height is a plane through the globe, whose slope is known at the poles and the date line
   * too.
   */
  @Test
  void heightKeepsSixteenBitsAndNormalsLeanDownhillEverywhere() throws IOException {
    GlobeImages images = new GlobeImages(WIDTH);
    for (int y = 0; y < WIDTH / 2; y++) {
      byte[] row = new byte[4 * WIDTH];
      for (int x = 0; x < WIDTH; x++) {
        row[4 * x] = (byte) (level(x, y) >> 8);
        row[4 * x + 1] = (byte) level(x, y);
      }
      images.add("height", y, row);
    }
    Raster height = decoded(images.png("height"));
    Raster normal = decoded(images.normalPng(1));

    for (int y = 0; y < WIDTH / 2; y++) {
      for (int x = 0; x < WIDTH; x++) {
        double east = 0.5 * Math.cos(angle(x));
        double north = -0.5 * Math.cos(angle(y)) * Math.sin(angle(x));
        double scale = 127.5 / Math.sqrt(1 + east * east + north * north);
        assertEquals(level(x, y), height.getSample(x, y, 0));
        assertEquals(127.5 - scale * east, normal.getSample(x, y, 0), 1);
        assertEquals(127.5 - scale * north, normal.getSample(x, y, 1), 1);
      }
    }
  }

  private static int level(int x, int y) {
    return (int) (65535 * (0.5 + 0.5 * Math.sin(angle(y)) * Math.sin(angle(x))));
  }

  private static double angle(int texel) {
    return (texel + 0.5) * 2 * Math.PI / WIDTH;
  }

  private static Raster decoded(byte[] png) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(png)).getRaster();
  }
}
