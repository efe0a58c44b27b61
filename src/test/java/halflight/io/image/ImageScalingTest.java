package halflight.io.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Collections.nCopies;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.scene.Texture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Sizes from headers, the budget that they are held to, and the images that come of it. */
class ImageScalingTest {
  @Test
  void headersGiveBothSides() throws IOException {
    List<byte[]> files = new ArrayList<>();
    for (String format : List.of("png", "jpg", "gif", "bmp")) {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      ImageIO.write(new BufferedImage(259, 2, BufferedImage.TYPE_INT_RGB), format, file);
      files.add(file.toByteArray());
    }
    for (String header :
        List.of(
            "RIFF....WEBPVP8 .......\235\1*\3\1\2\0",
            "RIFF....WEBPVP8L..../\2\101\0\0",
            "RIFF....WEBPVP8X........\2\1\0\1\0\0",
            "....ftypavif........ispe....\0\0\1\3\0\0\0\2")) {
      files.add(Arrays.copyOf(header.getBytes(ISO_8859_1), 64));
    }
    files.forEach(file -> assertEquals(new ImageSize(259, 2), ImageSize.of(file)));
  }

  @Test
  void theBudgetTakesEightMapsOf4096AndScalesMoreDownNoFurtherThanItMust() {
    ImageSize usual = new ImageSize(4096, 4096);
    assertEquals(TextureBudget.FULL_SIDE, TextureBudget.side(nCopies(8, usual)));
    assertEquals(3840, TextureBudget.side(nCopies(9, usual)));
    assertEquals(3328, TextureBudget.side(nCopies(12, new ImageSize(8192, 8192))));
    assertEquals(new ImageSize(3328, 1), new ImageSize(8192, 1).within(3328));
  }

  @Test
  void clearTexelsLendTheirColourOnlyToAnOpaqueMap() {
    // Opaque dark, then three clear and light.
    byte[] rgba = {20, 20, 20, -1, 120, 120, 120, 0, 120, 120, 120, 0, 120, 120, 120, 0};
    Pixels image = new Pixels(4, 1, rgba);
    assertArrayEquals(
        new byte[] {20, 20, 20, -128, 120, 120, 120, 0}, image.reduced(2, true).rgba());
    assertArrayEquals(
        new byte[] {70, 70, 70, -128, 120, 120, 120, 0}, image.reduced(2, false).rgba());
  }

  @Test
  void dilationFillsClearTexelsFromTheNearestThatAreNot() {
    byte[] rgba = new byte[4 * 8];
    Arrays.fill(rgba, (byte) 255);
    for (int texel = 0; texel < 8; texel++) {
      rgba[4 * texel + 3] = 0;
    }
    System.arraycopy(new byte[] {20, 20, 20, -1}, 0, rgba, 0, 4);
    System.arraycopy(new byte[] {90, 90, 90, 9}, 0, rgba, 28, 4);
    new Pixels(8, 1, rgba).dilated();
    for (int texel = 1; texel < 7; texel++) {
      assertEquals(texel < 4 ? 20 : 90, rgba[4 * texel]);
      assertEquals(0, rgba[4 * texel + 3]);
    }
  }

  @Test
  void aSlopeOfOneStepInSixteenBitsIsEvenAtEveryLevel() {
    int width = 301;
    float[] values = new float[width * 12];
    for (int i = 0; i < values.length; i++) {
      int row = i / width;
      values[i] = (60000 + i % width - 2 * row) / 65535f;
    }
    List<short[]> levels = new HeightMap(width, 12, values).mipmaps(Texture.CLAMP, Texture.REPEAT);
    assertEquals(9, levels.size());
    for (int level = 0; level < 3; level++) {
      int across = width >> level;
      for (int x = 1; x < across - 1; x++) {
        int at = 4 * (across + x);
        assertEquals(0.918, ofHalf(levels.get(level)[at]), 0.004);
        assertEquals(width, 65535 * ofHalf(levels.get(level)[at + 1]), 0.01 * width);
        assertEquals(-24, 65535 * ofHalf(levels.get(level)[at + 2]), 0.3);
      }
    }
  }

  private static double ofHalf(short half) {
    return (half < 0 ? -1 : 1) * Math.scalb(1 + (half & 1023) / 1024.0, ((half >> 10) & 31) - 15);
  }
}
