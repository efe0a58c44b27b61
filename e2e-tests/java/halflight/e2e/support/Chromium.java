package halflight.e2e.support;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CLI;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import halflight.build.SiteServer;
import halflight.studio.ui.Notices;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The one browser and the one server of a test JVM. JUnit closes them when its tests end. */
public final class Chromium implements AutoCloseable {
  public static final Path SITE = Path.of("target", "dist");

  /**
   * A still takes many frames, which are slow in software. A test of stills asks for its samples.
   */
  private static final String NO_STILLS =
      """
      new MutationObserver(() => {
        if (window.keepsStills) return;
        for (const view of document.querySelectorAll('half-light:not([samples])')) view.setAttribute('samples', 1);
      }).observe(document, {childList: true, subtree: true})""";

  /** On a busy machine, the studio's news would go before a test could read it. */
  private static final String NEWS_STAYS =
      """
      { const start = setTimeout;
        window.setTimeout = (run, delay, ...rest) => delay === %d ? 0 : start(run, delay, ...rest); }"""
          .formatted(Notices.NEWS_MILLIS);

  private static final List<String> ARGUMENTS =
      List.of(
          // Software rendering, so that every machine draws the same pixels.
          "--use-angle=swiftshader",
          "--enable-unsafe-swiftshader",
          // With software rendering these two features hide no stall, and only compile each program
          // more than once.
          "--disable-angle-features=supportsGraphicsPipelineLibrary,warmUpPipelineCacheAtLink",
          // The page round the canvas is painted sooner with no GPU than with one in software.
          "--disable-gpu-compositing",
          // Each tab would load an address bar that nobody sees. This list takes the place of
          // Playwright's own, from which the rest of it comes.
          "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,HttpsUpgrades,"
              + "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,MediaRouter,"
              + "DialMediaRouteProvider,OptimizationHints,NetworkTimeServiceQuerying,Translate");

  /** WebGPU in software, whose canvases are shown only by a compositor on the same Vulkan. */
  private static final List<String> FOR_WEB_GPU =
      List.of("--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader");

  private final SiteServer server;
  private final Playwright playwright;
  private final Browser browser;

  public Chromium() throws IOException, InterruptedException {
    server = new SiteServer(SITE, 0);
    playwright = startPlaywright();
    if (installed().isEmpty()) {
      fetchPlaywrightsOwn();
    }
    browser = launch(ARGUMENTS);
  }

  private Browser launch(List<String> arguments) {
    BrowserType.LaunchOptions options = new BrowserType.LaunchOptions().setArgs(arguments);
    installed().ifPresent(options::setExecutablePath);
    return playwright.chromium().launch(options);
  }

  /** In a browser of its own, which ends with the context. */
  public BrowserContext newContextWithWebGpu(Browser.NewContextOptions options) {
    Stream<String> kept = ARGUMENTS.stream().filter(each -> !each.endsWith("gpu-compositing"));
    Browser own = launch(Stream.concat(kept, FOR_WEB_GPU.stream()).toList());
    BrowserContext context = own.newContext(options.setBaseURL(server.address()));
    context.onClose(closed -> own.close());
    return context;
  }

  /** It is kept in the session's store: with several JVMs, the root store lasts for one class. */
  public static Chromium of(ExtensionContext context) {
    return context
        .getStore(ExtensionContext.StoreScope.LAUNCHER_SESSION, ExtensionContext.Namespace.GLOBAL)
        .getOrComputeIfAbsent(Chromium.class);
  }

  public BrowserContext newContext(Browser.NewContextOptions options) {
    BrowserContext context = browser.newContext(options.setBaseURL(server.address()));
    context.addInitScript(NO_STILLS);
    context.addInitScript(NEWS_STAYS);
    return context;
  }

  /** Leaves the page's elements as they were written, and so with their default samples. */
  public static void keepStills(Page page) {
    page.addInitScript("window.keepsStills = true");
  }

  /** What is served in place of the site's own files, by path. */
  Map<String, byte[]> overrides() {
    return server.overrides();
  }

  /** Ends in a slash. */
  public String address() {
    return server.address();
  }

  @Override
  public void close() {
    playwright.close();
    server.close();
  }

  /** By default, Playwright would download Firefox and WebKit too. */
  public static Playwright startPlaywright() {
    return Playwright.create(
        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  }

  public static Optional<Path> installed() {
    String named = System.getenv().getOrDefault("CHROMIUM", "");
    if (!named.isEmpty()) {
      return Optional.of(Path.of(named));
    }
    List<String> folders = List.of(System.getenv("PATH").split(File.pathSeparator));
    // The headless shell has no browser window to set up for each page, so it comes first.
    return Stream.of("chromium-headless-shell", "chromium", "chromium.exe")
        .flatMap(name -> folders.stream().map(folder -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /** In a JVM of its own, since Playwright's installer ends by exiting. It keeps what it has. */
  private static void fetchPlaywrightsOwn() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder installer =
        new ProcessBuilder(java, CLI.class.getName(), "install", "--only-shell", "chromium");
    installer.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    Process running = installer.redirectErrorStream(true).start();
    running.getInputStream().transferTo(System.out);
    if (running.waitFor() != 0) {
      throw new IOException("Could not fetch Chromium: install it, or name one in CHROMIUM");
    }
  }
}
