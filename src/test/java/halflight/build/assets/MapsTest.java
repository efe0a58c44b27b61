package halflight.build.assets;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.generate.map.Coast;
import halflight.build.generate.map.Craters;
import halflight.build.generate.map.FloatImage;
import halflight.build.generate.map.FloatImage.Kind;
import halflight.build.generate.map.Furrows;
import halflight.build.generate.map.ImageChannel;
import halflight.build.generate.map.Retouch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class MapsTest {
  private static final double LEVEL = 1.0 / 255;
  @TempDir Path folder;

  private FloatImage read(String name, int channels) throws IOException {
    return FloatImage.decode(Files.readAllBytes(folder.resolve(name)), channels);
  }

  @Test
  void mapsAreListedSmallestFirst() {
    assertEquals(
        Map.of("a-b", List.of("a-b-512.jpg", "a-b-1024.jpg")),
        BuiltInAssets.mapsAmong(List.of("a-b-1024.jpg", "head.mesh", "a-b-512.jpg")));
  }

  @Test
  void heightsSurviveAFileExactly() throws IOException {
    ImageChannel ramp = ImageChannel.of(16, 16, (x, y) -> (16 * y + x) / 255.0);
    FloatImage.grey(ramp).save(folder, "ramp", Kind.EXACT, 16);
    assertArrayEquals(ramp.values(), read("ramp-16.png", 1).channel(0).values());
  }

  @Test
  void normalsKeepDetailOnePixelWide() throws IOException {
    FloatImage stripes =
        FloatImage.of(
            3, c -> ImageChannel.of(16, 16, (x, y) -> c == 0 ? 0.3 + 0.4 * (x % 2) : 0.5));
    stripes.save(folder, "stripes", Kind.NORMALS, 16);
    // With chroma at half size, red would be out by 0.14.
    assertArrayEquals(
        stripes.channel(0).values(), read("stripes-16.jpg", 3).channel(0).values(), 0.03f);
  }

  @Test
  void aStrayNormalAndAScarAreFilledInAndTheRestIsLeft() {
    FloatImage scarred =
        FloatImage.of(
            3, c -> ImageChannel.of(32, 32, (x, y) -> x == 16 && y == 16 ? 0.1 : x < 4 ? 0.9 : 1));
    for (FloatImage mended :
        List.of(Retouch.withoutStrayNormals(scarred), Retouch.cloned(scarred, 0.5, 0.5, 0.1))) {
      assertEquals(1, mended.channel(0).at(16, 16), LEVEL);
      assertEquals(0.9, mended.channel(0).at(2, 16), LEVEL);
    }
  }

  @Test
  void furrowsRunAlongTheTrunkAndTile() {
    FloatImage even = FloatImage.of(3, c -> ImageChannel.of(128, 128, (x, y) -> 0.5));
    ImageChannel bark = new Furrows(128).color(even).channel(1);
    double across = 0;
    double along = 0;
    double seam = 0;
    for (int i = 0; i < 128; i++) {
      across += Math.abs(bark.at(i, 40) - bark.at(i + 1, 40));
      along += Math.abs(bark.at(i, 40) - bark.at(i, 41));
      seam += Math.abs(bark.at(i, 127) - bark.at(i, 0));
    }
    assertTrue(across > 2 * along && across > 2 * seam, across + " " + along + " " + seam);
  }

  @Test
  void colourIsScaledDownAsLight() throws IOException {
    FloatImage.of(3, c -> ImageChannel.of(32, 32, (x, y) -> x % 2))
        .save(folder, "bars", Kind.COLOR, 16);
    assertEquals(Math.sqrt(0.5), read("bars-16.jpg", 3).channel(1).at(8, 8), 2 * LEVEL);
  }

  @Test
  void leafColourSpreadsUnderClearTexels() {
    FloatImage leaf =
        FloatImage.of(
            4,
            c ->
                ImageChannel.of(
                    32, 32, (x, y) -> Math.hypot(x - 9, y - 9) > 4 ? 0 : c == 3 ? 1 : 0.6));
    FloatImage dilated = SurfaceMaps.dilated(leaf);
    assertEquals(0.6, dilated.channel(1).at(14, 9), LEVEL);
    assertEquals(0.6, dilated.channel(1).at(30, 30), LEVEL);
    assertEquals(0, dilated.channel(FloatImage.ALPHA).at(14, 9));
  }

  @Test
  void aCoastIsFoundInsideItsPixelAndLeavesNoFringe() {
    double[] sand = {0.7, 0.6, 0.4};
    double[] sea = {0.1, 0.27, 0.5};
    ImageChannel water = ImageChannel.of(64, 32, (x, y) -> x < 32 ? 0 : x == 32 ? 0.25 : 1);
    Coast coast =
        Coast.of(FloatImage.of(3, c -> water.map(w -> sand[c] + w * (sea[c] - sand[c]))), water);
    assertEquals(0, coast.cover().at(31, 16), LEVEL);
    assertTrue(coast.cover().at(32, 16) > 0.05 && coast.cover().at(32, 16) < 0.5);
    assertEquals(1, coast.cover().at(33, 16), LEVEL);
    ImageChannel red = coast.flattened().channel(0);
    assertEquals(red.at(16, 16), red.at(32, 16), 2 * LEVEL);
    assertTrue(coast.flattened().channel(2).at(48, 16) < 0.3);
  }

  @Test
  void cratersCrossTheDateLineWithoutASeam() {
    ImageChannel relief = Craters.relief(512, 3000, p -> 1);
    double typical =
        IntStream.range(1, 512).mapToDouble(x -> step(relief, x)).average().orElseThrow();
    assertTrue(typical > 0);
    assertTrue(step(relief, 0) < 1.5 * typical);
  }

  private static double step(ImageChannel map, int x) {
    return IntStream.range(0, map.height())
        .mapToDouble(y -> Math.abs(map.at(x, y) - map.at(x - 1, y)))
        .sum();
  }
}
