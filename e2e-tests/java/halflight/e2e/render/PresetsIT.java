package halflight.e2e.render;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.e2e.support.Chromium;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import halflight.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each preset against its picture in {@code e2e-tests/goldens}, within WebGL2's minimum limits and
 * with no extension but anisotropic filtering. After a change that is meant, run {@value #UPDATE},
 * and look at every picture that changed before you commit it.
 */
final class PresetsIT {
  @RegisterExtension static final Tab tab = new Tab();

  @RegisterExtension static final Tab unlimited = new Tab();

  private static final String UPDATE = "mvn verify -Dit.test=PresetsIT -Dgoldens=update";
  private static final Path GOLDENS = Path.of("e2e-tests", "goldens");
  private static final int SIDE = 256;

  /**
   * In 8-bit levels. SwiftShader rounds differently from one version and CPU to the next, so each
   * limit is about 1.5 times the most that such a change has been seen to give.
   *
   * @param mean over the picture: a change of colour or of exposure exceeds it
   * @param block the worst mean of 4×4 pixels: a small feature that is lost or moved exceeds it
   * @param pixel the worst pixel
   */
  private record Tolerance(double mean, int block, int pixel) {}

  /** Measured: 0.12, 4 and 14. */
  private static final Tolerance SMOOTH = new Tolerance(0.2, 6, 20);

  /**
   * Measured: 0.54, 8 and 57. Leaves, coasts, city lights and a lamp's shadows have detail finer
   * than a pixel, where the least rounding moves one of its four samples across an edge.
   */
  private static final Tolerance DETAILED = new Tolerance(0.8, 12, 85);

  private static HalfLight view;

  static Stream<String> presets() throws IOException {
    Object index = JvmJson.parse(Files.readAllBytes(Chromium.SITE.resolve("presets/index.json")));
    return Json.list(index, "").stream().map(entry -> (String) Json.object(entry, "").get("name"));
  }

  /**
   * A world takes seconds to generate without a GPU. {@code StudioWorldIT} has the other kinds'
   * maps.
   */
  static Stream<String> withGoldens() throws IOException {
    return presets().filter(name -> !name.matches("(desert|ice|lava)-world|moon"));
  }

  @BeforeAll
  static void open() {
    tab.watchGl("useMinimumLimits('EXT_texture_filter_anisotropic')");
    view = tab.openElement("hidden");
  }

  @ParameterizedTest
  @MethodSource("withGoldens")
  void looksAsItDid(String preset) throws IOException {
    // Its maps are wider than the minimum limits allow.
    HalfLight element = preset.equals("earth-low-orbit") ? unlimited.openElement("hidden") : view;
    element.eval("el.preset = '" + preset + "'");
    Image actual = element.ready().picture(SIDE);

    Path golden = GOLDENS.resolve(preset + ".png");
    if ("update".equals(System.getProperty("goldens"))) {
      actual.save(golden);
    }
    assertTrue(Files.exists(golden), golden + " is missing: make it with " + UPDATE);
    assertLooksLike(preset, Image.decode(Files.readAllBytes(golden)), actual);
  }

  @Test
  void aLostEyeIsNoticed() throws IOException {
    Image alien = Image.decode(Files.readAllBytes(GOLDENS.resolve("alien.png")));
    Image blinded =
        Image.paint(
            SIDE,
            SIDE,
            (x, y) -> Math.hypot(x - 172, y - 113) < 8 ? Image.grey(0) : alien.at(x, y));

    assertThrows(AssertionError.class, () -> assertLooksLike("alien", alien, blinded));
  }

  private static void assertLooksLike(String preset, Image golden, Image actual) {
    Tolerance most =
        preset.matches("earth.*|ocean-world|gas-giant|mars|foliage|greenery|lantern")
            ? DETAILED
            : SMOOTH;
    Comparison pixels = new Comparison("preset " + preset, golden, actual);
    pixels.assertWorstWithin(most.pixel);
    pixels.assertMeanWithin(most.mean);
    // Nor may many pixels be wrong by a little. Measured: 99.69%, on foliage.
    pixels.assertAlike(4, 0.995);
    new Comparison("blocks of " + preset, golden.shrunk(4), actual.shrunk(4))
        .assertWorstWithin(most.block);
  }
}
