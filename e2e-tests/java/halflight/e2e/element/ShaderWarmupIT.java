package halflight.e2e.element;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.net.httpserver.HttpServer;
import halflight.e2e.support.Glb;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Compiling while a GLB is on its way. */
final class ShaderWarmupIT {
  @RegisterExtension final Tab tab = new Tab();

  @Test
  void allThatAGlbNeedsIsLinkedBeforeItsLastByte() throws IOException {
    byte[] glb =
        Glb.square()
            .image(Image.paint(4, 4, (x, y) -> Image.grey(200)).png())
            .write(
                "{'doubleSided':true, 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}");
    CompletableFuture<Void> mayEnd = new CompletableFuture<>();
    HttpServer host = holdingLastByte(glb, mayEnd);
    try {
      tab.watchGl("window.links = 0; before('linkProgram', () => links++);");
      // A page that the tab serves itself counts as public.
      tab.page().context().grantPermissions(List.of("local-network-access"));
      tab.openPage(
          "<half-light hidden preset=skin src=http://127.0.0.1:%d/slow.glb></half-light>"
              .formatted(host.getAddress().getPort()));
      tab.page().waitForFunction("links > 0");
      double early = tab.element().number("links");
      mayEnd.complete(null);

      assertEquals(early, tab.element().ready().number("links"));
    } finally {
      mayEnd.complete(null);
      host.stop(0);
    }
  }

  private static HttpServer holdingLastByte(byte[] file, CompletableFuture<Void> mayEnd)
      throws IOException {
    HttpServer host =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    host.createContext(
        "/",
        exchange -> {
          exchange.getResponseHeaders().add("Access-Control-Allow-Origin", "*");
          exchange.getResponseHeaders().add("Content-Type", "model/gltf-binary");
          exchange.sendResponseHeaders(200, file.length);
          try (OutputStream body = exchange.getResponseBody()) {
            body.write(file, 0, file.length - 1);
            body.flush();
            mayEnd.join();
            body.write(file[file.length - 1]);
          }
        });
    host.start();
    return host;
  }
}
