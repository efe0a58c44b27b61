package halflight.e2e.export;

import com.microsoft.playwright.Route;
import halflight.build.Decoders;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A page in which a script can import three.js, and draw a GLB with none of our code. */
final class GltfLoaderPage {
  private static final String LIBRARY = "https://cdn.jsdelivr.net/npm/three@0.188.0/";

  private final Tab tab;

  GltfLoaderPage(Tab tab) {
    this.tab = tab;
    tab.page().route(LIBRARY + "**", route -> fulfill(route, fromPackage(route.request().url())));
  }

  /** Calls the function in a file under {@code e2e-tests/}, with the GLB as {@code model.glb}. */
  Object run(String script, byte[] glb, Map<String, Object> argument) throws IOException {
    tab.serve("model.glb", glb);
    tab.serve(
        "loader.html",
        """
        <!doctype html><link rel=icon href=data:,><script type=importmap>
        {"imports": {"three": "%sbuild/three.module.js", "three/addons/": "%1$sexamples/jsm/"}}</script>"""
            .formatted(LIBRARY));
    tab.page().navigate("loader.html");
    return tab.page().evaluate(Files.readString(Path.of("e2e-tests", script)), argument);
  }

  static void fulfill(Route route, byte[] bytes) {
    String type = route.request().url().endsWith(".html") ? "text/html" : "text/javascript";
    route.fulfill(new Route.FulfillOptions().setBodyBytes(bytes).setContentType(type));
  }

  private static byte[] fromPackage(String url) {
    try {
      return Decoders.THREE.read(
          Path.of(System.getProperty("downloads")), url.substring(LIBRARY.length()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
