package halflight.e2e.render;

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
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each preset against its picture in {@code e2e-tests/goldens}. After a change that is meant, run
 * {@value #UPDATE}, and look at every picture that changed before you commit it.
 */
final class PresetsIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final String UPDATE = "mvn verify -Dit.test=PresetsIT -Dgoldens=update";
  private static final Path GOLDENS = Path.of("e2e-tests", "goldens");
  private static final int SIDE = 256;

  /** Versions of SwiftShader round differently, which moves a few samples across edges. */
  private static final int LEVELS = 4;

  private static final double SHARE = 0.995;

  private static HalfLight view;

  static Stream<String> presets() throws IOException {
    Object index = JvmJson.parse(Files.readAllBytes(Chromium.SITE.resolve("presets/index.json")));
    return Json.list(index, "").stream().map(entry -> (String) Json.object(entry, "").get("name"));
  }

  @BeforeAll
  static void open() {
    view = tab.openElement("hidden");
  }

  @ParameterizedTest
  @MethodSource("presets")
  void looksAsItDid(String preset) throws IOException {
    view.eval("el.preset = '" + preset + "'");
    Image actual = view.ready().picture(SIDE);

    Path golden = GOLDENS.resolve(preset + ".png");
    if ("update".equals(System.getProperty("goldens"))) {
      actual.save(golden);
    }
    assertTrue(Files.exists(golden), golden + " is missing: make it with " + UPDATE);
    new Comparison("preset " + preset, Image.decode(Files.readAllBytes(golden)), actual)
        .assertAlike(LEVELS, SHARE);
  }
}
