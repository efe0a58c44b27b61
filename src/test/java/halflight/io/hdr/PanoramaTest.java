package halflight.io.hdr;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.json.BadInputException;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PanoramaTest {
  private static final byte[] FLAT = Radiance.file(16, 8, false, PanoramaTest::pattern);
  private static final byte[] RUNS = Radiance.file(16, 8, true, PanoramaTest::pattern);

  @Test
  void flatAndRunLengthFilesHoldTheSameLight() {
    float[] rgb = read(FLAT);
    assertArrayEquals(new float[] {10, 5, 2}, Arrays.copyOfRange(rgb, 267, 270));
    assertArrayEquals(rgb, read(RUNS));
    assertArrayEquals(rgb, read(edited(RUNS, "RADIANCE\n", "RGBE\r\n# A note\r\nGAMMA=1\r\n")));
    assertArrayEquals(rgb, read(edited(RUNS, "\n\n-Y 8 +X 16\n", "\r\n\r\n-Y  8 +X 16\r\n")));
  }

  @Test
  void axesMayRunTheOtherWay() {
    byte[] turned = Radiance.file(16, 8, true, (x, y) -> pattern(15 - x, 7 - y));
    assertArrayEquals(read(FLAT), read(edited(turned, "-Y 8 +X", "+Y 8 -X")));
  }

  @Test
  void oldRunsRepeatTheLastPixel() {
    ByteArrayOutputStream file = Radiance.header("-Y 1 +X 259");
    file.writeBytes(new byte[] {64, 32, 0, (byte) 130, 1, 1, 1, 2, 1, 1, 1, 1});
    assertArrayEquals(
        new float[] {1, 0.5f, 0}, RadianceFile.read(file.toByteArray(), 1, 1).rgb(), 1e-6f);
  }

  @Test
  void badFilesAreRefusedByCause() {
    assertRefused("empty", new byte[0]);
    assertRefused("does not start", "<!doctype html>".getBytes(ISO_8859_1));
    assertRefused("FORMAT", edited(RUNS, "rgbe", "xyze"));
    assertRefused("16,384", edited(RUNS, "+X 16", "+X 99999999999"));
    assertRefused("whole numbers", edited(RUNS, "-Y 8", "-Y -8"));
    assertRefused("damaged", edited(RUNS, "+X 16", "+X 15"));
    assertRefused("cut short", Arrays.copyOf(RUNS, RUNS.length - 1));
  }

  @Test
  void anyDamageIsReadAsFiniteLightOrRefused() {
    Random random = new Random(1);
    for (int i = 0; i < 3000; i++) {
      byte[] file = (i % 2 == 0 ? RUNS : FLAT).clone();
      file[random.nextInt(file.length)] = (byte) random.nextInt();
      try {
        for (float value : read(file)) {
          assertTrue(Float.isFinite(value));
        }
      } catch (BadInputException refusal) {
        assertTrue(refusal.getMessage().length() > 10);
      }
    }
  }

  @Test
  void everyBlurKeepsTheLightOfASunAndTheRoughestIsLambert() {
    byte[] file = Radiance.file(512, 256, true, (x, y) -> grey(x == 200 && y == 100 ? 4096 : 0));
    int[] texels = new Atlas(RadianceFile.read(file, 512, 256)).texels;
    double polar = Math.PI * 100.5 / 256;
    double power = 4096 * Math.sin(polar) * Math.pow(Math.PI / 256, 2);
    for (int tile = 0; tile < 8; tile++) {
      double sum = 0;
      for (int i = 0; i < 255 * 128; i++) {
        int row = i / 255;
        sum += red(texels, tile, i % 255, row) * Math.sin(Math.PI * row / 127);
      }
      assertEquals(power, sum * (2 * Math.PI / 255) * (Math.PI / 127), 0.02 * power);
    }
    assertEquals(power / Math.PI * Math.cos(polar), red(texels, 7, 0, 0), 0.003 * power);
    assertEquals(power / Math.PI, red(texels, 7, 100, 50), 0.01 * power);
  }

  private static double red(int[] texels, int tile, int x, int y) {
    int texel = texels[(1024 + y) * Atlas.WIDTH + 256 * tile + x];
    return Math.scalb((double) (texel & 511), (texel >>> 27) - 24);
  }

  private static double[] grey(double value) {
    return new double[] {value, value, value};
  }

  private static double[] pattern(int x, int y) {
    return new double[] {x + 1, y, 2};
  }

  private static float[] read(byte[] file) {
    return RadianceFile.read(file, 64, 32).rgb();
  }

  private static byte[] edited(byte[] file, String text, String replacement) {
    return new String(file, ISO_8859_1).replace(text, replacement).getBytes(ISO_8859_1);
  }

  private static void assertRefused(String cause, byte[] file) {
    String message = assertThrows(BadInputException.class, () -> read(file)).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
