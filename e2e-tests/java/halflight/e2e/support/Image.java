package halflight.e2e.support;

import static halflight.shading.reference.MathGlsl.clamp01;

import halflight.shading.reference.Vec3;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Pixels as 8-bit ARGB with straight alpha, in rows from the top. */
public record Image(int width, int height, int[] argb) {
  public static final int RED = 16;
  public static final int GREEN = 8;
  public static final int BLUE = 0;
  public static final int ALPHA = 24;

  /** {@code argbAt} takes x and y. */
  public static Image paint(int width, int height, IntBinaryOperator argbAt) {
    int[] argb = new int[width * height];
    for (int i = 0; i < argb.length; i++) {
      argb[i] = argbAt.applyAsInt(i % width, i / width);
    }
    return new Image(width, height, argb);
  }

  public static Image decode(byte[] file) {
    try {
      BufferedImage image = ImageIO.read(new ByteArrayInputStream(file));
      return paint(image.getWidth(), image.getHeight(), image::getRGB);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static int grey(int level) {
    return 0xff000000 | (level * 0x010101);
  }

  /** Opaque, from channels of 0 to 1. */
  public static int pixel(Vec3 color) {
    Vec3 levels = color.map(channel -> 255 * clamp01(channel) + 0.5);
    return 0xff000000 | ((int) levels.x() << RED) | ((int) levels.y() << GREEN) | (int) levels.z();
  }

  public int at(int x, int y) {
    return argb[y * width + x];
  }

  /** 0 to 255, for {@link #RED} or another channel. */
  public int at(int x, int y, int channel) {
    return (at(x, y) >> channel) & 0xff;
  }

  /** 0 to 255. */
  public double mean(int channel) {
    return levels(channel).average().orElseThrow();
  }

  /** Each pixel's level in one channel. */
  public IntStream levels(int channel) {
    return IntStream.of(argb).map(pixel -> (pixel >> channel) & 0xff);
  }

  public Image crop(int left, int top, int cropWidth, int cropHeight) {
    return paint(cropWidth, cropHeight, (x, y) -> at(left + x, top + y));
  }

  /** Opaque, each pixel the mean of a square of this side. */
  public Image shrunk(int factor) {
    return paint(
        width / factor,
        height / factor,
        (x, y) -> {
          Image square = crop(factor * x, factor * y, factor, factor);
          return pixel(
              new Vec3(square.mean(RED) / 255, square.mean(GREEN) / 255, square.mean(BLUE) / 255));
        });
  }

  public byte[] png() {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, width, height, argb, 0, width);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Writes a PNG, and gives its whole path. */
  public Path save(Path file) {
    try {
      Files.createDirectories(file.getParent());
      return Files.write(file, png()).toAbsolutePath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
