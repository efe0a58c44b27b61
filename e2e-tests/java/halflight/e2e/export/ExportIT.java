package halflight.e2e.export;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static halflight.export.Subjects.HOSTILE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import halflight.build.SiteServer;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Exported;
import halflight.e2e.support.Glb;
import halflight.e2e.support.GltfValidator;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.export.Exporter;
import halflight.export.Subjects;
import halflight.export.engine.Exporters;
import halflight.export.image.RampImages;
import halflight.io.FbxSample;
import halflight.io.Loads;
import halflight.io.Samples;
import halflight.io.file.NamedBytes;
import halflight.io.hdr.Exr;
import halflight.look.Animation;
import halflight.look.Look;
import halflight.scene.Clip;
import halflight.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The Export menu, and what each of its items downloads. */
final class ExportIT {
  @RegisterExtension static final Tab tab = new Tab(StudioPage.small());

  private static final String SAFE_NAME = "X_script_a";
  private static final String ON_DEMAND = "techniques\\.json|(maps|bake|baked-mesh)\\.js";
  private static final String PLAIN_PATH = "[\\w-]+(/[\\w-]+)*(\\.\\w+)+";

  @TempDir Path folder;
  private StudioPage studio;

  @BeforeEach
  void open() {
    tab.page().keyboard().press("Escape");
    studio = StudioPage.reuse(tab);
    studio.button("Export").click();
    studio.role(AriaRole.TEXTBOX, "Name").fill(HOSTILE);
    studio.press("Escape");
  }

  @Test
  void theMenuIsWorkedByKeysAndHasEveryItem() throws IOException {
    studio.button("Export").press("Enter");
    assertThat(studio.button("Export")).hasAttribute("aria-expanded", "true");
    List<String> items =
        List.of(
            "three.js GLSL Godot Unity Unreal Blender OSL Model Maps Picture Turntable Ramp Embed"
                .split(" "));
    assertTrue(items.containsAll(Exporters.ALL.stream().map(Exporter::name).toList()));
    assertThat(studio.page().getByRole(AriaRole.MENUITEM)).hasCount(items.size());
    items.forEach(item -> assertThat(studio.role(AriaRole.MENUITEM, item)).isVisible());
    assertEquals(
        List.of(), new AxeBuilder(studio.page()).include("header").analyze().getViolations());

    studio.press("End", "ArrowUp");
    assertThat(studio.role(AriaRole.MENUITEM, "Ramp")).isFocused();
    assertEquals(
        SAFE_NAME + "-ramp.png",
        studio.page().waitForDownload(() -> studio.press("Enter")).suggestedFilename());
    assertThat(studio.button("Export")).isFocused();
  }

  @Test
  void theMenuListsTheLimitsThatTheReadmeHas() throws IOException {
    studio.view().set("surface.alpha", "'blend'");
    studio.button("Export").click();
    Locator limits = studio.page().locator("#export-limits li");
    studio.role(AriaRole.MENUITEM, "Unity").hover();
    assertThat(limits).containsText(new String[] {"hair cards"});
    studio.page().getByLabel("Limits for this Look in").selectOption("Unreal");
    assertThat(limits).containsText(new String[] {"dithered"});
    List<String> listed = limits.allTextContents();
    assertThat(studio.role(AriaRole.MENUITEM, "Unreal")).containsText(listed.size() + " limit");
    studio.press("Escape");

    String readme = new String(Exported.by(studio, "Unreal").entries().get("README.md"), UTF_8);
    assertTrue(readme.contains("Look\n\n- " + String.join("\n- ", listed) + "\n\n"), readme);

    studio.view().set("surface.alpha", "'file'");
    studio.button("Export").click();
    assertThat(studio.page().locator("#export-limits")).isVisible();
    assertThat(limits.filter(new Locator.FilterOptions().setHasText("hair cards"))).hasCount(0);
  }

  @Test
  void theRampIsTheReferences() throws IOException {
    studio.view().set("skin.ramp.stops.2.color", "'#20c040'");
    byte[] expected = RampImages.png(RampImages.of(Look.of(studio.view().look()).shading("")));
    Image actual = Image.decode(Exported.by(studio, "Ramp").bytes());
    new Comparison("ramp", Image.decode(expected), actual).assertSame();
  }

  @Test
  void everyEngineGetsTheMeshAndTheUsersMapUnderSafeNames() throws IOException {
    byte[] map = openOwnCard();
    for (Exporter engine : Exporters.ALL) {
      Map<String, byte[]> files = Exported.by(studio, engine.name()).entries();
      files.keySet().forEach(path -> assertTrue(path.matches(PLAIN_PATH), path));
      assertArrayEquals(map, files.get("maps/" + SAFE_NAME + "_color.png"), engine.name());
      assertTrue(new String(files.get("README.md"), UTF_8).contains(engine.name()));
      if (engine == Exporters.ALL.get(0)) {
        assertEquals(List.of(), GltfValidator.complaints(files.get("model.glb"), folder));
      }
    }
  }

  @Test
  void theModelIsValidAndLoadsAgain() throws IOException {
    openOwnCard();
    Image before = studio.view().picture(64);
    Exported model = Exported.by(studio, "Model");
    assertEquals(SAFE_NAME + ".glb", model.name());
    assertEquals(List.of(), GltfValidator.complaints(model.bytes(), folder));

    tab.serve("again.glb", model.bytes());
    assertEquals(
        List.of(2, List.of(HOSTILE), List.of()),
        studio
            .view()
            .eval("el.loadModel('again.glb').then(m => [m.triangles, m.parts, m.warnings])"));
    new Comparison("model again", before, studio.view().picture(64)).assertAlike(1, 1);
  }

  @Test
  @Slow
  void anExportedAlienIsTheSameWorkWhenTheStudioOpensIt() throws IOException {
    Look alien =
        Subjects.preset("alien").with("camera.azimuth", 100.0).with("placement.heightMm", 700.0);
    // In software, drawing it would take most of the time.
    studio.view().eval("void (el.hidden = true)");
    studio.view().look(alien).ready();
    byte[] glb = Exported.by(studio, "Model").bytes();
    studio.view().look(StudioPage.BALL).ready();
    studio.choose("Open", new FilePayload("alien.glb", "model/gltf-binary", glb));
    studio.await("el.look.model === 'alien.glb'");
    Look opened = Look.of(studio.view().ready().look());
    assertEquals(alien.withModelRenamed("alien.glb").json(), opened.json());
    assertEquals(
        List.of(alien.get(Look.ANIMATION).get(Animation.CLIP)),
        Loads.scene(new NamedBytes("alien.glb", glb)).clips().stream().map(Clip::name).toList());
  }

  @Test
  void anFbxComesBackWithTheClipsOfOtherFiles() throws IOException {
    byte[] fbx = Samples.riggedFbx().binary().bytes();
    studio.choose("Open", new FilePayload("rig.fbx", "", fbx));
    studio.await("el.look.model === 'rig.fbx'");
    tab.serve("more.fbx", fbx);
    studio.view().set("animation.files", "[{file: 'more.fbx', name: 'Again'}]").ready();
    Scene back = Loads.scene(new NamedBytes("a.glb", Exported.by(studio, "Model").bytes()));
    assertEquals(List.of("wave", "Again"), back.clips().stream().map(Clip::name).toList());
  }

  @Test
  void thePictureIsTheViewOrHasNoBackdrop() throws IOException {
    Exported.force(studio, "Picture size", 0);
    studio.view().eval("el.samples = 2");
    // A view is refined once it has rested for 0.2 s, by a sample a frame.
    studio.view().ready().eval("new Promise(resolve => setTimeout(resolve, 300))");
    studio.view().passFrames(4);
    Image view = studio.canvas();
    new Comparison("picture", view, Image.decode(Exported.by(studio, "Picture").bytes()))
        .assertSame();
    studio.view().eval("el.samples = 1");

    Exported.force(studio, "Picture size", 100);
    studio.view().set("backdrop.type", "'transparent'");
    assertEquals(0, Image.decode(Exported.by(studio, "Picture").bytes()).at(0, 0, Image.ALPHA));

    studio.view().set("backdrop.type", "'color'");
    studio.button("Export").click();
    studio.role(AriaRole.CHECKBOX, "Transparent").check();
    studio.press("Escape");
    Image clear = Image.decode(Exported.by(studio, "Picture").bytes());
    assertEquals(100, Math.max(clear.width(), clear.height()));
    assertEquals(0, clear.at(0, 0, Image.ALPHA));
    assertEquals(255, clear.at(clear.width() / 2, clear.height() / 2, Image.ALPHA));
  }

  @Test
  void theTurntablePlaysOneTurnThoughTheContextIsLostAndLeavesTheView() throws IOException {
    openOwnCard();
    Image view = studio.canvas();
    Object look = studio.view().look();
    Exported.force(studio, "Video size", 96);
    Exported.force(studio, "Video length", 1);
    loseContextAtFrame(5);
    Exported video = Exported.by(studio, "Turntable");
    assertEquals(true, studio.view().eval("wasLost"));
    assertEquals(look, studio.view().look());
    studio.await("el.canvas.width === " + view.width());

    tab.serve(video.name(), video.bytes());
    studio
        .view()
        .eval(
            """
        fetch('%s').then(file => file.blob()).then(file => new Promise((ended, failed) => {
          window.video = document.createElement('video');
          Object.assign(video, {src: URL.createObjectURL(file), muted: true, onerror: failed});
          video.onended = () => ended();
          video.play();
        }))"""
                .formatted(video.name()));
    assertEquals(1, studio.view().number("video.duration"), 0.002);
    assertEquals(30, studio.view().number("video.getVideoPlaybackQuality().totalVideoFrames"));
    for (int frame : new int[] {0, 5, 26}) {
      studio.view().set("placement.rotation.1", 12 * frame);
      Image expected =
          studio.view().picture("{width: video.videoWidth, height: video.videoHeight}");
      // Compares luma only, since video subsamples chroma.
      new Comparison("frame " + frame, luma(expected), luma(frame(frame))).assertAlike(4, 0.98);
    }
  }

  @Test
  void aTurntableShowsProgressAndLeavesTheViewThoughAFrameComesAfterCancel() {
    int width = studio.canvas().width();
    Exported.force(studio, "Video size", 96);
    Exported.force(studio, "Video length", 600);
    Exported.choose(studio, "Turntable");
    studio.page().waitForFunction("document.querySelector('.activity progress').value > 0");
    // As when it must wait for larger maps.
    studio
        .view()
        .eval(
            """
            void (el.toBitmap = options => new Promise(drawn => {
              delete el.toBitmap;
              window.drawLate = () => el.toBitmap(options).then(drawn);
            }))""");
    studio.await("'drawLate' in window");
    studio.button("Cancel").click();
    assertThat(studio.page().locator(".activity")).hasCount(0);
    studio.await("el.canvas.width === " + width);
    studio.view().eval("drawLate()");
    studio.await("el.canvas.width === " + width);
    studio.page().waitForCondition(() -> studio.page().workers().isEmpty());
    assertThat(studio.page().locator("#problem")).isEmpty();
  }

  @Test
  void aFileThatCannotBeFetchedIsNamedUntilARetrySucceeds() throws IOException {
    studio
        .page()
        .context()
        .route(
            "**/exports.json*", route -> route.fulfill(new Route.FulfillOptions().setStatus(404)));
    // The menu asks for that file too, for its list of limits.
    tab.expectProblem("404");
    studio.page().waitForResponse("**/exports.json*", () -> studio.button("Export").click());
    studio.role(AriaRole.MENUITEM, "Model").click();
    assertThat(studio.page().locator("#problem"))
        .containsText("The Model export failed: exports.json: the server answered 404");
    studio.page().context().unroute("**/exports.json*");
    Exported.by(studio, "Model");
    assertThat(studio.page().locator("#problem")).isEmpty();
  }

  @Test
  void aDownloadIsNamedInAnyScript() throws IOException {
    for (String name : List.of("Голова", "Café", "सिर", "𠮷")) {
      studio.button("Export").click();
      studio.role(AriaRole.TEXTBOX, "Name").fill(name);
      studio.press("Escape");
      assertEquals(name + "-ramp.png", Exported.by(studio, "Ramp").name());
    }
  }

  @Test
  void theClockPlaysOnOnceOverlappingTurntablesAreCancelled() {
    studio.view().eval("void (el.paused = false)");
    Exported.force(studio, "Video size", 96);
    Exported.force(studio, "Video length", 600);
    Exported.choose(studio, "Turntable");
    Exported.choose(studio, "Turntable");
    studio.button("Cancel").first().click();
    assertThat(studio.page().locator(".activity")).hasCount(1);
    assertEquals(true, studio.view().eval("el.paused"));
    studio.button("Cancel").click();
    assertThat(studio.page().locator(".activity")).hasCount(0);
    assertEquals(false, studio.view().eval("el.paused"));
    studio.view().eval("void (el.paused = true)");
  }

  @Test
  void anEmbedHoldsWhatItFetchesAndShowsTheSamePicture() throws IOException {
    openOwnCard();
    studio.view().set("technique", "'translucent'").set("scenery", "['plinth']");
    checkEmbed();
  }

  @Test
  @Slow
  void anEmbedOfAnFbxUnderAnExrHoldsTheirReaders() throws IOException {
    byte[] square = FbxSample.of(FbxSample.SQUARE).binary().bytes();
    studio.choose(
        "Open",
        new FilePayload("square.fbx", "", square),
        new FilePayload("sky.exr", "", Exr.sample("piz-half.exr")));
    studio.await("el.look.model === 'square.fbx' && el.look.environment.map === 'sky.exr'");
    checkEmbed();
  }

  @Test
  void anEmbedOfAnObjKeepsItsSideFilesThoughTheyAreSlowToRead() throws IOException {
    String obj = "mtllib Sub/Panes.MTL\n" + StudioPage.PANES_OBJ;
    studio.choose(
        "Open",
        StudioPage.file("my panes.obj", obj),
        StudioPage.file("panes.mtl", "newmtl Left\nmap_Kd C:\\art\\Green.png"),
        StudioPage.image("green.png", 0xff00c000));
    studio.await("el.parts.includes('Left')");
    holdFilesUntilThePosterIsMade();
    checkEmbed();
  }

  /** As a large model does. The worker fetches its catalogue before it reads anything. */
  private void holdFilesUntilThePosterIsMade() {
    String hold =
        """
        () => {
          const read = Blob.prototype.arrayBuffer;
          const poster = Promise.withResolvers();
          File.prototype.arrayBuffer = function () { return poster.promise.then(() => read.call(this)); };
          Blob.prototype.arrayBuffer = function () {
            return read.call(this).finally(() => setTimeout(poster.resolve));
          };
        }""";
    studio
        .page()
        .context()
        .route(
            "**/exports.json*",
            route -> {
              studio.page().workers().forEach(worker -> worker.evaluate(hold));
              route.resume();
            },
            new BrowserContext.RouteOptions().setTimes(1));
  }

  /** Once, between drawing that frame and copying it. */
  private void loseContextAtFrame(int frame) throws IOException {
    studio.page().evaluate("() => {" + Files.readString(Tab.GL_SPY) + "}");
    studio
        .view()
        .eval(
            """
            ((copy, left) => createImageBitmap = (...source) => {
              if (source[0] === el.canvas && left-- === 0) {
                window.wasLost = true;
                loseContext(el).then(restore => restore());
              }
              return copy(...source);
            })(createImageBitmap.bind(window), %d), 0"""
                .formatted(frame));
  }

  private void checkEmbed() throws IOException {
    Image expected = studio.view().picture(64);
    Exported embed = Exported.by(studio, "Embed");
    embed.entries().keySet().forEach(path -> assertTrue(path.matches(PLAIN_PATH), path));
    embed.unpack(folder.resolve("sub/path"));
    try (SiteServer host = new SiteServer(folder, 0);
        Page page = studio.page().context().newPage()) {
      String base = host.address() + "sub/path/";
      Set<String> fetched = new TreeSet<>(Set.of("README.md", "CREDITS.md", "LICENSES.txt"));
      page.onRequest(request -> fetched.add(Tab.unstamped(request.url()).replace(base, "")));
      page.navigate(base + "index.html");
      assertEquals(HOSTILE, page.title());
      HalfLight view = new HalfLight(page.locator("half-light"));
      new Comparison("embed", expected, view.picture(64)).assertSame();
      assertEquals(2100, view.picture("{width: 2100, height: 2}").width());
      fetched.removeIf(url -> url.startsWith("blob:"));
      // Whether one of these is fetched is known only once the visitor's browser reads the files.
      Set<String> held = new TreeSet<>(embed.entries().keySet());
      held.removeIf(path -> !fetched.contains(path) && path.matches(ON_DEMAND));
      assertEquals(held, fetched);
    }
  }

  /** A card whose part has a hostile name, with a map that was opened apart. Gives the map. */
  private byte[] openOwnCard() {
    byte[] card = Glb.card(HOSTILE.replace("\"", "\\\""));
    studio.choose("Open", new FilePayload("my card #1.glb", "model/gltf-binary", card));
    studio.await("el.look.model === 'my card #1.glb'");
    byte[] map = Image.paint(8, 8, (x, y) -> x < 4 ? 0xffc08040 : 0xff4080c0).png();
    tab.serve("paint.png", map);
    studio
        .view()
        .ready()
        .eval(
            "el.loadMap('color', new File([await (await fetch('paint.png')).blob()], '<b> 100%.png'))");
    return map;
  }

  private static Image luma(Image image) {
    return Image.paint(
        image.width(),
        image.height(),
        (x, y) ->
            Image.grey(
                (3 * image.at(x, y, Image.RED)
                        + 6 * image.at(x, y, Image.GREEN)
                        + image.at(x, y, Image.BLUE))
                    / 10));
  }

  private Image frame(int index) {
    return studio
        .view()
        .png(
            """
        new Promise(sought => {
          video.onseeked = sought;
          video.currentTime = %d.5 / 30;
        }).then(() => {
          const sheet = new OffscreenCanvas(video.videoWidth, video.videoHeight);
          sheet.getContext('2d').drawImage(video, 0, 0);
          return sheet.convertToBlob();
        })"""
                .formatted(index));
  }
}
