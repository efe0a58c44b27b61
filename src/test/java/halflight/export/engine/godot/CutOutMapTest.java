package halflight.export.engine.godot;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.export.image.PngWriter;
import halflight.look.Look;
import halflight.scene.Material;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  @ParameterizedTest
  @CsvSource({"translucent, dds", "plain, png"})
  void onlyLeavesTakeIt(String technique, String extension) {
    Look look = Look.DEFAULT.with("technique", technique).with("maps.color", "leaves-oak");
    Material card = new Material(new float[] {1, 1, 1, 1}, 0, 1, 1, 0.5f, true, Map.of());
    ExportSubject subject =
        new ExportSubject(
            "",
            look,
            Subjects.ball(List.of("A"), card),
            image -> PngWriter.write(2, 2, TEXELS),
            Subjects::source);
    List<ExportFile> files = new GodotExporter().files(subject);

    String path = "maps/A_color." + extension;
    assertEquals(
        List.of(path),
        files.stream()
            .map(ExportFile::path)
            .filter(each -> each.matches("maps/A_color.\\w+"))
            .toList());
    assertTrue(Subjects.texts(files).get("materials/A.tres").contains(path));
  }

  private static ExportFile.Image image(byte[] file) {
    return new ExportFile.Image("maps/Leaves.png", file);
  }
}
