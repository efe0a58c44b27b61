package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertThrows;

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
import org.junit.jupiter.api.Test;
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
    demo.withoutAntialiasing();
    new Comparison(
            name + " with one sample, upright",
            demo.open(Backend.WEBGPU_FALLBACK).picture(),
            demo.open(Backend.WEBGPU).picture())
        .assertMeanWithin(2);
  }

  /** The control for the upright pictures above: the samples' places alone make that difference. */
  @Test
  void threesOwnMaterialsDifferBetweenItsBackendsToo() {
    demo.export(Subjects.builtIn("foliage", bare("foliage")));
    Image onWebGl = withStockMaterials(Backend.WEBGPU_FALLBACK);
    new Comparison("stock, upside down", onWebGl, withStockMaterials(Backend.WEBGPU_UPSIDE_DOWN))
        .assertMeanWithin(2);
    Comparison upright =
        new Comparison("stock, upright", onWebGl, withStockMaterials(Backend.WEBGPU));
    assertThrows(AssertionError.class, () -> upright.assertMeanWithin(2));
  }

  private static Image withStockMaterials(Backend backend) {
    demo.open(backend)
        .call(
            """
            async ({model}) => {
              const {GLTFLoader} = await import('three/addons/loaders/GLTFLoader.js');
              const {scene} = await new GLTFLoader().loadAsync('model.glb');
              scene.position.copy(model.children[0].position);
              scene.scale.copy(model.children[0].scale);
              for (const {material} of scene.getObjectsByProperty('isMesh', true)) {
                // Lit by its own colour, since the Look's sun is behind the tree.
                material.setValues({emissive: 'white', emissiveMap: material.map});
              }
              model.clear().add(scene);
            }""");
    return demo.picture();
  }

  @ParameterizedTest
  @ValueSource(strings = {"skin", "alien", "foliage", "glow"})
  void shadowsAreAsSoft(String name) {
    Look look = withShadows(bare(name));
    Image expected = inViewer(view, look, SIDE);
    demo.export(Subjects.builtIn(name, look));
    for (Backend backend : List.of(Backend.WEBGL, Backend.WEBGPU_UPSIDE_DOWN)) {
      new Comparison(name + " with shadows " + backend, expected, demo.open(backend).picture())
          .assertMeanWithin(2);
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
