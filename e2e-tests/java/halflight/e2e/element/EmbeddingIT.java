package halflight.e2e.element;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ReducedMotion;
import halflight.build.SiteAssembler;
import halflight.e2e.support.Chromium;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Slow;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The element's attributes, and how it behaves on someone else's page. */
class EmbeddingIT {
  private static final String CARD =
      """
      {"model": "card.glb", "technique": "plain", "camera": {"distance": 5},
       "lights": [{"shadow": false, "orbit": 30}]}""";

  @RegisterExtension final Tab tab = new Tab();
  private final List<String> fetched = new ArrayList<>();

  @BeforeEach
  void serve() {
    tab.serve("looks/card.glb", Glb.card("Card"));
    tab.serve("looks/card.look.json", "\uFEFF" + CARD.replace("\n", "\r\n"));
    tab.serve("mine.glb", Glb.card("Mine"));
    tab.page()
        .onRequest(request -> fetched.add(Tab.unstamped(request.url()).replace(tab.address(), "")));
  }

  @Test
  void presetThenLookThenSrcAndNothingInBetweenIsFetched() {
    tab.serve("tweak.look.json", "{\"camera\": {\"azimuth\": 7}}");
    HalfLight view = tab.openElement("preset=toon look=tweak.look.json src=mine.glb");
    assertEquals(
        List.of("stepped", 7, 20, "mine.glb"),
        view.eval(
            "(l => [l.skin.ramp.interpolation, l.camera.azimuth, l.camera.fov, l.model])(el.look)"));
    assertFalse(
        fetched.stream().anyMatch(url -> url.matches("assets/.*|formats.js|techniques.json")),
        fetched::toString);
  }

  @Test
  void aGlbAsSkinFetchesAtMost105Kilobytes() throws IOException {
    tab.openElement("hidden preset=skin src=mine.glb");
    int bytes = 0;
    for (String url : new TreeSet<>(fetched)) {
      if (!url.matches("test.html|mine.glb|blob:.*")) {
        bytes += SiteAssembler.gzipped(Chromium.SITE.resolve(url));
      }
    }
    assertTrue(fetched.contains("halflight.js") && bytes <= 105_000, bytes + " in " + fetched);
  }

  @Test
  void looksFilesAreBesideItAndANewSrcKeepsTheTuning() {
    HalfLight view = tab.openElement("look=looks/card.look.json");
    assertEquals(List.of("Card"), view.eval("el.parts"));
    view.set("camera.azimuth", 11).eval("el.setAttribute('src', 'mine.glb')");
    assertEquals(List.of("Mine", 11), view.ready().eval("[el.parts[0], el.look.camera.azimuth]"));
  }

  @Test
  void editMadeWhileThePresetIsOnItsWaySurvives() {
    tab.openPage("");
    assertEquals(
        List.of(33, 20),
        tab.page()
            .evaluate(
                """
                async () => {
                  const el = document.createElement('half-light');
                  Object.assign(el, {preset: 'skin', src: 'mine.glb', hidden: true});
                  document.body.append(el);
                  el.set('lights.1.azimuth', 33);
                  await el.ready;
                  return [el.look.lights[1].azimuth, el.look.camera.fov];
                }"""));
  }

  @Test
  void srcThatIsTheLooksOwnModelKeepsItsParts() {
    tab.serve(
        "own.json",
        "{\"model\": \"x/mine.glb\", \"parts\": {\"Mine\": {\"technique\": \"plain\"}}}");
    HalfLight view = tab.openElement("hidden look=own.json src=mine.glb");
    assertEquals("plain", view.eval("el.look.parts.Mine.technique"));
  }

  @Test
  void lookWhoseModelIsMissingLeavesTheOldOneEditable() {
    tab.serve("other/broken.json", CARD);
    HalfLight view = tab.openElement("hidden look=looks/card.look.json");
    tab.expectProblem("status of 404");
    // It rejects even if it is asked for after the failure.
    view.eval(
        "el.setAttribute('look', 'other/broken.json'), await new Promise(r => el.onerror = r), 0");
    assertEquals(
        "card.glb: the server answered 404", view.eval("await el.ready.catch(e => e.message)"));
    assertEquals(2, view.set("plain.bump", 2).ready().number("el.look.plain.bump"));
  }

  @Test
  void finerMapThatCannotBeHadLeavesTheCoarserOne() {
    tab.expectProblem("ERR_FAILED");
    tab.page().route("**/head-color-1024.jpg*", Route::abort);
    HalfLight view = tab.openElement("hidden preset=toon");
    assertEquals(
        1,
        view.set("camera.fov", 1).ready().set("skin.glow", 1).ready().number("el.look.skin.glow"));
  }

  @Test
  void hiddenTabKeepsItsPromisesEvenThoseMadeWhileItWasSeen() {
    HalfLight view = tab.openElement("look=looks/card.look.json");
    view.eval(
        "requestAnimationFrame = () => 0, el.set('plain.bump', 2), window.made = el.ready, 0");
    view.eval("Object.defineProperty(document, 'hidden', {value: true}).hidden");
    view.eval("document.dispatchEvent(new Event('visibilitychange')), await made");
    assertEquals(List.of("Mine"), view.eval("(await el.loadModel('mine.glb')).parts"));
  }

  @Test
  void badAttributesAreExplainedAndCanBePutRight() {
    tab.serve("bad.look.json", "{\"camera\": {\"fov\": -1}}");
    tab.openPage("<half-light paused look=bad.look.json></half-light>");
    HalfLight view = tab.element();
    String reason = "await el.ready.then(() => 'drawn', e => e.message)";
    assertEquals("bad.look.json: camera.fov: expected 1 to 140, found -1", view.eval(reason));
    assertThat(tab.page().getByText("bad.look.json: camera.fov")).isVisible();
    view.eval("(el.removeAttribute('look'), el.preset = '<b>')");
    assertEquals("preset: there is none named \"<b>\"", view.eval(reason));
    view.eval("(el.preset = '', el.setAttribute('look', 'looks/card.look.json'))");
    assertEquals("drawn", view.eval(reason));
    assertThat(tab.page().locator("half-light p")).isHidden();
  }

  @Test
  void withoutWebGl2ThePageSaysSo() {
    tab.page().addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    tab.openPage("<half-light look=looks/card.look.json></half-light>");
    assertThat(tab.page().getByText("needs WebGL2")).isVisible();
    assertEquals(true, tab.element().eval("await el.ready.catch(e => /WebGL2/.test(e.message))"));
  }

  @Test
  void lazyElementWaitsBehindItsPosterUntilItIsNear() {
    tab.serve("poster.png", Image.paint(1, 1, (x, y) -> 0xff00ff00).png());
    tab.openPage(
        "<div style=height:5000px></div>"
            + "<half-light loading=lazy poster=poster.png look=looks/card.look.json></half-light>");
    tab.element().passFrames(10);
    assertFalse(fetched.contains("looks/card.look.json"));
    assertThat(tab.page().locator("half-light img")).hasAttribute("src", "poster.png");
    tab.element().eval("(el.scrollIntoView(), await el.ready)");
    assertThat(tab.page().locator("half-light img")).hasCount(0);
  }

  @Test
  void itAnimatesOnlyInSightButItsMembersWorkAnywhere() {
    tab.watchGl("");
    tab.openPage(
        "<half-light style=height:64px look=looks/card.look.json></half-light><div style=height:5000px>");
    HalfLight view = tab.element().ready();
    assertTrue(drawsInFrames(view) > 0);
    view.eval(
        """
        scrollTo(0, 3000), await new Promise(gone => new IntersectionObserver(
          seen => seen.at(-1).isIntersecting || gone()).observe(el))""");
    assertEquals(0, drawsInFrames(view.passFrames(2)));
    assertEquals(255, view.picture(16).at(8, 8, Image.ALPHA));
  }

  @Test
  void reducedMotionStartsItPaused() {
    tab.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
    tab.openPage("<half-light look=looks/card.look.json></half-light>");
    assertEquals(List.of(true, 0), tab.element().ready().eval("[el.paused, el.time]"));
  }

  @Test
  void mapsAreFetchedAtASizeThatSuits() {
    HalfLight view = tab.openElement("hidden preset=earth-article");
    assertTrue(fetched.contains("assets/earth-color-1024.jpg"), fetched::toString);
    assertFalse(fetched.contains("assets/earth-color-4096.jpg"));
    view.set("camera.fov", 1).ready().picture(64);
    assertTrue(fetched.contains("assets/earth-color-4096.jpg"), fetched::toString);
  }

  @Test
  @Slow
  void twentyElementsAllShowTheirPicture() {
    String element =
        "<half-light paused look=looks/card.look.json style=width:32px;height:32px;float:left></half-light>";
    tab.openPage("<body style=background:#000>" + element.repeat(20));
    tab.page()
        .evaluate("Promise.all([...document.querySelectorAll('half-light')].map(e => e.ready))");
    Image page = Image.decode(tab.page().screenshot());
    for (int i = 0; i < 20; i++) {
      assertTrue(page.at(32 * i + 16, 16, Image.RED) > 150, "element " + i);
      HalfLight view = new HalfLight(tab.page().locator("half-light").nth(i));
      if (i % 6 == 0) {
        assertEquals("Card", view.eval("el.pick(16, 16).part"));
      }
    }
  }

  private static double drawsInFrames(HalfLight view) {
    view.eval("draws = 0");
    return view.passFrames(5).number("draws");
  }
}
