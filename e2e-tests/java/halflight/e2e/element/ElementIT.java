package halflight.e2e.element;

import static halflight.e2e.support.Looks.CARD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.Comparison;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The members of the element, on a white card that is lit from the front. */
class ElementIT {
  @RegisterExtension static final Tab TAB = new Tab();
  private static HalfLight view;

  @BeforeAll
  static void open() {
    TAB.serve("card.glb", Glb.card("Card"));
    TAB.serve("other.glb", Glb.card("Other"));
    TAB.serve("page.glb", "<!doctype html><title>Not found</title>");
    TAB.serve("red.png", Image.paint(2, 2, (x, y) -> 0xffff0000).png());
    view = TAB.openElement("src=card.glb");
  }

  @BeforeEach
  void reset() {
    view.look(CARD).ready();
  }

  /** The message of what an expression throws or rejects with. */
  private static String refusal(String expression) {
    return (String)
        view.eval(
            "await (async () => { %s })().then(() => 'accepted', e => e instanceof Error && e.message)"
                .formatted(expression));
  }

  @Test
  void whiteLambertFacingALightOfOneIsOne() {
    assertEquals(0xffffffff, view.picture(32).at(16, 16));
    view.set("lights.0.intensity", 0.5);
    assertEquals(188, view.picture(32).at(16, 16, Image.RED), 1);
  }

  @Test
  void badValuesNameTheirPathAndChangeNothing() {
    Object before = view.look();
    assertEquals(
        "camera.fov: expected 1 to 140, found 0.25", refusal("el.set('camera.fov', 0.25)"));
    assertTrue(refusal("el.set('camera.fov', NaN)").startsWith("camera.fov: expected a finite"));
    assertEquals("skin.glo: unknown key", refusal("el.look = {skin: {glo: 1}}"));
    assertTrue(refusal("el.look = {version: 2}").startsWith("version: 2 is newer"));
    assertTrue(refusal("el.look = 7").startsWith("look: expected an object"));
    assertTrue(refusal("el.time = 'noon'").startsWith("time: expected"));
    assertTrue(refusal("const a = {}; a.a = a; el.look = a").contains("limit of 1,000"));
    assertTrue(refusal("el.set('parts', {['x'.repeat(2e6)]: {}})").contains("limit of 1 MB"));
    assertTrue(refusal("el.provide(7, 'card.glb')").startsWith("name: expected"));
    assertTrue(refusal("await el.toBlob({width: 0})").startsWith("width: expected 1 to"));
    assertEquals(before, view.look());
  }

  @Test
  void lookIsACopyAndPartNamesAreOnlyNames() {
    view.eval("el.look.camera.fov = 99");
    assertEquals(30, view.number("el.look.camera.fov"));
    view.eval("el.set('parts.__proto__.technique', 'skin')");
    assertEquals(List.of("__proto__"), view.eval("Object.keys(el.look.parts)"));
  }

  @Test
  void loadModelTakesAUrlOrFilesAndDropsTheOldParts() {
    view.set("parts.Card.technique", "'skin'").set("skin.glow", 3);
    assertEquals(
        "{\"triangles\":2,\"size\":[2,1,0],\"parts\":[\"Other\"],\"warnings\":[],"
            + "\"files\":[\"other.glb\"],\"missing\":[],\"clips\":[],\"morphs\":[]}",
        view.eval("JSON.stringify(await el.loadModel('other.glb?v=2'))"));
    assertEquals(
        "[\"other.glb\",{},3]",
        view.eval("JSON.stringify([el.look.model, el.look.parts, el.look.skin.glow])"));
    view.eval(
        "await el.loadModel([new File(['v 0 0 0\\nv 1 0 0\\nv 0 1 0\\nf 1 2 3'], 'Tri ø.OBJ')])");
    assertEquals("Tri ø.OBJ", view.eval("el.look.model"));
    view.look(CARD).ready().set("model", "'Tri ø.OBJ'");
    assertEquals(3, view.number("(await el.bakedMesh()).indices.length"));
  }

  @Test
  void badFilesAreNamedAndLeaveThePicture() {
    TAB.expectProblem("status of 404");
    Object before = view.look();
    Image picture = view.picture(32);
    assertTrue(
        refusal("await el.loadModel('page.glb')").startsWith("page.glb: it is an HTML page"));
    assertEquals("gone.glb: the server answered 404", refusal("await el.loadModel('gone.glb')"));
    assertEquals("17: the server answered 404", refusal("await el.loadModel('models/17/?v=2')"));
    assertTrue(
        refusal("await el.loadModel(new File([], 'a.glb'))")
            .startsWith("a.glb: the file is empty"));
    assertTrue(refusal("await el.loadModel(7)").startsWith("source: expected"));
    assertTrue(refusal("await el.loadMap('color', 'page.glb')").startsWith("page.glb: "));
    String huge = "Object.defineProperty(new File([], 'a.png'), 'size', {value: 6e8})";
    assertEquals(
        "a.png: the files come to more than the limit of 500 MB",
        refusal("await el.loadMap('color', " + huge + ")"));
    assertTrue(refusal("el.set('model', 'lost.glb'); await el.ready").startsWith("lost.glb: "));
    assertEquals(before, view.ready().look());
    new Comparison("after-bad-files", picture, view.picture(32)).assertSame();
  }

  @Test
  void lastLoadWinsAndCancelKeepsTheScene() {
    String outcome = ".then(() => 'done', e => e.name)";
    assertEquals(
        List.of("AbortError", "done"),
        view.eval(
            "Promise.all([el.loadModel('other.glb')%1$s, el.loadModel('card.glb')%1$s])"
                .formatted(outcome)));
    assertEquals(
        "AbortError", view.eval("[el.loadModel('other.glb')" + outcome + ", el.cancel()][0]"));
    assertEquals(List.of("Card"), view.ready().eval("el.parts"));
  }

  @Test
  void loadMapPaintsAPartAndPickFindsIt() {
    view.eval("await el.loadMap('color', 'red.png', 'Card')");
    assertEquals("red.png", view.eval("el.look.parts.Card.maps.color"));
    assertEquals(0xffff0000, view.picture(32).at(16, 16));
    assertEquals(
        "Card 0,0,1 1,0,0",
        view.eval(
            "(p => [p.part, p.normal.map(Math.round), p.color.map(Math.round)].join(' '))(el.pick(32, 32))"));
    assertEquals(null, view.eval("el.pick(32, 2)"));
  }

  @Test
  void twoMapsOfOneNameStayTwo() {
    TAB.serve("flat/red.png", Image.paint(2, 2, (x, y) -> 0xff8080ff).png());
    view.eval("(await el.loadMap('color', 'red.png'), await el.loadMap('normal', 'flat/red.png'))");
    assertEquals(
        List.of("red.png", "2-red.png"), view.eval("[el.look.maps.color, el.look.maps.normal]"));
    assertEquals(0xffff0000, view.picture(32).at(16, 16));
  }

  @Test
  void aPreparedPickLinksNoProgram() {
    // No other test picks hair, so its programs are new to the context.
    view.set("technique", "'hair'").ready();
    assertEquals(false, view.eval("el.preparePick()"));
    TAB.page().waitForFunction("document.querySelector('half-light').preparePick()");
    assertEquals(
        "Card",
        view.eval(
            """
            (gl => {
              gl.linkProgram = () => { throw new Error('linked a program'); };
              try { return el.pick(32, 32).part; } finally { delete gl.linkProgram; }
            })(el.canvas.getContext('webgl2'))"""));
  }

  @Test
  void projectUndoesPick() {
    view.set("camera", "{azimuth: 25, elevation: 15, distance: 4}");
    assertEquals(40.5, view.number("el.project(el.pick(40.5, 30).point).x"), 0.05);
    assertEquals(30, view.number("el.project(el.pick(40.5, 30).point).y"), 0.05);
  }

  @Test
  void fovSpansTheShorterSide() {
    Image square = view.picture(32);
    new Comparison("wide", square, view.picture("{width: 64, height: 32}").crop(16, 0, 32, 32))
        .assertAlike(1, 1);
    new Comparison("tall", square, view.picture("{width: 32, height: 64}").crop(0, 16, 32, 32))
        .assertAlike(1, 1);
  }

  @Test
  void transparentLeavesOutTheBackdrop() {
    view.set("backdrop", "{type: 'color', color: '#336699'}");
    assertEquals(0xff336699, view.picture(32).at(0, 0));
    assertEquals(0, view.picture("{width: 32, transparent: true}").at(0, 0));
  }

  @Test
  void clockMovesLightsButNotTheLook() {
    view.set("lights.0.orbit", 20).eval("el.time = 3");
    Image orbited = view.picture(32);
    assertEquals(0, view.number("el.look.lights[0].azimuth"));
    view.set("lights.0.orbit", 0).set("lights.0.azimuth", 60);
    new Comparison("orbit", view.picture(32), orbited).assertSame();
    view.eval("el.paused = false");
    TAB.page().waitForFunction("document.querySelector('half-light').time > 3");
    view.eval("(el.paused = true, el.time = 0)");
    assertEquals(true, view.eval("el.hasAttribute('paused') && el.time === 0"));
  }

  @Test
  void renderFrameDrawsTheNewestLookAtOnce() {
    assertEquals(
        List.of(0, 255, 0, 255),
        view.eval(
            """
            (el.set('lights.0.color', '#0f0'), el.renderFrame(), (p => (
              el.canvas.getContext('webgl2').readPixels(32, 32, 1, 1, 6408, 5121, p), [...p])
            )(new Uint8Array(4)))"""));
  }

  @Test
  void compareShowsAnotherLookOnTheLeftAlone() {
    Object before = view.look();
    view.eval("await el.compare({...el.look, plain: {color: '#0000ff'}}, 0.5)");
    Image shown = view.screenshot();
    assertEquals(0xff0000ff, shown.at(28, 32));
    assertEquals(0xffffffff, shown.at(36, 32));
    assertEquals(before, view.look());
    view.eval("await el.compare(null)");
    assertEquals(0xffffffff, view.screenshot().at(28, 32));
  }

  @Test
  void compareMakesTheNamedPartGlowAndNoLongerThanItIsNamed() {
    String dark = "await el.compare({model: 'card.glb', technique: 'plain', lights: []}, 1, %s)";
    view.eval(dark.formatted("'Card'"));
    assertTrue(view.screenshot().at(32, 32, Image.RED) > 200);
    view.eval(dark.formatted("'Other'"));
    assertTrue(view.screenshot().at(32, 32, Image.RED) < 100);
    view.eval("await el.compare(null)");
  }

  @Test
  void eventsTellOfChangeLoadBakeAndError() {
    assertEquals(
        List.of("change", "error", "load", "progress"),
        view.eval(
            """
            (async () => {
              const seen = new Set();
              for (const type of ['change', 'load', 'progress', 'error'])
                el.addEventListener(type, () => seen.add(type), {once: true});
              await el.loadModel('page.glb').catch(() => {});
              await el.loadModel('other.glb');
              await el.ready;
              return [...seen].sort();
            })()"""));
  }
}
