package halflight.e2e.export;

import com.microsoft.playwright.Browser;
import halflight.e2e.export.ThreeDemo.Backend;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.export.Subjects;
import halflight.look.Look;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of Look under each of three.js's renderers, against the viewer. It is run by name. */
final class ThreeLooks {
  /** Any larger, the viewer would take finer maps than {@link Subjects#builtIn} exports. */
  private static final int SIDE = 256;

  @RegisterExtension
  static final Tab tab =
      new Tab(new Browser.NewContextOptions().setViewportSize(SIDE, SIDE)).withWebGpu();

  @RegisterExtension static final Tab ours = new Tab();

  private static HalfLight view;
  private static ThreeDemo demo;

  @BeforeAll
  static void open() {
    view = ours.openElement("hidden");
    demo = new ThreeDemo(tab);
  }

  /** A preset, or a feature that no preset has, without shadows, environment or scenery. */
  static Look bare(String name) {
    return switch (name) {
      case "alien" -> Looks.bare(Subjects.preset(name)).with("animation.clip", "Idle");
      case "rings" -> bare("gas-giant").with("maps.color", "mars-color").with("planet.jets", 9.0);
      case "hair", "eye" -> bare("skin").with("technique", name);
      case "glow" ->
          bare("lantern")
              .with("translucent.volume", 0.0)
              .with("translucent.scale", 1.0)
              .with("translucent.pointGlow", 0.5)
              .with("translucent.thinness", "baked");
      case "mask" -> bare("skin").with("maps.mask", "earth-water");
      default -> Looks.bare(Subjects.preset(name));
    };
  }

  static Look withShadows(Look bare) {
    return bare.with("lights.0.shadow", true);
  }

  static Image inViewer(HalfLight view, Look look, int side) {
    return view.look(look)
        .picture("{width: %d, height: %1$d, time: %d}".formatted(side, ThreeDemo.SECONDS));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"skin", "alien", "foliage", "glow", "earth", "rings", "hair", "eye", "mask"})
  void eachRendererShowsOurPicture(String name) {
    Look look = bare(name);
    Image expected = inViewer(view, look, SIDE);
    demo.export(Subjects.builtIn(name, look));
    for (Backend backend :
        List.of(Backend.WEBGL, Backend.WEBGPU_FALLBACK, Backend.WEBGPU_UPSIDE_DOWN)) {
      new Comparison(name + " " + backend, expected, demo.open(backend).picture())
          .assertMeanWithin(2);
    }
    // Upright, WebGPU has other samples, and most of a tree's pixels are edges.
    new Comparison(name + " WEBGPU", expected, demo.open(Backend.WEBGPU).picture())
        .assertMeanWithin(name.equals("foliage") ? 17 : 4.5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"skin", "alien", "foliage", "glow"})
  void shadowsAreAsSoft(String name) {
    Look look = withShadows(bare(name));
    Image expected = inViewer(view, look, SIDE);
    demo.export(Subjects.builtIn(name, look));
    for (Backend backend : List.of(Backend.WEBGL, Backend.WEBGPU_UPSIDE_DOWN)) {
      // The shadow maps' texels lie elsewhere, which moves each fleck of light in a crown.
      new Comparison(name + " with shadows " + backend, expected, demo.open(backend).picture())
          .assertMeanWithin(name.equals("foliage") ? 4 : 2);
    }
  }

  /** Measured: 1.8 and 7.8. An export has only a bake of what the viewer gathers. */
  @ParameterizedTest
  @CsvSource({"lantern, 2", "jade, 9"})
  void scatteredLightIsClose(String name, double levels) {
    Look look = bare(name);
    Image expected = inViewer(view, look, SIDE);
    demo.export(Subjects.builtIn(name, look));
    for (Backend backend : List.of(Backend.WEBGL, Backend.WEBGPU_UPSIDE_DOWN)) {
      new Comparison(name + " " + backend, expected, demo.open(backend).picture())
          .assertMeanWithin(levels);
    }
  }
}
