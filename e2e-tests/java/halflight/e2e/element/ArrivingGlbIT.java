package halflight.e2e.element;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What is done while a GLB is on its way. */
final class ArrivingGlbIT {
  private static final byte[] MAP =
      Image.paint(16, 16, (x, y) -> Image.grey(x * y * 37 % 256)).png();

  private static final byte[] GLB =
      Glb.square()
          .image(MAP)
          .write(
              "{'doubleSided':true, 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}");

  private static final int IN_THE_MESH = GLB.length - MAP.length - 40;
  private static final int IN_THE_MAP = GLB.length - MAP.length / 2;

  @RegisterExtension final Tab tab = new Tab();

  private final Semaphore mayGoOn = new Semaphore(0);
  private HttpServer host;

  @BeforeEach
  void startHost() throws IOException {
    host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    host.start();
  }

  @AfterEach
  void stopHost() {
    mayGoOn.release(9);
    host.stop(0);
  }

  @Test
  void allThatItNeedsIsLinkedBeforeItsLastByte() {
    tab.watchGl("window.links = 0; before('linkProgram', () => links++);");
    HalfLight view = openPausingAt(GLB, GLB.length - 1);
    tab.page().waitForFunction("links > 0");
    double early = view.number("links");
    mayGoOn.release();

    assertEquals(early, view.ready().number("links"));
  }

  @Test
  void itLooksTheSameWhereverItsPiecesEnd() {
    HalfLight view = openPausingAt(GLB, 100, IN_THE_MESH, IN_THE_MAP);
    releasePieces(3);
    Image inPieces = view.ready().picture(64);
    tab.serve("whole.glb", GLB);

    new Comparison(
            "in-pieces",
            tab.openElement("hidden paused preset=skin src=whole.glb").picture(64),
            inPieces)
        .assertSame();
  }

  @Test
  void oneThatEndsAfterItsMeshIsRefused() {
    HalfLight view = openPausingAt(Arrays.copyOf(GLB, GLB.length - 4), IN_THE_MAP);
    releasePieces(1);

    String refusal = (String) view.eval("el.ready.catch(error => error.message)");
    assertTrue(refusal.contains("slow.glb: the file is cut short"), refusal);
  }

  /** Lets each piece come only once the page has had the one before. */
  private void releasePieces(int count) {
    for (int piece = 1; piece <= count; piece++) {
      tab.page().waitForFunction("window.pieces >= " + piece);
      mayGoOn.release();
    }
  }

  private HalfLight openPausingAt(byte[] file, int... offsets) {
    host.createContext(
        "/",
        exchange -> {
          exchange.getResponseHeaders().add("Access-Control-Allow-Origin", "*");
          exchange.getResponseHeaders().add("Content-Type", "model/gltf-binary");
          exchange.sendResponseHeaders(200, file.length);
          try (OutputStream body = exchange.getResponseBody()) {
            int sent = 0;
            for (int offset : offsets) {
              body.write(file, sent, offset - sent);
              body.flush();
              sent = offset;
              mayGoOn.acquireUninterruptibly();
            }
            body.write(file, sent, file.length - sent);
          }
        });
    // A page that the tab serves itself counts as public.
    tab.page().context().grantPermissions(List.of("local-network-access"));
    tab.openPage(
        """
        <script>pieces = 0; addEventListener('progress', () => pieces++, true)</script>
        <half-light hidden paused preset=skin src=http://127.0.0.1:%d/slow.glb></half-light>"""
            .formatted(host.getAddress().getPort()));
    return tab.element();
  }
}
