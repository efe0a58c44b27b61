package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ReducedMotion;
import halflight.build.SiteServer;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Exported;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.io.FbxSample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class StudioAnimationIT {
  @RegisterExtension static final Tab tab = new Tab(StudioPage.small().setViewportSize(800, 460));

  private static final String WALK = "<b>Шаг.1";
  private static final String SMILE = "<i>笑.L";
  private static final int MORPHS = 200;

  private StudioPage studio;

  @BeforeEach
  void open() {
    studio = StudioPage.reuse(tab);
  }

  @Test
  void aCharacterOpensPlayingInViewAndItsClipAndMorphsAreEdited() throws IOException {
    Locator animation = studio.role(AriaRole.TAB, "Animation");
    assertThat(animation).isHidden();
    setReducedMotion(ReducedMotion.NO_PREFERENCE);
    studio.choose("Open", character());
    studio.await("el.look.animation.inPlace && !el.paused");
    setReducedMotion(ReducedMotion.REDUCE);
    assertEquals(WALK, studio.value("animation.clip"));
    double feet = studio.view().number("el.getBoundingClientRect().y + el.project([0, -0.9, 0]).y");
    assertTrue(feet < studio.page().locator("#tools").boundingBox().y, "the tools cover its feet");

    animation.click();
    studio.slider("Time").press("Home");
    studio.slider("Time").press("PageUp");
    assertEquals(true, studio.view().eval("el.paused"));
    double position = studio.view().number("el.time");
    studio.type("Speed", "-0,5");
    assertEquals(2 * (2 - position), studio.view().number("el.time"), 1e-9);
    studio.button("Undo").click();
    assertEquals(position, studio.view().number("el.time"), 1e-9);

    double near = studio.number("camera.distance");
    studio.role(AriaRole.SWITCH, "In place").click();
    assertTrue(studio.number("camera.distance") > 1.5 * near);

    assertThat(studio.page().locator(".morphs .field")).hasCount(MORPHS);
    studio.role(AriaRole.SEARCHBOX, "Search morphs").fill("笑");
    assertThat(studio.page().locator(".morphs label")).hasText(SMILE);
    studio.slider(SMILE).press("End");
    assertEquals(Map.of(SMILE, 1), studio.value("morphs"));
    studio.button("Reset " + SMILE).click();
    assertEquals(Map.of(), studio.value("morphs"));
    studio.type(SMILE, "0");

    studio.type("Speed", "4");
    Exported.force(studio, "Video size", 64);
    Exported video = Exported.by(studio, "Loop");
    assertTrue(video.name().startsWith("Skin-loop."), video.name());
    tab.serve(video.name(), video.bytes());
    String duration =
        """
        fetch('%s').then(file => file.blob()).then(file => new Promise(known => {
          const video = Object.assign(document.createElement('video'), {src: URL.createObjectURL(file)});
          video.onloadedmetadata = () => known(video.duration);
        }))""";
    assertEquals(0.5, studio.view().number(duration.formatted(video.name())), 0.002);

    assertEquals(Map.of(SMILE, 0), studio.value("morphs"));
    studio.choose("Open", StudioPage.PANES);
    assertThat(animation).isHidden();
    assertThat(studio.role(AriaRole.TAB, "Material")).hasAttribute("aria-selected", "true");
    assertEquals(
        List.of("", Map.of()), studio.view().eval("[el.look.animation.clip, el.look.morphs]"));
  }

  @Test
  @Slow
  void filesOfClipsJoinTheModelInAnyOrderAndStayWithTheWork(@TempDir Path folder)
      throws IOException {
    Locator problem = studio.page().locator("#problem");
    studio.choose("Open", wave("Spine", 40));
    assertThat(problem).containsText("Wave.fbx: there is no rigged model");

    studio.choose("Open", wave("Spine", 40), character());
    awaitClips(WALK, "Wave");
    assertEquals("Wave", studio.value("animation.clip"));
    assertEquals(true, studio.view().eval("el.paused"));
    studio
        .view()
        .ready()
        .eval("void (window.bakes = 0, el.onprogress = e => bakes += e.detail.stage === 'bake')");
    studio.choose("Open", wave("Wing", 40));
    assertThat(problem).containsText("the model lacks the joint mixamorig1:Wing");
    studio.choose("Open", wave("Spine", -40));
    awaitClips(WALK, "Wave", "Wave 2");
    assertEquals(0, studio.view().ready().number("bakes"));

    // The spine leans toward +X, by a turn that the FBX gives about its own Y.
    studio.view().set("camera", "{distance: 5}");
    assertEquals(List.of(false, true), hitsLeftAndRightOfHead());
    studio.openTab("Animation");
    studio.role(AriaRole.COMBOBOX, "Clip").selectOption("Wave");
    studio.view().set("camera", "{distance: 5}");
    assertEquals(List.of(true, false), hitsLeftAndRightOfHead());

    String leaning = "{width: 48, height: 48, time: 0.9}";
    Image expected = studio.view().picture(leaning);
    byte[] project = studio.save("Download project", "skin.zip");
    Exported.by(studio, "Embed").unpack(folder);
    studio.button("Remove Wave.fbx").click();
    awaitClips(WALK, "Wave 2");
    assertEquals(WALK, studio.value("animation.clip"));
    studio.button("Undo").click();
    studio.awaitStored(3);
    studio.visit(studio.link());
    awaitClips(WALK, "Wave", "Wave 2");
    new Comparison("link", expected, studio.view().picture(leaning)).assertSame();

    studio.view().look(StudioPage.BALL).ready();
    studio.choose("Open", new FilePayload("skin.zip", "", project));
    awaitClips(WALK, "Wave", "Wave 2");
    new Comparison("project", expected, studio.view().picture(leaning)).assertSame();
    try (SiteServer host = new SiteServer(folder, 0);
        Page page = studio.page().context().newPage()) {
      page.navigate(host.address() + "index.html");
      Image embedded = new HalfLight(page.locator("half-light")).picture(leaning);
      new Comparison("embed", expected, embedded).assertSame();
    }
  }

  @Test
  void clipsDroppedWhileTheirModelLoadsWaitForIt() {
    // The first preload never ends, as a large model's would not for a while.
    studio.view().eval("void (el.preloadModel = () => new Promise(() => delete el.preloadModel))");
    studio.choose("Open", character());
    studio.choose("Open", wave("Spine", 10));
    awaitClips(WALK, "Wave");
    assertThat(studio.page().locator("#problem")).isEmpty();
  }

  @Test
  void aFileOfClipsIsNoModel() {
    tab.serve("Wave.fbx", wave("Spine", 10).buffer);
    assertEquals(
        "Wave.fbx: it has no triangles, only clips",
        studio.view().eval("el.loadModel('Wave.fbx').catch(error => error.message)"));
    assertEquals("sphere", studio.value("model"));
  }

  private void awaitClips(String... names) {
    studio.await(
        "el.modelInfo?.clips.map(clip => clip.name).join() === '" + String.join(",", names) + "'");
  }

  private Object hitsLeftAndRightOfHead() {
    studio.view().eval("void (el.time = 0.99)");
    return studio
        .view()
        .ready()
        .eval("[-0.5, 0.5].map(x => el.project([x, 0.6, 0])).map(at => !!el.pick(at.x, at.y))");
  }

  private void setReducedMotion(ReducedMotion wish) {
    studio.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(wish));
  }

  /** A card 2 m tall on two joints, which walks 6 m in 2 seconds. */
  private static FilePayload character() {
    Glb glb =
        new Glb()
            .attribute(
                "POSITION",
                3,
                -0.2f,
                0,
                0,
                0.2f,
                0,
                0,
                -0.2f,
                1,
                0,
                0.2f,
                1,
                0,
                -0.2f,
                2,
                0,
                0.2f,
                2,
                0)
            .attribute(
                "JOINTS_0",
                4,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                1,
                0,
                0,
                0,
                1,
                0,
                0,
                0)
            .attribute(
                "WEIGHTS_0",
                4,
                1,
                0,
                0,
                0,
                1,
                0,
                0,
                0,
                1,
                0,
                0,
                0,
                1,
                0,
                0,
                0,
                1,
                0,
                0,
                0,
                1,
                0,
                0,
                0)
            .indices(0, 1, 3, 0, 3, 2, 2, 3, 5, 2, 5, 4);
    float[] bind = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1};
    float[] binds = new float[32];
    System.arraycopy(bind, 0, binds, 0, 16);
    System.arraycopy(bind, 0, binds, 16, 16);
    float[] offsets = new float[18];
    offsets[0] = -0.3f;
    String target = "{'POSITION': %d}".formatted(glb.accessor("VEC3", 3, offsets));
    String names =
        IntStream.range(0, MORPHS)
            .mapToObj(i -> "'" + (i == 150 ? SMILE : "shape" + i) + "'")
            .collect(Collectors.joining(","));
    String rig =
        """
        'scenes': [{'nodes': [0, 1]}],
        'nodes': [{'mesh': 0, 'skin': 0}, {'name': 'Hips', 'translation': [0, 1, 0], 'children': [2]},
                  {'name': 'Spine'}],
        'skins': [{'joints': [1, 2], 'inverseBindMatrices': %d}],
        'animations': [{'name': '%s', 'samplers': [{'input': %d, 'output': %d}],
                        'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'translation'}}]}]"""
            .formatted(
                glb.accessor("MAT4", 16, binds),
                WALK,
                glb.accessor("SCALAR", 1, 0, 2),
                glb.accessor("VEC3", 3, 0, 1, 0, 6, 1, 0));
    byte[] file =
        glb.edit("'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}]", rig)
            .edit(
                "'material': 0}]",
                "'material': 0, 'targets': %s}], 'extras': {'targetNames': [%s]}"
                    .formatted(Collections.nCopies(MORPHS, target), names))
            .write("{}");
    return new FilePayload("character.glb", "", file);
  }

  /** As Mixamo gives it, with no mesh and in centimetres; but with Z up. */
  private static FilePayload wave(String joint, double degrees) {
    String hips = FbxSample.properties(FbxSample.property("Lcl Translation", 0, 0, 100));
    FbxSample file =
        new FbxSample()
            .settings(
                FbxSample.property("UpAxis", 2),
                FbxSample.property("FrontAxis", 1),
                FbxSample.property("FrontAxisSign", -1))
            .object(1, "Model", "mixamorig1:Hips", "LimbNode", hips, 0)
            .object(2, "Model", "mixamorig1:" + joint, "LimbNode", "", 1)
            .take(10, "mixamo.com")
            .keys(11, 2, "Lcl Rotation", "Y", FbxSample.line(0, 0, 1, -degrees));
    return new FilePayload("Wave.fbx", "", file.binary().bytes());
  }
}
