package halflight.io.hdr;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.io.file.Bytes;
import halflight.json.BadInputException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** All but the compressions, which {@code PanoramaIT} tries with the library. */
final class ExrFileTest {
  private static final List<String> RGB = List.of("R", "G", "B");
  private static final byte[] PLAIN = Exr.file(16, 8, RGB, Exr::sampleLight);

  @Test
  void itHoldsTheSameLightAsARadianceFileAtAnySize() {
    byte[] radiance = Radiance.file(16, 8, true, Exr::sampleLight);
    for (int width : new int[] {64, 16, 6}) {
      assertArrayEquals(
          RadianceFile.read(radiance, width, 4).rgb(),
          new ExrFile(PLAIN).read(Exr.BLACK, width, 4).rgb());
    }
  }

  @Test
  void theColourIsFoundAmongLayersOrIsGrey() {
    assertArrayEquals(new float[] {4, 3, 2}, pixel("A B G R Z", 1, 2, 3, 4, 5));
    assertArrayEquals(new float[] {3, 2, 1}, pixel("a.B a.G a.R", 1, 2, 3));
    assertArrayEquals(
        new float[] {6, 5, 4},
        pixel("v.AO.B v.AO.G v.AO.R v.Combined.B v.Combined.G v.Combined.R", 1, 2, 3, 4, 5, 6));
    assertArrayEquals(new float[] {2, 2, 2}, pixel("A Y", 1, 2));
  }

  @Test
  void whatIsNoLightIsBlackAndAnOverflowIsBright() {
    assertArrayEquals(
        new float[] {0, 0, 65536}, pixel("R G B", -1, Double.NaN, Double.POSITIVE_INFINITY));
  }

  @Test
  void aCutAnywhereIsRefusedBeforeAnyPixelIsRead() {
    for (byte[] file : List.of(PLAIN, Exr.sample("piz-float-tiles.exr"))) {
      for (int length = 4; length < file.length; length++) {
        assertRefused("cut short", Arrays.copyOf(file, length));
      }
    }
  }

  @Test
  void whatIsNotReadIsRefusedByCause() {
    assertRefused("16,384", with(PLAIN, "box2i", 4 + 8, 4, 16384));
    assertRefused("16,384", with(PLAIN, "box2i", 4, 4, Integer.MIN_VALUE));
    assertRefused("header is damaged", with(PLAIN, "box2i", 4 + 8, 4, -5));
    assertRefused("not where its header says", with(PLAIN, "box2i", 4 + 4, 4, 1));
    assertRefused("compression is not read", with(PLAIN, "compression\0compression", 4, 1, 10));
    assertRefused("subsampled", with(PLAIN, "chlist", 4 + 2 + 8, 4, 2));
    assertRefused("deep", with(PLAIN, "v/1", 1, 1, 8));
    assertRefused("no R, G and B", Exr.file(1, 1, List.of("Z"), Exr::sampleLight));
    byte[] mixed = Exr.sample("zip-mixed-bottom-up.exr");
    assertRefused("save it as ZIP", with(mixed, "compression\0compression", 4, 1, 4));
    byte[] wide = Exr.file(1, 1, List.of("A", "B", "G", "R", "Z"), (x, y) -> new double[5]);
    assertRefused("4 GB", with(with(wide, "box2i", 4 + 8, 4, 16383), "box2i", 4 + 12, 4, 16383));
  }

  @Test
  void blocksOfTheWrongSizeAreRefused() {
    ExrFile wider = new ExrFile(with(PLAIN, "box2i", 4 + 8, 4, 20));
    assertThrows(BadInputException.class, () -> wider.read(Exr.BLACK, 8, 4));
    ExrFile packed = new ExrFile(Exr.sample("piz-half.exr"));
    assertThrows(BadInputException.class, () -> packed.read((h, bytes, x, y) -> bytes, 8, 4));
  }

  private static float[] pixel(String channels, double... values) {
    byte[] file = Exr.file(1, 1, List.of(channels.split(" ", -1)), (x, y) -> values);
    return new ExrFile(file).read(Exr.BLACK, 1, 1).rgb();
  }

  /** A copy with a number written some bytes after a word and the byte that ends it. */
  private static byte[] with(byte[] file, String word, int offset, int size, int value) {
    byte[] copy = file.clone();
    int at = new String(file, ISO_8859_1).indexOf(word) + word.length() + 1;
    Bytes.put(copy, at + offset, size, value);
    return copy;
  }

  private static void assertRefused(String cause, byte[] file) {
    String message = assertThrows(BadInputException.class, () -> new ExrFile(file)).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
