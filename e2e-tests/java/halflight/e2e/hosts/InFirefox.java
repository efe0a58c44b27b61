package halflight.e2e.hosts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.build.SiteServer;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Exported;
import halflight.e2e.support.GltfValidator;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Firefox against Chromium. Playwright drives only its own build of Firefox, so the installed one
 * opens {@code e2e-tests/firefox}, which does the work and downloads the results.
 */
final class InFirefox {
  @RegisterExtension static final Tab tab = new Tab();

  static final List<String> PRESETS =
      List.of(
          "skin",
          "skin-measured",
          "alien",
          "alien-article",
          "foliage",
          "lantern",
          "earth",
          "earth-article");

  private static final Path RESULTS = Path.of("target", "firefox").toAbsolutePath();
  private static final Duration PATIENCE = Duration.ofMinutes(15);

  private static final String PREFERENCES =
      """
      user_pref("browser.download.folderList", 2);
      user_pref("browser.download.dir", "%s");
      user_pref("browser.download.alwaysOpenPanel", false);
      user_pref("browser.shell.checkDefaultBrowser", false);
      user_pref("browser.preonboarding.enabled", false);
      user_pref("datareporting.policy.dataSubmissionEnabled", false);
      user_pref("ui.prefersReducedMotion", 1);
      user_pref("webgl.force-enabled", true);
      // Stops Firefox from contacting Mozilla's services as it starts. Loopback bypasses the proxy.
      user_pref("network.proxy.type", 1);
      user_pref("network.proxy.http", "localhost");
      user_pref("network.proxy.http_port", %2$s);
      user_pref("network.proxy.ssl", "localhost");
      user_pref("network.proxy.ssl_port", %2$s);
      user_pref("network.proxy.failover_direct", false);
      user_pref("network.proxy.allow_bypass", false);
      """;

  private static HalfLight chromium;

  @BeforeAll
  static void run(@TempDir Path profile) throws IOException, InterruptedException {
    PathUtils.cleanDirectory(Files.createDirectories(RESULTS));
    try (SiteServer server = new SiteServer(Path.of(""), 0)) {
      String port = server.address().replaceAll("\\D", "");
      Files.writeString(
          profile.resolve("user.js"),
          PREFERENCES.formatted(RESULTS.toString().replace("\\", "\\\\"), port));
      String page = "e2e-tests/firefox/index.html?preset=" + String.join("&preset=", PRESETS);
      Process firefox = start(profile, server.address() + page);
      try {
        Path last = RESULTS.resolve("problems.json");
        Instant end = Instant.now().plus(PATIENCE);
        while (!Files.exists(last) || Files.size(last) == 0 || isDownloading()) {
          assertTrue(firefox.isAlive() && Instant.now().isBefore(end), "see " + RESULTS);
          Thread.sleep(500);
        }
      } finally {
        List<ProcessHandle> all =
            Stream.concat(firefox.descendants(), Stream.of(firefox.toHandle())).toList();
        all.forEach(ProcessHandle::destroy);
        all.forEach(process -> process.onExit().join());
      }
    }
    tab.page().addInitScript(Path.of("e2e-tests/firefox/isotropic.js"));
    chromium = tab.openElement("hidden");
  }

  @Test
  void nothingWentWrong() throws IOException {
    assertEquals("[]", Files.readString(RESULTS.resolve("problems.json")));
  }

  @ParameterizedTest
  @FieldSource("PRESETS")
  void drawsAsChromiumDoes(String preset) throws IOException {
    chromium.eval("el.preset = '" + preset + "'");
    compare(preset, chromium.ready().picture(256), result("preset-" + preset + ".png"));
  }

  @Test
  void exportsTheModelThatItLoadedAsAPicture() throws IOException {
    Image picture = result("Skin.png");
    assertEquals(2048, Math.max(picture.width(), picture.height()));
    tab.serve("draco.glb", Files.readAllBytes(Path.of("src/test/resources/models/draco.glb")));
    chromium.look(Files.readString(RESULTS.resolve("shown.json")));
    String size = "{width: %d, height: %d}".formatted(picture.width(), picture.height());
    compare("picture", chromium.picture(size), picture);
  }

  @Test
  void exportsTheRest(@TempDir Path scratch) throws IOException {
    byte[] model = Files.readAllBytes(RESULTS.resolve("Skin.glb"));
    assertEquals(List.of(), GltfValidator.complaints(model, scratch));
    for (String zip : List.of("Skin-embed.zip", "Skin-threejs.zip")) {
      assertTrue(new Exported(zip, Files.readAllBytes(RESULTS.resolve(zip))).entries().size() > 3);
    }
    assertTrue(
        Stream.of("mp4", "webm")
            .anyMatch(type -> Files.exists(RESULTS.resolve("Skin-turntable." + type))));
  }

  @Test
  void reopensWhatItSaved() throws IOException {
    assertEquals(
        List.of(Map.of("part", "Second", "melanin", 0.6), Map.of("part", "First", "melanin", 0.3)),
        JvmJson.parse(Files.readAllBytes(RESULTS.resolve("reopened.json"))));
  }

  private static void compare(String name, Image expected, Image actual) {
    Comparison comparison = new Comparison("firefox " + name, expected, actual);
    System.out.printf(
        "%s: %.1f%% of pixels within 2/255, %.1f%% within 8/255%n",
        name, 100 * comparison.shareWithin(2), 100 * comparison.shareWithin(8));
    // Another rasteriser rounds otherwise, which moves samples on and off blades finer than a
    // pixel.
    new Comparison("firefox " + name, expected.shrunk(4), actual.shrunk(4)).assertAlike(6, 0.98);
  }

  /** Plainly headless, Firefox has no WebGL2; so on a Linux without a display it gets Xvfb's. */
  private static Process start(Path profile, String url) throws IOException {
    List<String> command = new ArrayList<>();
    if (System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null) {
      command.addAll(List.of("xvfb-run", "-a"));
    }
    command.add(System.getenv().getOrDefault("FIREFOX", "firefox"));
    command.addAll(List.of("--no-remote", "--profile", profile.toString(), url));
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(RESULTS.resolve("firefox.log").toFile())
        .start();
  }

  private static boolean isDownloading() throws IOException {
    try (Stream<Path> files = Files.list(RESULTS)) {
      return files.anyMatch(file -> file.toString().endsWith(".part"));
    }
  }

  private static Image result(String name) throws IOException {
    return Image.decode(Files.readAllBytes(RESULTS.resolve(name)));
  }
}
