package halflight.e2e.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import halflight.build.Decoders;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import halflight.export.ExportSubject;
import halflight.export.engine.FileEncoder;
import halflight.export.engine.three.ThreeExporter;
import halflight.io.file.NamedBytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/** The demo page of a three.js export, which draws on a plain canvas, in a tab that has WebGPU. */
final class ThreeDemo {
  /** Where the demo's clock is stopped. */
  static final int SECONDS = 3;

  private static final String LIBRARY = "https://cdn.jsdelivr.net/npm/three@0.188.0/";

  /** A picture that is drawn upside down winds its triangles the other way. */
  private static final String WINDING =
      """
      if (location.search.includes('upsideDown')) {
        const create = GPUDevice.prototype.createRenderPipeline;
        GPUDevice.prototype.createRenderPipeline = function (pipeline) {
          const {primitive, label} = pipeline;
          if (!label.includes('output')) primitive.frontFace = primitive.frontFace === 'cw' ? 'ccw' : 'cw';
          return create.call(this, pipeline);
        };
      }""";

  /** Only {@link #picture} is looked at, and in software the demo's own frame takes as long. */
  private static final String NO_MESHES_UNTIL_ASKED =
      """
      window.drawsMeshes = !location.search.includes('time=');
      for (const [{prototype}, name] of [[WebGL2RenderingContext, 'drawElements'], [GPURenderPassEncoder, 'drawIndexed']]) {
        const draw = prototype[name];
        prototype[name] = function (...values) {
          if (drawsMeshes) draw.apply(this, values);
        };
      }""";

  /** It reads the canvas itself: a screenshot may come before a slow first frame is shown. */
  private static final String PICTURE =
      """
      ({camera, renderer, draw}) => {
        const {width, height} = renderer.domElement;
        const copy = Object.assign(document.createElement('canvas'), {width, height});
        const context = copy.getContext('2d', {willReadFrequently: true});
        if (location.search.includes('upsideDown')) {
          const update = Object.getPrototypeOf(camera).updateProjectionMatrix.bind(camera);
          camera.updateProjectionMatrix = () => (update(), camera.projectionMatrix.elements[5] *= -1);
          context.setTransform(1, 0, 0, -1, 0, height);
        }
        window.drawsMeshes = true;
        draw();
        context.drawImage(renderer.domElement, 0, 0);
        return copy.toDataURL().split(',')[1];
      }""";

  /** What draws the demo. */
  enum Backend {
    WEBGL("webgl"),
    WEBGPU_FALLBACK("webgpu-fallback"),
    WEBGPU("webgpu"),
    /**
     * WebGPU counts rows from the top, so its four samples lie in a pixel as the mirror image of
     * WebGL's. Drawn upside down they are the viewer's, and edges can be compared too.
     */
    WEBGPU_UPSIDE_DOWN("webgpu&upsideDown");

    private final String query;

    Backend(String query) {
      this.query = query;
    }
  }

  private final Page page;
  private final Map<String, byte[]> files = new HashMap<>();
  private int exports;

  ThreeDemo(Tab tab) {
    page = tab.page();
    page.addInitScript(WINDING);
    page.addInitScript(NO_MESHES_UNTIL_ASKED);
    Map<String, byte[]> library = new HashMap<>();
    page.route(
        LIBRARY + "**",
        route ->
            fulfill(route, library.computeIfAbsent(route.request().url(), ThreeDemo::fromPackage)));
    page.route(
        tab.address() + "export*/**",
        route ->
            fulfill(
                route, files.get(route.request().url().replaceAll(".*/export\\d+/|\\?.*", ""))));
  }

  /** Takes the place of the last export. */
  ThreeDemo export(ExportSubject subject) {
    exports++;
    files.clear();
    for (NamedBytes file :
        FileEncoder.encode(new ThreeExporter().files(subject), subject, done -> {})) {
      files.put(file.name(), file.bytes());
    }
    return this;
  }

  /** Until the next export, each pixel has one sample, in its middle. */
  ThreeDemo withoutAntialiasing() {
    String script = new String(files.get("demo.js"), UTF_8);
    assertTrue(script.contains("antialias: true"));
    files.put("demo.js", script.replace("antialias: true", "antialias: false").getBytes(UTF_8));
    return this;
  }

  ThreeDemo open(Backend backend) {
    page.navigate(
        "export%d/index.html?time=%d&renderer=%s".formatted(exports, SECONDS, backend.query));
    assertEquals(
        backend == Backend.WEBGPU || backend == Backend.WEBGPU_UPSIDE_DOWN,
        call("({renderer}) => renderer.backend?.isWebGPUBackend === true"),
        "whether it draws with WebGPU");
    return this;
  }

  /** Opens a page that has the demo's import map, and draws nothing. */
  ThreeDemo openEmpty() {
    files.put("demo.js", new byte[0]);
    page.navigate("export%d/index.html".formatted(exports));
    return this;
  }

  /** The function is given what {@code demo.js} exports. */
  Object call(String function) {
    return page.evaluate(
        "async () => (" + function + ")(await import(new URL('demo.js', location)))");
  }

  Image picture() {
    return Image.decode(Base64.getDecoder().decode((String) call(PICTURE)));
  }

  private static void fulfill(Route route, byte[] bytes) {
    String type = route.request().url().contains(".html") ? "text/html" : "text/javascript";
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
