package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import halflight.e2e.export.ThreeDemo.Backend;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Slow;
import halflight.e2e.support.Tab;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.ReferenceBall;
import halflight.export.Subjects;
import halflight.export.engine.three.ThreeExporter;
import halflight.io.file.NamedBytes;
import halflight.look.Look;
import halflight.mesh.Model;
import halflight.scene.Material;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The three.js export, run in three.js. {@link ThreeLooks} has every Look under every renderer. */
final class ThreeIT {
  private static final int SIDE = 128;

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

  @Test
  void skinIsDrawnAsInTheViewer() {
    // Measured: 0.61, and 3. It is the viewer's dither, and the rounding of four samples.
    Comparison both = compared("skin", exported("skin"), Backend.WEBGL);
    both.assertMeanWithin(0.7);
    both.assertWorstWithin(4);
  }

  @Test
  void aLampLightsASolidAsInTheViewer() {
    Comparison both = compared("glow", exported("glow"), Backend.WEBGL);
    both.assertMeanWithin(0.7);
    both.assertWorstWithin(4);
  }

  /**
   * The lantern has a lamp inside and a sun. The viewer gathers their light, and an engine cannot.
   */
  @Test
  @Slow
  void scatteredLightIsCloseToTheViewers() {
    compared("lantern", exported("lantern"), Backend.WEBGL).assertMeanWithin(2);
  }

  @Test
  void leavesAreAveragedInLinearLight() {
    Image expected = exported("foliage");
    // Measured: 0.95, and 3. Left to the canvas, the mean is 25.
    Comparison onCanvas = compared("foliage", expected, Backend.WEBGL);
    onCanvas.assertMeanWithin(1.1);
    onCanvas.assertWorstWithin(4);
    Comparison inNodes = compared("foliage", expected, Backend.WEBGPU_FALLBACK);
    inNodes.assertMeanWithin(0.6);
    inNodes.assertWorstWithin(2);
  }

  @Test
  @Slow
  void airAndCloudsAreBlendedInLinearLight() {
    Image expected = exported("earth");
    for (Backend backend : List.of(Backend.WEBGL, Backend.WEBGPU_UPSIDE_DOWN)) {
      // Measured: 0.77, 99.5% and 48. The viewer chooses a globe's mipmaps in a cheaper way, which
      // moves coasts and cities by a part of a pixel.
      Comparison both = compared("earth", expected, backend);
      both.assertMeanWithin(0.85);
      both.assertAlike(4, backend == Backend.WEBGL ? 0.994 : 0.995);
      both.assertWorstWithin(64);
    }
  }

  @Test
  @Slow
  void ringsAndJetsAreDrawnAsInTheViewer() {
    Comparison both = compared("rings", exported("rings"), Backend.WEBGL);
    both.assertMeanWithin(0.85);
    both.assertAlike(4, 0.995);
  }

  @Test
  void aBlendLiesOverOpaqueTexelsThatComeLaterInItsMesh() {
    byte[] glb =
        new Glb()
            .attribute("POSITION", 3, 0, 0, 1, 2, 0, 1, 1, 2, 1, 0, 2, 0, 1, 0, 0, 2, 2, 0)
            .attribute(
                "COLOR_0", 4, 1, 0, 0, .5f, 1, 0, 0, .5f, 1, 0, 0, .5f, 0, 0, 1, 1, 0, 0, 1, 1, 0,
                0, 1, 1)
            .write("{'alphaMode': 'BLEND', 'pbrMetallicRoughness': {'metallicFactor': 0}}");
    ours.serve("layers.glb", glb);
    Look look = Looks.bare(Looks.of("{'model': 'layers.glb', 'technique': 'plain'}"));
    demo.export(Subjects.ofFiles("Layers", look, new NamedBytes("layers.glb", glb)));
    // Measured: 1.15, mostly where edges cross.
    compared("layers", ThreeLooks.inViewer(view, look, SIDE), Backend.WEBGL).assertMeanWithin(1.3);
  }

  @Test
  @Slow
  void aClipPlaysOnTheExportedModelAndOnTheUsersOwn() throws IOException {
    Image expected = exported("alien");
    // Measured: 0.58 and 0.93.
    compared("alien", expected, Backend.WEBGPU_UPSIDE_DOWN).assertMeanWithin(0.7);
    Comparison onCanvas = compared("alien", expected, Backend.WEBGL);
    onCanvas.assertMeanWithin(1.2);
    onCanvas.assertAlike(4, 0.99);

    tab.page().evaluate(script("three-own-copy.js"));

    new Comparison("three.js own copy", onCanvas.actual(), demo.picture()).assertMeanWithin(0.1);
    assertEquals(
        "Halflight: this Look is for the materials",
        demo.call(
            """
            async () => {
              const [{Mesh}, {applyLook}] = await Promise.all([import('three'), import(new URL('materials.js', location))]);
              return applyLook(new Mesh()).catch(error => error.message.split(' [')[0]);
            }"""));
  }

  @Test
  void everyPassTranslatesToWgsl() throws IOException {
    ExportSubject subject = Subjects.everyPass(/* hasMaps= */ true);
    List<String> shaders =
        new ThreeExporter()
            .files(subject).stream()
                .map(ExportFile::path)
                .filter(path -> path.startsWith("shaders/"))
                .toList();
    demo.export(subject).openEmpty();
    assertTrue(shaders.size() > 8, shaders.toString());
    assertEquals(List.of(), tab.page().evaluate(script("three-wgsl.js"), shaders));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMaterialFollowsTheScene(boolean isWebGpu) throws IOException {
    Look look =
        Looks.bare(Look.DEFAULT)
            .with("model", "sphere")
            .with("lights", List.of())
            .with("display.toneMap", "none");
    Material white = new Material(new float[] {1, 1, 1, 1}, 0, 0.5f, 1, 0, false, Map.of());
    Model ball = ReferenceBall.in(look, white).sourceModel().model();
    demo.export(new ExportSubject(Subjects.HOSTILE, look, ball, image -> null, Subjects::source))
        .openEmpty();
    assertEquals(Subjects.HOSTILE, tab.page().title());

    Map<?, ?> levels = (Map<?, ?>) tab.page().evaluate(script("three-scene.js"), isWebGpu);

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
        "three.js", sign -> demo.export(ReferenceBall.bumped(sign)).open(Backend.WEBGL).picture());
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

  /** Returns the viewer's picture of it. */
  private static Image exported(String name) {
    Look look = ThreeLooks.bare(name);
    demo.export(Subjects.builtIn(name, look));
    return ThreeLooks.inViewer(view, look, SIDE);
  }

  private static Comparison compared(String name, Image expected, Backend backend) {
    return new Comparison(
        "three.js " + name + " " + backend, expected, demo.open(backend).picture());
  }

  private static String script(String name) throws IOException {
    return Files.readString(Path.of("e2e-tests", name));
  }
}
