package halflight.e2e.element;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.SiteServer;
import halflight.e2e.support.Chromium;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** How the viewer adapts to a slow GPU and a slow network. */
final class SlowDeviceIT {
  @RegisterExtension final Tab tab = new Tab();

  private static final String SPY =
      """
      window.links = 0;
      before('linkProgram', () => links++);
      before('blitFramebuffer', () => {
        for (const end = performance.now() + (window.lag ?? 0); performance.now() < end; );
      });
      window.turnUntilSmall = async (el) => {
        for (let i = 0; el.canvas.width === 64; i++) {
          el.set('camera.azimuth', i % 90);
          await new Promise(requestAnimationFrame);
        }
        return el.canvas.width;
      };""";

  private static final String PAGE =
      """
      <!doctype html><link rel=icon href=data:,><script type=module src=halflight.js></script>
      <half-light paused style=width:64px;height:64px src=card.glb></half-light>""";

  @Test
  void aSlowViewIsSmallerWhileItMovesAndWholeWhenItRestsOrIsAskedFor() {
    tab.watchGl(SPY);
    tab.serve("card.glb", Glb.card("Card"));
    HalfLight view = tab.openElement("src=card.glb");
    view.eval("window.lag = 70");

    assertTrue(view.number("turnUntilSmall(el)") < 50);
    tab.page().waitForFunction("document.querySelector('half-light').canvas.width === 64");
    assertEquals(64, view.number("await turnUntilSmall(el), el.renderFrame(), el.canvas.width"));
    assertEquals(64, view.number("await turnUntilSmall(el), await el.ready, el.canvas.width"));
  }

  @Test
  void programsAreCompiledWhileTheModelIsStillOnItsWay() throws IOException {
    byte[] glb = Glb.card("Card");
    CompletableFuture<Void> mayEnd = new CompletableFuture<>();
    try (SiteServer slow = new SiteServer(Chromium.SITE, 0)) {
      slow.route(
          "/card.html",
          exchange -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(PAGE.getBytes(UTF_8));
            exchange.close();
          });
      slow.route(
          "/card.glb",
          exchange -> {
            exchange.getResponseHeaders().set("Content-Type", "model/gltf-binary");
            exchange.sendResponseHeaders(200, glb.length);
            exchange.getResponseBody().write(glb, 0, glb.length - 1);
            exchange.getResponseBody().flush();
            mayEnd.join();
            exchange.getResponseBody().write(glb[glb.length - 1]);
            exchange.close();
          });
      tab.watchGl(SPY);
      tab.page().navigate(slow.address() + "card.html");
      tab.page().waitForFunction("links > 0");
      Object early = tab.page().evaluate("links");
      mayEnd.complete(null);
      assertEquals(early, tab.element().ready().eval("links"));
    }
  }
}
