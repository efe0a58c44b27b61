package halflight.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.sun.net.httpserver.HttpExchange;
import halflight.build.SiteServer;
import halflight.e2e.support.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

/**
 * Builds the pages of {@code e2e-tests/bench} and opens them on this machine's GPU. It is no part
 * of {@code mvn verify}. The pages run themselves, and report by POST, so the folder can also be
 * served on a machine that has no Java.
 */
final class Benchmark {
  private static final Path FOLDER = Path.of("target", "bench");
  private static final Path RESULTS = Path.of("target", "bench-results");

  private final StringBuilder report = new StringBuilder();

  @Test
  void run() throws Exception {
    PathUtils.copyDirectory(Path.of("e2e-tests", "bench"), FOLDER, REPLACE_EXISTING);
    PathUtils.copyDirectory(Chromium.SITE, FOLDER.resolve("site"), REPLACE_EXISTING);
    Path head = Path.of(System.getProperty("head", "../shared/models/lee-perry-smith/head.glb"));
    Files.write(FOLDER.resolve("head.glb"), Files.readAllBytes(head));
    Path character =
        Path.of(System.getProperty("character", "../shared/characters/hair-cards.glb"));
    Files.write(FOLDER.resolve("character.glb"), Files.readAllBytes(character));
    npm("install", "--ignore-scripts");
    npm("run", "bundle");
    Files.createDirectories(RESULTS);
    open("index.html?" + System.getProperty("query", ""));
    Files.writeString(RESULTS.resolve("report.md"), report);
    System.out.println("The report and the pictures are in " + RESULTS);
    assertFalse(report.toString().contains("Failed:"), "the benchmark stopped early");
  }

  private void open(String page) throws Exception {
    CompletableFuture<Void> done = new CompletableFuture<>();
    BrowserType.LaunchOptions onGpu =
        new BrowserType.LaunchOptions()
            .setArgs(List.of("--enable-gpu", "--ignore-gpu-blocklist", "--js-flags=--expose-gc"));
    Chromium.installed().ifPresent(onGpu::setExecutablePath);
    try (SiteServer server = new SiteServer(FOLDER, 0);
        Playwright playwright = Chromium.startPlaywright()) {
      server.route("/log", exchange -> log(new String(body(exchange), UTF_8)));
      server.route("/file/", Benchmark::save);
      server.route("/done", exchange -> done.complete(null));
      playwright.chromium().launch(onGpu).newPage().navigate(server.address() + page);
      done.get(1, TimeUnit.HOURS);
    }
  }

  private synchronized void log(String line) {
    System.out.println(line);
    report.append(line).append('\n');
  }

  private static void save(HttpExchange exchange) throws IOException {
    Path name = Path.of(exchange.getRequestURI().getPath()).getFileName();
    Files.write(RESULTS.resolve(name), body(exchange));
  }

  private static byte[] body(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] body = exchange.getRequestBody().readAllBytes();
      exchange.sendResponseHeaders(204, -1);
      return body;
    }
  }

  private static void npm(String verb, String argument) throws IOException {
    String npm = System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";
    Process running =
        new ProcessBuilder(npm, verb, argument)
            .directory(FOLDER.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(running.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, running.onExit().join().exitValue(), output);
  }
}
