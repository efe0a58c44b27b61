package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Exported;
import halflight.e2e.support.Glb;
import halflight.e2e.support.GltfValidator;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.export.Subjects;
import halflight.export.model.GlbWriter;
import halflight.look.Look;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exported maps lie where they do on screen, as three.js shows them. */
final class ExportedMapsIT {
  private static final int SIDE = 128;

  /** Lit from the camera, as {@code gltf-picture.js} lights a model. */
  private static final String HEAD_ON =
      """
      {'camera': {'distance': 4, 'fov': 22}, 'display': {'toneMap': 'none'},
       'backdrop': {'type': 'color', 'color': '#000000'},
       'lights': [{'azimuth': 0, 'elevation': 0, 'shadow': false}]}""";

  @RegisterExtension static final Tab ours = new Tab(StudioPage.small());
  @RegisterExtension static final Tab three = new Tab();

  private static StudioPage studio;
  private static GltfLoaderPage loader;

  @BeforeAll
  static void open() {
    studio = StudioPage.open(ours);
    three.page().setViewportSize(SIDE, SIDE);
    loader = new GltfLoaderPage(three);
  }

  @ParameterizedTest
  @ValueSource(strings = {"earth", "mars"})
  void aPlanetsModelHasItsGround(String preset, @TempDir Path folder) throws IOException {
    Look planet = Subjects.preset(preset);
    byte[] glb = GlbWriter.standalone(Subjects.builtIn(preset, planet), done -> {});
    assertEquals(List.of(), GltfValidator.complaints(glb, folder));
    // The sphere has the UVs of an equirectangular map.
    Look ball =
        Looks.of(HEAD_ON, "{'model': 'sphere', 'technique': 'plain', 'plain': {'specular': 0}}")
            .with("maps.color", preset + "-color");
    Image shown = inGltfLoader(glb, true);
    // Measured: 2.1 and 1.6, mostly at the outline, which the two blend differently.
    new Comparison(preset, studio.view().look(ball).picture(SIDE), shown).assertMeanWithin(2.5);
  }

  @Test
  @Slow
  void mapsKeepTheirOwnUvSetsAndTransforms(@TempDir Path folder) throws IOException {
    studio.choose("Open", new FilePayload("card.glb", "model/gltf-binary", card()));
    studio.await("el.look.model === 'card.glb'");
    Look look = Looks.of(HEAD_ON, "{'model': 'card.glb', 'technique': 'plain'}");
    Image expected = studio.view().look(look).picture(SIDE);

    byte[] model = Exported.by(studio, "Model").bytes();
    assertEquals(List.of(), GltfValidator.complaints(model, folder));
    new Comparison("model in three.js", inGltfLoader(card(), false), inGltfLoader(model, false))
        .assertMeanWithin(0.5);

    Map<String, byte[]> files = Exported.by(studio, "three.js").entries();

    ours.serve("again.glb", model);
    studio.view().eval("el.loadModel('again.glb')");
    new Comparison(
            "model here", expected, studio.view().look(look.withModel("again.glb")).picture(SIDE))
        .assertMeanWithin(0.5);

    Page page = three.page();
    page.route(
        three.address() + "demo/**",
        route ->
            GltfLoaderPage.fulfill(
                route, files.get(route.request().url().replaceAll(".*/demo/|\\?.*", ""))));
    page.navigate("demo/index.html");
    page.evaluate("async () => void await import(new URL('demo.js', location))");
    page.evaluate("document.querySelector('.lil-gui').remove()");
    new Comparison("three.js export", expected, Image.decode(page.screenshot()))
        .assertMeanWithin(1);
  }

  @Test
  void aModelFromAUrlTakesItsSideFilesAlong() throws IOException {
    ours.serve(
        "far/tile.obj",
        "mtllib my%tile.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl Tile\nf 1/1 2/1 3/1");
    ours.serve("far/my%tile.mtl", "newmtl Tile\nmap_Kd maps/red.png");
    ours.serve("far/maps/red.png", Image.paint(4, 4, (x, y) -> 0xffff0000).png());
    studio.view().eval("el.loadModel('far/tile.obj')");

    ours.serve("tile.glb", Exported.by(studio, "Model").bytes());
    assertEquals(true, studio.view().eval("(await el.preloadModel('tile.glb')).hasMaps"));
    byte[] embedded = Exported.by(studio, "Embed").entries().get("files/Model.zip");
    assertEquals(
        Set.of("tile.obj", "my%tile.mtl", "maps/red.png"),
        new Exported("Model.zip", embedded).entries().keySet());
  }

  /** Its colour is on the first UV set, its emission on the second, and its normals are turned. */
  private static byte[] card() {
    return Glb.square()
        .edit("'images': [{", "'images': [{'mimeType': 'image/png', ")
        .edit(
            "}, {'bufferView': 4}, {",
            "}, {'mimeType': 'image/png', 'bufferView': 4}, {'mimeType': 'image/png', ")
        .edit("'scenes'", "'extensionsUsed': ['KHR_texture_transform'], 'scenes'")
        .attribute("TEXCOORD_1", 2, 0, 0, 0, .5f, 1, .5f, 0, 0, 1, .5f, 1, 0)
        .image(Image.paint(32, 32, (x, y) -> x < 16 ? 0xff806040 : 0xff406080).png())
        .image(Image.paint(32, 32, (x, y) -> x < 8 && y < 8 ? 0xff00c000 : 0xff000000).png())
        .image(
            Image.paint(32, 32, (x, y) -> x < 12 ? 0xffe080d0 : y < 12 ? 0xff80c0f0 : 0xff8080ff)
                .png())
        .write(
            """
            {'name': 'Card', 'pbrMetallicRoughness': {'metallicFactor': 0, 'baseColorTexture': {'index': 0}},
             'emissiveFactor': [1, 1, 1], 'emissiveTexture': {'index': 1, 'texCoord': 1},
             'normalTexture': {'index': 2, 'extensions': {'KHR_texture_transform': {'rotation': 1, 'scale': [2, 2]}}}}""");
  }

  private static Image inGltfLoader(byte[] glb, boolean isMatte) throws IOException {
    Map<String, Object> job =
        Map.of("url", "model.glb", "side", SIDE, "fov", 22, "distance", 4, "isMatte", isMatte);
    return Image.decode(
        Base64.getDecoder().decode((String) loader.run("gltf-picture.js", glb, job)));
  }
}
