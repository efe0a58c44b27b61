package halflight.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Route;
import halflight.build.Decoders;
import halflight.e2e.support.Chromium;
import halflight.e2e.support.Ring;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints the time and the peak memory of large loads, beside those of three.js. It reads memory
 * from Linux's {@code /proc}, and is no part of {@code mvn verify}.
 */
final class LargeModels {
  private static final String SIZES = System.getProperty("triangles", "10000,1000000,10000000");
  private static final String FILES =
      System.getProperty(
          "files", "ring.glb,bare.obj,quads.obj,ring.obj,ring.fbx,ring.ply,ring.stl");
  private static final int ROUNDS = Integer.getInteger("rounds", 3);

  /**
   * Past this, an OBJ with UVs and normals is over 500 MB, as is the text that the FBX is made of.
   */
  private static final int MOST_IN_A_FULL_FILE = 4_000_000;

  private static final String PAGE =
      """
      <!doctype html><link rel=icon href=data:,><input type=file><script type=importmap>
      {"imports": {"three": "/peer/build/three.module.js", "three/": "/peer/"}}</script>""";

  private final Map<String, byte[]> served = new HashMap<>();

  @Test
  void measure(@TempDir Path folder) throws Exception {
    served.put("/large.html", PAGE.getBytes(UTF_8));
    served.put("/small.glb", Files.readAllBytes(new Ring(200).glb(folder.resolve("small.glb"))));
    served.put(
        "/small.look.json",
        "{\"model\": \"small.glb\", \"lights\": [{\"shadow\": false}]}".getBytes(UTF_8));
    System.out.println(
        "| File | Triangles | Viewer | CPU to the screen, s | CPU until baked, s"
            + " | To the screen, s | Longest stall, ms | Peak memory, MB |");
    try (Chromium chromium = new Chromium()) {
      for (String size : SIZES.split(",", -1)) {
        int triangles = Integer.parseInt(size);
        Ring ring = new Ring(triangles);
        for (String name : FILES.split(",", -1)) {
          if (triangles <= MOST_IN_A_FULL_FILE || !List.of("ring.obj", "ring.fbx").contains(name)) {
            compare(chromium, write(ring, folder.resolve(name)), size);
          }
        }
      }
    }
  }

  private static Path write(Ring ring, Path file) throws IOException {
    return switch (file.getFileName().toString()) {
      case "ring.glb" -> ring.glb(file);
      case "quads.obj" -> ring.quadsObj(file);
      case "ring.fbx" -> ring.fbx(file);
      case "ring.ply" -> ring.ply(file);
      case "ring.stl" -> ring.stl(file);
      default -> ring.obj(file, file.endsWith("bare.obj"));
    };
  }

  private void compare(Chromium chromium, Path file, String triangles) throws IOException {
    for (String viewer : System.getProperty("viewers", "halflight,three").split(",", -1)) {
      List<double[]> runs = new ArrayList<>();
      try {
        while (runs.size() < ROUNDS) {
          runs.add(load(chromium, viewer, file));
        }
      } catch (PlaywrightException e) {
        System.out.println(viewer + " failed: " + e.getMessage().lines().limit(2).toList());
        continue;
      }
      System.out.printf(
          "| %s, %.1f MB | %s | %s | %.2f | %.2f | %.2f | %.0f | %.0f |%n",
          file.getFileName(),
          Files.size(file) / 1e6,
          triangles,
          viewer,
          median(runs, 0),
          median(runs, 1),
          median(runs, 2),
          median(runs, 3),
          median(runs, 4));
    }
  }

  /** A new context has a new process, whose CPU time and memory take in its workers'. */
  private double[] load(Chromium chromium, String viewer, Path file) throws IOException {
    try (BrowserContext context = chromium.newContext(new Browser.NewContextOptions())) {
      context.route(url -> url.matches(".*/(large.html|small\\..*|peer/.*|bench/.*)"), this::serve);
      Page page = context.newPage();
      page.navigate("large.html");
      page.evaluate(
          "async name => void (window.it = await (await import('/e2e-tests/bench/one-load.js')).open(name))",
          viewer);
      page.setInputFiles("input", file);
      CDPSession browser = context.browser().newBrowserCDPSession();
      String pid = pageProcess(page, browser);
      Files.writeString(Path.of("/proc", pid, "clear_refs"), "5");
      double resting = megabytes(pid, "VmRSS:");
      double start = cpuSeconds(browser).get(pid);
      Map<?, ?> shown =
          (Map<?, ?>) page.evaluate("it.show(document.querySelector('input').files[0])");
      double cpuShown = cpuSeconds(browser).get(pid) - start;
      Map<?, ?> baked = (Map<?, ?>) page.evaluate("it.settle()");
      return new double[] {
        cpuShown,
        cpuSeconds(browser).get(pid) - start,
        number(shown, "time") / 1000,
        Math.max(number(shown, "stall"), number(baked, "stall")),
        megabytes(pid, "VmHWM:") - resting
      };
    }
  }

  private void serve(Route route) {
    String path = URI.create(route.request().url()).getPath();
    String type = path.endsWith(".js") ? "text/javascript" : "text/html";
    byte[] body = served.computeIfAbsent(path, LargeModels::script);
    route.fulfill(new Route.FulfillOptions().setBodyBytes(body).setContentType(type));
  }

  private static byte[] script(String path) {
    try {
      return path.startsWith("/peer/")
          ? Decoders.THREE.read(Path.of(System.getProperty("downloads")), path.substring(6))
          : Files.readAllBytes(Path.of(path.substring(1)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Finds the page's process as the one that grows when the page allocates memory. */
  private static String pageProcess(Page page, CDPSession browser) {
    Map<String, Double> before = new HashMap<>();
    cpuSeconds(browser).keySet().forEach(pid -> before.put(pid, megabytes(pid, "VmRSS:")));
    page.evaluate("void (window.ballast = new Uint8Array(5e7).fill(1))");
    return Collections.max(
        before.keySet(), Comparator.comparing(pid -> megabytes(pid, "VmRSS:") - before.get(pid)));
  }

  /** Of each of the browser's page processes, by its id. */
  private static Map<String, Double> cpuSeconds(CDPSession browser) {
    Map<String, Double> seconds = new HashMap<>();
    for (JsonElement each :
        browser.send("SystemInfo.getProcessInfo").getAsJsonArray("processInfo")) {
      JsonObject process = each.getAsJsonObject();
      if (process.get("type").getAsString().equals("renderer")) {
        seconds.put(process.get("id").getAsString(), process.get("cpuTime").getAsDouble());
      }
    }
    return seconds;
  }

  /** 0 for a process that has ended. */
  private static double megabytes(String pid, String field) {
    try (Stream<String> lines = Files.lines(Path.of("/proc", pid, "status"))) {
      return lines
          .filter(line -> line.startsWith(field))
          .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6)
          .sum();
    } catch (IOException | UncheckedIOException ended) {
      return 0;
    }
  }

  private static double number(Map<?, ?> result, String key) {
    return ((Number) result.get(key)).doubleValue();
  }

  private static double median(List<double[]> runs, int column) {
    return runs.stream().mapToDouble(run -> run[column]).sorted().toArray()[runs.size() / 2];
  }
}
