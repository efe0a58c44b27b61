package halflight.e2e.element;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static halflight.e2e.support.Looks.CARD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import halflight.build.JvmJson;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a browser, a GPU or a network may do to the element. Nothing of the user's is lost. */
final class FaultsIT {
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;
  private static final String REASON = ".then(() => 'done', e => e.message)";

  @RegisterExtension final Tab tab = new Tab();

  @BeforeEach
  void serve() {
    tab.watchGl("");
    tab.serve("card.glb", Glb.card("Card"));
    tab.serve("other.glb", Glb.card("Other"));
    tab.serve("red.png", Image.paint(2, 2, (x, y) -> RED).png());
    tab.serve("card.look.json", JvmJson.write(CARD.json()));
  }

  @Test
  void contextLostInMidEditBringsBackTheUsersModelAndMapWithTheEdit() {
    HalfLight view = openCard();
    view.eval("await el.loadModel(new File([await (await fetch('other.glb')).blob()], 'a.glb'))");
    view.eval("await el.loadMap('color', 'red.png')");
    Image edited = view.set("camera.azimuth", 40).ready().screenshot();
    view.set("camera.azimuth", 0).ready();

    view.eval("el.set('camera.azimuth', 20), window.restore = await loseContext(el), 0");
    view.set("camera.azimuth", 40).eval("restore()");

    assertEquals(RED, edited.at(32, 32));
    new Comparison("lost in mid-edit", edited, view.ready().screenshot()).assertSame();
  }

  @Test
  void contextLostInMidLoadStillShowsTheNewModel() {
    HalfLight view = openCard();
    Image before = view.screenshot();

    loseContextAt(view, "bufferData");

    assertEquals(List.of("Other"), view.eval("(await el.loadModel('other.glb')).parts"));
    new Comparison("lost in mid-load", before, view.ready().screenshot()).assertSame();
    assertEquals(true, view.eval("wasLost"));
  }

  @Test
  void contextLostBeforeOrInMidExportStillGivesThePicture() {
    HalfLight view = openCard();
    Image expected = view.picture(48);

    view.eval("void loseContext(el).then(restore => setTimeout(restore, 100))");
    new Comparison("lost before an export", expected, view.picture(48)).assertSame();

    loseContextAt(view.ready(), "drawElements");
    new Comparison("lost in mid-export", expected, view.picture(48)).assertSame();
    assertEquals(true, view.eval("wasLost"));
  }

  @Test
  void contextLostAmongTheTilesOfALargePictureLeavesNoHole() {
    HalfLight view = openCard().set("camera.distance", 1.5).set("backdrop.type", "'color'");
    Image expected = view.picture("{width: 2100, height: 8}");

    loseContextAt(view.ready(), "drawElements");

    new Comparison("lost among tiles", expected, view.picture("{width: 2100, height: 8}"))
        .assertSame();
    assertEquals(true, view.eval("wasLost"));
  }

  @Test
  void contextThatIsLateInComingBackIsReplacedForGood() {
    HalfLight view = openCard();
    tab.page().clock().install();
    view.eval("window.old = el.canvas, window.restore = await loseContext(el), 0");
    tab.page().clock().fastForward(3000);
    assertEquals(BLUE, view.set("plain.color", "'#00f'").ready().screenshot().at(32, 32));

    view.eval(
        "void await new Promise(back => restore(old.addEventListener('webglcontextrestored', back)))");
    assertEquals(RED, view.set("plain.color", "'#f00'").ready().screenshot().at(32, 32));
  }

  @Test
  void canvasFollowsThePixelRatio() {
    HalfLight view = openCard().set("placement.rotation", "[0, 0, 20]");
    view.eval("el.style.cssText = 'width: 100px; height: 60px'");
    CDPSession devTools = tab.page().context().newCDPSession(tab.page());
    for (int tenths : new int[] {9, 11, 15}) {
      JsonObject metrics = new JsonObject();
      metrics.addProperty("width", 800 + tenths);
      metrics.addProperty("height", 600);
      metrics.addProperty("mobile", false);
      metrics.addProperty("deviceScaleFactor", tenths / 10.0);
      devTools.send("Emulation.setDeviceMetricsOverride", metrics);
      assertThat(view.locator().locator("canvas")).hasAttribute("width", "" + 10 * tenths);
      assertEquals(6 * tenths, view.number("el.canvas.height"));
    }
  }

  @Test
  void editsMadeWithNoSizeOrOutOfThePageShowWhenItIsBack() {
    HalfLight view = openCard();
    List<List<String>> trips =
        List.of(
            List.of("el.style.width = 0", "el.style.width = '64px'"),
            List.of("el.style.height = 0", "el.style.height = '64px'"),
            List.of("el.hidden = true", "el.hidden = false"),
            List.of("document.body.append(el)", "document.body.prepend(el)"),
            List.of("el.remove()", "document.body.append(el)"));
    for (int i = 0; i < trips.size(); i++) {
      view.eval(
          """
          %s, el.set('plain.color', '%s'),
          await el.ready, %s, await new Promise(requestAnimationFrame), await el.ready"""
              .formatted(trips.get(i).get(0), i % 2 == 0 ? "#f00" : "#00f", trips.get(i).get(1)));
      assertEquals(i % 2 == 0 ? RED : BLUE, view.screenshot().at(32, 32), trips.get(i).get(0));
    }
  }

  @Test
  void networkThatDropsIsNamedAndWhatWasEditedMeanwhileStays() {
    tab.expectProblem("ERR_INTERNET_DISCONNECTED");
    // Skin's shaders alone come with the script.
    Look skin = CARD.with("technique", "skin");
    HalfLight view = tab.openHidden(skin);
    String files = "**/{techniques.json,sphere.mesh}*";
    tab.page().route(files, route -> route.abort("internetdisconnected"));

    String edits =
        "el.set('%s', '%s'), el.set('backdrop', {type: 'color', color: '%s'}), await el.ready"
            + REASON;
    assertEquals(
        "techniques.json: Failed to fetch",
        view.eval(edits.formatted("technique", "alien", "#f00")));
    assertEquals(RED, view.ready().picture("{width: 256, height: 16}").at(0, 8));
    assertEquals("sphere: Failed to fetch", view.eval(edits.formatted("model", "sphere", "#00f")));
    assertEquals(
        skin.with("backdrop", Map.of("type", "color", "color", "#00f")).json(),
        Look.of(view.ready().look()).json());

    tab.page().unroute(files);
    view.eval("el.hidden = true, el.set('technique', 'alien'), el.set('model', 'sphere')");
    assertEquals(List.of("Sphere"), view.ready().eval("el.parts"));
  }

  @Test
  void workerThatDiesIsNamedAndTheNextOneWorks() {
    HalfLight view = openCard();
    // It runs the real script until it has sent this many models, and then dies.
    String doomed =
        """
        window.Real ??= Worker, Worker = function (url) {
          Worker = Real;
          const script = `const send = postMessage; let left = %d;
            const die = () => { postMessage = () => {}; reportError(new Error('out of memory')); };
            postMessage = (...all) => { send(...all); if (all[0].length > 9 && !--left) die(); };
            if (left) importScripts('${url}'); else die();`;
          return new Real(URL.createObjectURL(new Blob([script])));
        }, 0""";

    view.eval(doomed.formatted(0));
    assertEquals(
        "other.glb: the worker that reads it stopped",
        view.eval("el.loadModel('other.glb')" + REASON));
    assertEquals(List.of("Card"), view.ready().eval("el.parts"));

    view.eval(doomed.formatted(1));
    view.eval("void await el.loadModel('other.glb')");
    assertEquals(List.of("Other"), view.ready().eval("el.parts"));

    assertEquals(List.of(), view.eval("(await el.loadModel('card.glb')).warnings"));
  }

  @Test
  void shaderThatFailsIsNamedByFileAndAnotherLookStillDraws() {
    HalfLight view = openCard();
    view.eval(
        """
        (gl => gl.shaderSource = (shader, text) => WebGL2RenderingContext.prototype.shaderSource
          .call(gl, shader, text.replace('(p.bareColor', '(unheardOf')))(el.canvas.getContext('webgl2')), 0""");
    view.set("skin.glow", 3).set("technique", "'skin'");

    // Asking a second time must not hang.
    for (String member : List.of("ready", "ready", "toBlob()")) {
      String reason = (String) view.eval("el." + member + REASON);
      assertTrue(
          reason.matches("(?s)A shader did not compile.*skin.glsl:\\d+.*unheardOf.*"), reason);
    }
    assertThat(view.locator().getByRole(AriaRole.ALERT)).containsText("unheardOf");

    view.set("technique", "'plain'").set("plain.color", "'#00f'");
    assertEquals(BLUE, view.ready().screenshot().at(32, 32));
    assertEquals(3, view.number("el.look.skin.glow"));
  }

  @Test
  void lookAskedForLastWinsThoughAnEarlierOneAnswersLater() {
    HalfLight view = openCard();
    List<Route> held = new ArrayList<>();
    tab.page().route("**/slow.*", held::add);
    tab.serve("blue.json", JvmJson.write(CARD.with("plain.color", "#00f").json()));

    view.eval("el.setAttribute('look', 'slow.json')");
    tab.page().waitForCondition(() -> held.size() == 1);
    view.eval("void el.loadMap('color', 'slow.png').catch(() => {})");
    tab.page().waitForCondition(() -> held.size() == 2);
    view.eval("el.setAttribute('look', 'blue.json'), await el.ready");
    held.get(0).fulfill(new Route.FulfillOptions().setBody(JvmJson.write(CARD.json())));
    held.get(1)
        .fulfill(new Route.FulfillOptions().setBodyBytes(Image.paint(1, 1, (x, y) -> RED).png()));

    assertEquals(BLUE, view.ready().screenshot().at(32, 32));
  }

  @Test
  void theMinimumLimitsAndNoExtensionGiveTheSamePictureAndFitAWideMap() throws IOException {
    // Anisotropic filtering is the only optional feature that may change a picture.
    tab.page()
        .addInitScript(
            """
            const { getExtension } = WebGL2RenderingContext.prototype;
            WebGL2RenderingContext.prototype.getExtension = function (name) {
              return name.includes('anisotropic') ? null : getExtension.call(this, name);
            };""");
    Image expected = tab.openElement("hidden preset=skin").picture(256);
    tab.page().addInitScript("addEventListener('DOMContentLoaded', () => useMinimumLimits())");
    tab.serve("wide.png", Image.paint(4096, 2, (x, y) -> x < 2048 ? RED : BLUE).png());

    HalfLight view = tab.openHidden(CARD.with("maps.color", "wide.png"));

    assertEquals(2048, view.number("el.canvas.getContext('webgl2').getParameter(0x0d33)"));
    Image card = view.picture(64);
    assertEquals(List.of(RED, BLUE), List.of(card.at(24, 32), card.at(40, 32)));
    view.eval("el.removeAttribute('look'), el.preset = 'skin'");
    Image actual = view.ready().picture(256);
    new Comparison("least limits", expected, actual).assertSame();
    Image golden = Image.decode(Files.readAllBytes(Path.of("e2e-tests/goldens/skin.png")));
    // Without that filter, maps blur at a slant. Measured: 0.4.
    new Comparison("no anisotropy", golden, actual).assertMeanWithin(0.5);
  }

  private HalfLight openCard() {
    return tab.openElement("look=card.look.json");
  }

  /** At the next call of a method of WebGL. It is given back a moment later. */
  private static void loseContextAt(HalfLight view, String method) {
    view.eval(
        """
        window.wasLost = false, before('%s', () => {
          if (!wasLost) loseContext(el).then(restore => restore());
          wasLost = true;
        })"""
            .formatted(method));
  }
}
