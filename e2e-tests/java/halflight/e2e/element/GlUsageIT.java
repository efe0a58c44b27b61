package halflight.e2e.element;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.e2e.support.Card;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Which WebGL calls the renderer makes, and which it avoids. */
final class GlUsageIT {
  @RegisterExtension final Tab tab = new Tab();

  /** Notes each shadow layer that is drawn into. */
  private static final String SPY =
      """
      window.layers = [];
      before('framebufferTextureLayer', (target, attachment, texture, level, layer) => layers.push(layer));""";

  private static final Look TWO_LIGHTS =
      Looks.of(
          Card.BASE_LOOK,
          "{'technique': 'skin', 'lights': [{'azimuth': 20}, {'type': 'spot', 'azimuth': -20}]}");

  @BeforeEach
  void serveCards() {
    tab.serve("cards.gltf", Card.gltf(List.of(Card.WALL, Card.FRONT)));
    tab.serve("two.look.json", JvmJson.write(TWO_LIGHTS.json()));
  }

  @Test
  void aShadowMapIsRedrawnOnlyWhenItsLightOrTheModelMovesAndAnIdleViewDrawsNothing() {
    tab.watchGl(SPY);
    HalfLight view = tab.openElement("look=two.look.json");

    assertEquals(List.of(), layersAfter(view, "el.set('camera.azimuth', 30)"));
    assertEquals(List.of(), layersAfter(view, "el.set('lights.0.intensity', 2)"));
    assertEquals(List.of(), layersAfter(view, "el.set('skin.melanin', 0.5)"));
    assertEquals(List.of(0), layersAfter(view, "el.set('lights.0.azimuth', 50)"));
    assertEquals(List.of(1), layersAfter(view, "el.set('lights.1.distance', 2)"));
    assertEquals(List.of(0, 1), layersAfter(view, "el.set('placement.rotation', [0, 9, 0])"));
    assertEquals(List.of(1), layersAfter(view, "el.set('lights.1.orbit', 9), el.time = 1"));

    // The clock runs, but nothing that it drives is left.
    view.set("lights.1.orbit", 0).eval("el.paused = false");
    view.ready().passFrames(3).eval("draws = 0");
    assertEquals(0, view.passFrames(20).number("draws"));
  }

  @Test
  void targetsAreClearedWholeAndTheSamplesAreInvalidatedAsSoonAsTheyAreDoneWith() {
    tab.watchGl(
        """
        window.calls = [];
        before('clear', function () {
          calls.push(this.isEnabled(this.SCISSOR_TEST) ? 'clear a part' : 'clear');
        });
        before('blitFramebuffer', () => calls.push('resolve'));
        before('invalidateFramebuffer', function (target, attachments) {
          for (const name of ['COLOR_ATTACHMENT0', 'DEPTH_ATTACHMENT']) {
            if (attachments.includes(this[name])) calls.push(`invalidate ${name}`);
          }
        });""");
    HalfLight view = tab.openElement("look=two.look.json");

    assertEquals(
        List.of(
            "clear",
            "clear",
            "invalidate DEPTH_ATTACHMENT",
            "resolve",
            "invalidate COLOR_ATTACHMENT0"),
        view.eval("calls = [], el.set('lights.0.azimuth', 50), el.renderFrame(), [...calls]"));
  }

  @Test
  void itDrawsTheSameWithEveryExtensionWithheld() {
    tab.serve(
        "checks.png",
        Image.paint(64, 64, (x, y) -> Image.grey(((x ^ y) & 16) == 0 ? 90 : 250)).png());
    Look look = TWO_LIGHTS.with("maps.color", "checks.png").with("display.bloom", 0.5);
    Image with = tab.openHidden(look).picture(96);

    tab.page()
        .addInitScript(
            """
        WebGL2RenderingContext.prototype.getExtension = () => null;
        WebGL2RenderingContext.prototype.getSupportedExtensions = () => [];""");
    Image without = tab.openHidden(look).picture(96);

    assertTrue(without.mean(Image.GREEN) > 60);
    new Comparison("no extensions", with, without).assertAlike(2, 0.995);
  }

  private static Object layersAfter(HalfLight view, String change) {
    view.eval("draws = 0, layers = [], " + change);
    assertTrue(view.ready().passFrames(2).number("draws") > 0, change + " drew nothing");
    return view.eval("layers");
  }
}
