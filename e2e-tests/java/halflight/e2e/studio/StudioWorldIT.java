package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import halflight.build.SiteServer;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Exported;
import halflight.e2e.support.Image;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.export.Subjects;
import halflight.look.Look;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Inventing a world in the studio, and leaving with it. */
final class StudioWorldIT {
  private static final int WIDTH = 256;
  private static final Path GOLDEN = Path.of("e2e-tests/goldens/world-maps.png");

  @RegisterExtension final Tab tab = new Tab(StudioPage.small());

  @Test
  @Slow
  void newWorldIsAStepToUndoAndEveryExportHasTheWorld(@TempDir Path folder) throws IOException {
    StudioPage studio = StudioPage.open(tab);
    Locator planets = studio.page().locator("[aria-label='Planet presets']:visible");
    studio.openTab("Looks");
    assertThat(planets.locator("[data-preset=moon]")).isVisible();
    assertThat(planets.locator("[data-preset=skin]")).hasCount(0);
    studio.openTab("Material");
    // From afar, so that the embed's poster needs only the smallest maps.
    Look giant = Subjects.preset("gas-giant").with("camera.distance", 20.0);
    // In software, drawing each of these worlds would take most of the time.
    studio.view().eval("void (el.hidden = true)");
    studio.view().look(giant).ready();
    Object first = studio.value("world.seed");
    studio.button("New world").click();
    Object second = studio.value("world.seed");
    studio.button("New world").click();
    studio.button("Undo").click();

    assertNotEquals(first, second);
    assertEquals(second, studio.value("world.seed"));
    studio.type("Seed", "42.5");
    assertEquals(42, studio.number("world.seed"));
    Exported.force(studio, "Map size", WIDTH);
    Map<String, byte[]> maps = Exported.by(studio, "Maps").entries();
    assertEquals(Set.of("color.png", "rings.png"), maps.keySet());
    byte[] glb = Exported.by(studio, "Model").bytes();
    int png = new String(glb, StandardCharsets.ISO_8859_1).indexOf("\211PNG");
    new Comparison(
            "the model's map",
            Image.decode(maps.get("color.png")),
            Image.decode(Arrays.copyOfRange(glb, png, glb.length)))
        .assertSame();
    Map<String, byte[]> godot = Exported.by(studio, "Godot").entries();
    assertTrue(
        godot.keySet().stream().filter(name -> name.matches(".*Ground_(color|rings).png")).count()
            == 2,
        godot.keySet().toString());
    String still = "{width: 144, height: 144, time: 0, samples: 1}";
    Image expected = studio.view().picture(still);
    Exported.by(studio, "Embed").unpack(folder);
    new Comparison("link", expected, studio.visit(studio.link()).view().picture(still))
        .assertSame();
    try (SiteServer host = new SiteServer(folder, 0)) {
      studio.visit(host.address() + "index.html");
      new Comparison("embed", expected, studio.view().picture(still)).assertSame();
    }
  }

  /** The maps are exported small and unseen, which is a cheap way to check every kind of ground. */
  @Test
  void theMapsKeepTheirLawsAndLookAsTheyDid() throws IOException {
    StudioPage studio = StudioPage.open(tab);
    Exported.force(studio, "Map size", WIDTH);
    Map<String, byte[]> ocean =
        maps(
            studio,
            Subjects.preset("ocean-world")
                .with("world.temperature", 45.0)
                .with("world.seaLevel", 0.64));

    assertEquals(
        Set.of("color.png", "height.png", "normal.png", "water.png", "clouds.png", "night.png"),
        ocean.keySet());
    assertEquals(0.64, shareOfSphere(raster(ocean.get("water.png"))), 0.025);
    Raster height = raster(ocean.get("height.png"));
    assertTrue(
        IntStream.of(height.getPixels(0, 0, WIDTH, WIDTH / 2, (int[]) null)).distinct().count()
            > 2000);
    List<Image> sheet = new ArrayList<>(List.of(Image.decode(ocean.get("color.png"))));
    for (String preset : List.of("ice-world", "lava-world", "moon")) {
      Map<String, byte[]> maps = maps(studio, Subjects.preset(preset));
      for (byte[] map : maps.values()) {
        assertNoSeamNorPinch(raster(map));
      }
      sheet.add(Image.decode(maps.get(preset.equals("lava-world") ? "night.png" : "color.png")));
    }
    Image actual =
        Image.paint(WIDTH, 2 * WIDTH, (x, y) -> sheet.get(2 * y / WIDTH).at(x, y % (WIDTH / 2)));
    if ("update".equals(System.getProperty("goldens"))) {
      actual.save(GOLDEN);
    }
    new Comparison("world maps", Image.decode(Files.readAllBytes(GOLDEN)), actual)
        .assertAlike(4, 0.995);
  }

  /** The planet is a part that the model lacks, so that the viewer generates nothing. */
  private static Map<String, byte[]> maps(StudioPage studio, Look preset) throws IOException {
    studio
        .view()
        .look(
            Look.DEFAULT
                .with("model", "sphere")
                .with("world", preset.json().get("world"))
                .with("parts.Unseen.technique", "planet"));
    return Exported.by(studio, "Maps").entries();
  }

  /**
   * Across the date line, and along the rows next to the poles, texels differ no more than
   * elsewhere.
   */
  private static void assertNoSeamNorPinch(Raster map) {
    double usual =
        IntStream.range(1, WIDTH)
            .mapToDouble(x -> step(map, x, 1, WIDTH / 2 - 1))
            .max()
            .orElseThrow();
    assertTrue(step(map, 0, 1, WIDTH / 2 - 1) <= usual, "a seam");
    for (int row : new int[] {0, WIDTH / 2 - 1}) {
      double along =
          IntStream.range(0, WIDTH)
              .mapToDouble(x -> step(map, x, row, row + 1))
              .average()
              .orElseThrow();
      assertTrue(along <= 0.5 * usual, "a pinch: " + along + " against " + usual);
    }
  }

  /** The mean difference between a column and the one before it, over some rows. */
  private static double step(Raster map, int x, int top, int bottom) {
    return IntStream.range(top, bottom)
        .map(y -> Math.abs(map.getSample(x, y, 0) - map.getSample((x + WIDTH - 1) % WIDTH, y, 0)))
        .average()
        .orElseThrow();
  }

  private static double shareOfSphere(Raster map) {
    double sum = 0;
    for (int y = 0; y < WIDTH / 2; y++) {
      double area = Math.sin((y + 0.5) * 2 * Math.PI / WIDTH) * Math.PI / WIDTH / WIDTH;
      sum += area * IntStream.of(map.getPixels(0, y, WIDTH, 1, (int[]) null)).sum() / 255;
    }
    return sum;
  }

  private static Raster raster(byte[] png) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(png)).getRaster();
  }
}
