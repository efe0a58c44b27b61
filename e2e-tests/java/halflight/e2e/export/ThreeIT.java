package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Route;
import halflight.build.Decoders;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.export.ExportSubject;
import halflight.export.ReferenceBall;
import halflight.export.Subjects;
import halflight.export.engine.FileEncoder;
import halflight.export.engine.three.ThreeExporter;
import halflight.io.file.NamedBytes;
import halflight.look.Look;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The three.js export, run in three.js. */
final class ThreeIT {
  private static final int SIDE = 128;
  private static final String LIBRARY = "https://cdn.jsdelivr.net/npm/three@0.188.0/";

  @RegisterExtension
  static final Tab tab = new Tab(new Browser.NewContextOptions().setViewportSize(SIDE, SIDE));

  @RegisterExtension static final Tab ours = new Tab();

  private static HalfLight view;

  @BeforeAll
  static void open() {
    view = ours.openElement("hidden");
    Map<String, byte[]> library = new HashMap<>();
    tab.page()
        .route(
            LIBRARY + "**",
            route -> {
              String path = route.request().url().substring(LIBRARY.length());
              fulfill(route, path, library.computeIfAbsent(path, ThreeIT::fromPackage));
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"skin", "alien", "foliage", "lantern", "earth"})
  void theDemoShowsOurPicture(String preset) {
    Look look = Looks.bare(Subjects.preset(preset));
    Image expected = view.look(look).picture("{width: %d, height: %1$d, time: 3}".formatted(SIDE));

    openDemo(preset, Subjects.builtIn(preset, look), 3);
    tab.page().evaluate("document.querySelector('.lil-gui').remove()");

    Comparison both =
        new Comparison("three.js " + preset, expected, Image.decode(tab.page().screenshot()));
    if (preset.equals("earth")) {
      // Measured: 0.76, 99.66% and 48. The viewer chooses a globe's mipmaps in a cheaper way, which
      // moves coasts and cities by a part of a pixel.
      both.assertMeanWithin(0.85);
      both.assertAlike(4, 0.995);
      both.assertWorstWithin(64);
    } else {
      // Measured: 0.51 to 0.54, and 1. It is the viewer's dither, which the demo lacks.
      both.assertMeanWithin(0.6);
      both.assertWorstWithin(2);
    }
  }

  @Test
  void ringsAndJetsAreDrawnAsInTheViewer() {
    Look look =
        Looks.bare(Subjects.preset("gas-giant"))
            .with("maps.color", "mars-color")
            .with("planet.jets", 9.0);
    Image expected = view.look(look).picture("{width: %d, height: %1$d, time: 3}".formatted(SIDE));

    openDemo("rings", Subjects.builtIn("rings", look), 3);
    tab.page().evaluate("document.querySelector('.lil-gui').remove()");

    Comparison both =
        new Comparison("three.js rings", expected, Image.decode(tab.page().screenshot()));
    both.assertMeanWithin(0.85);
    both.assertAlike(4, 0.995);
  }

  @Test
  void aMaterialFollowsTheScene() throws IOException {
    Look look = Looks.bare(Look.DEFAULT).with("model", "sphere").with("lights", List.of());
    openDemo("scene", Subjects.builtIn(Subjects.HOSTILE, look), 0);
    assertEquals(Subjects.HOSTILE, tab.page().title());

    Map<?, ?> levels =
        (Map<?, ?>) tab.page().evaluate(Files.readString(Path.of("e2e-tests/three-scene.js")));

    assertEquals(0, levels.get("unlit"));
    for (String light : List.of("sun", "directional", "point", "spot")) {
      assertTrue(level(levels, light) > 100, light + " lights it: " + levels);
      assertEquals(level(levels, "directional"), level(levels, light), 8, light + ": " + levels);
      assertTrue(level(levels, light + " shadow") < 20, light + " is shadowed: " + levels);
    }
    assertTrue(level(levels, "ambient") > 100, levels.toString());
    assertEquals(level(levels, "ambient"), level(levels, "environment"), 3);
    assertEquals(level(levels, "ambient"), level(levels, "instanced clone"), 3);
    assertTrue(level(levels, "tuned") < 0.5 * level(levels, "ambient"), levels.toString());
    assertEquals(255, levels.get("fog"));
  }

  @Test
  void aNormalMapFollowsTheMeshsTangents() {
    assertFollowsTangents(
        "three.js",
        sign -> {
          openDemo("tangents" + sign, ReferenceBall.bumped(sign), 0);
          tab.page().evaluate("document.querySelector('.lil-gui').remove()");
          return Image.decode(tab.page().screenshot());
        });
  }

  /** {@code draw} takes the sign of {@link ReferenceBall#bumped}. */
  static void assertFollowsTangents(String engine, IntFunction<Image> draw) {
    Image without = draw.apply(0);
    new Comparison(engine + " tangents", without, draw.apply(1)).assertMeanWithin(0.3);
    Comparison reversed = new Comparison(engine + " reversed tangents", without, draw.apply(-1));
    assertThrows(AssertionError.class, () -> reversed.assertMeanWithin(1));
  }

  private static int level(Map<?, ?> levels, String name) {
    return (Integer) levels.get(name);
  }

  private static void openDemo(String folder, ExportSubject subject, int seconds) {
    for (NamedBytes file :
        FileEncoder.encode(new ThreeExporter().files(subject), subject, done -> {})) {
      String url = tab.address() + folder + "/" + file.name();
      tab.page()
          .route(
              asked -> asked.replaceFirst("\\?.*", "").equals(url),
              route -> fulfill(route, file.name(), file.bytes()));
    }
    tab.page().navigate(folder + "/index.html?time=" + seconds);
    tab.page().evaluate("async () => void await import(new URL('demo.js', location))");
  }

  private static void fulfill(Route route, String path, byte[] bytes) {
    String type = path.endsWith(".html") ? "text/html" : "text/javascript";
    route.fulfill(new Route.FulfillOptions().setBodyBytes(bytes).setContentType(type));
  }

  private static byte[] fromPackage(String path) {
    try {
      return Decoders.THREE.read(Path.of(System.getProperty("downloads")), path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
