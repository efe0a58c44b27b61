package halflight.export.engine.godot;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import halflight.export.ExportFile;
import halflight.export.image.PngWriter;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

final class CutOutMapTest {
  /** Black and white, and the same again but faint. */
  private static final byte[] TEXELS = HexFormat.of().parseHex("000000ffffffffff00000001ffffff01");

  @Test
  void mipmapsAreAveragedInLinearLight() {
    ExportFile.Image dds = requireNonNull(CutOutMap.of(image(PngWriter.write(2, 2, TEXELS))));

    assertEquals("maps/Leaves.dds", dds.path());
    assertArrayEquals(TEXELS, Arrays.copyOfRange(dds.bytes(), 128, 144));
    // A linear half is 188 in sRGB.
    assertEquals("bcbcbc80", HexFormat.of().formatHex(dds.bytes(), 144, dds.bytes().length));
  }

  @Test
  void anyOtherImageIsLeftAlone() {
    byte[] whole = PngWriter.write(2, 2, TEXELS);

    assertNull(CutOutMap.of(image(PngWriter.write(3, 1, new byte[12]))));
    assertNull(CutOutMap.of(image(Arrays.copyOf(whole, 50))));
  }

  private static ExportFile.Image image(byte[] file) {
    return new ExportFile.Image("maps/Leaves.png", file);
  }
}
