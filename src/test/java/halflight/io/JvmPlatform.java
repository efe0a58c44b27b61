package halflight.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import halflight.build.JvmJson;
import halflight.io.format.ReaderPlatform;
import halflight.io.image.Pixels;
import halflight.json.BadInputException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.text.Normalizer;
import java.util.Base64;
import java.util.function.Consumer;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;

/** Stands in for the browser. The real decoders are tried in {@code FormatsIT}. */
final class JvmPlatform implements ReaderPlatform {
  @Override
  public Object parse(byte[] utf8) {
    return JvmJson.parse(utf8);
  }

  @Override
  public void loadDraco(Consumer<Draco> then) {
    throw new BadInputException("there is no Draco here");
  }

  /** Returns the data unchanged, so that the code around the decoder can be tested. */
  @Override
  public void loadMeshopt(Consumer<Meshopt> then) {
    then.accept(
        (packed, stride, mode, filter, out) -> {
          System.arraycopy(packed, 0, out, 0, Math.min(packed.length, out.length));
          return packed.length == out.length;
        });
  }

  @Override
  public void inflate(byte[] file, int start, int length, byte[] out, Consumer<Boolean> then) {
    boolean isSound;
    try (var in = new InflaterInputStream(new ByteArrayInputStream(file, start, length))) {
      isSound = in.readNBytes(out, 0, out.length) == out.length && in.read() < 0;
    } catch (IOException damaged) {
      isSound = false;
    }
    then.accept(isSound);
  }

  @Override
  public double[] asDoubles(byte[] bytes) {
    double[] values = new double[bytes.length / 8];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer().get(values);
    return values;
  }

  @Override
  public void decodeImage(byte[] file, Consumer<Pixels> then) {
    then.accept(decode(file));
  }

  @Override
  public String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  @Override
  public String unescaped(String uri) {
    return URLDecoder.decode(
        uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }

  @Override
  public byte[] fromBase64(String text) {
    try {
      return Base64.getDecoder().decode(text.replaceAll("\\s", ""));
    } catch (IllegalArgumentException damaged) {
      return null;
    }
  }

  @Override
  public float[] asFloats(byte[] bytes) {
    float[] values = new float[bytes.length / 4];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(values);
    return values;
  }

  @Override
  public int[] asInts(byte[] bytes) {
    int[] values = new int[bytes.length / 4];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(values);
    return values;
  }

  @Override
  public void progress(double fraction) {}

  /** Null for a damaged file, and for a large one, which only the fuzzer makes. */
  static Pixels decode(byte[] file) {
    try (var stream = ImageIO.createImageInputStream(new ByteArrayInputStream(file))) {
      var reader = ImageIO.getImageReaders(stream).next();
      reader.setInput(stream);
      if ((double) reader.getWidth(0) * reader.getHeight(0) > 1 << 20) {
        return null;
      }
      BufferedImage image = reader.read(0);
      ByteBuffer rgba = ByteBuffer.allocate(4 * image.getWidth() * image.getHeight());
      for (int i = 0; rgba.hasRemaining(); i++) {
        rgba.putInt(
            Integer.rotateLeft(image.getRGB(i % image.getWidth(), i / image.getWidth()), 8));
      }
      return new Pixels(image.getWidth(), image.getHeight(), rgba.array());
    } catch (IOException | RuntimeException damaged) {
      return null;
    }
  }
}
