package halflight.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Page;
import halflight.build.JvmJson;
import halflight.look.Look;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A browser tab with storage of its own. As a {@code @RegisterExtension} field it is fresh for each
 * test; as a static one it lasts for the class, which saves compiling shaders again. A console
 * error, an uncaught error or a WebGL warning fails the test in which it comes.
 */
public final class Tab
    implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
  /** Generous, for software rendering on a busy machine. */
  public static final int TIMEOUT_MILLIS = Integer.getInteger("patience", 180_000);

  public static final Path GL_SPY = Path.of("e2e-tests", "gl-spy.js");

  private final Browser.NewContextOptions options;
  private final List<String> problems = new ArrayList<>();
  private final List<String> expected = new ArrayList<>();
  private final List<String> served = new ArrayList<>();
  private Chromium chromium;
  private Page page;
  private boolean lastsForClass;
  private boolean hasWebGpu;

  public Tab() {
    this(new Browser.NewContextOptions().setViewportSize(800, 600));
  }

  public Tab(Browser.NewContextOptions options) {
    this.options = options;
  }

  public Tab withWebGpu() {
    hasWebGpu = true;
    return this;
  }

  public Page page() {
    return page;
  }

  /** The site's address, which ends in a slash. */
  public String address() {
    return chromium.address();
  }

  /** A URL without the stamp that the site's own files carry. */
  public static String unstamped(String url) {
    return url.replaceFirst("\\?v=\\w+$", "");
  }

  /**
   * Answers requests for a path under the site with these bytes, until the tab closes. The server
   * does that, since a route would send each of the page's requests through Playwright.
   */
  public void serve(String path, byte[] bytes) {
    served.add(path);
    chromium.overrides().put(path, bytes);
  }

  public void serve(String path, String text) {
    serve(path, text.getBytes(UTF_8));
  }

  /** Pages opened from now on have what {@code gl-spy.js} defines, and then run this script. */
  public void watchGl(String script) {
    try {
      // Joined into one script, since Playwright does not keep the order of init scripts.
      page.addInitScript(Files.readString(GL_SPY) + script);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Opens a page that has loaded halflight.js, with this body. It waits for no element. */
  public void openPage(String body) {
    serve(
        "test.html",
        "<!doctype html><meta charset=utf-8><link rel=icon href=data:,>"
            + "<script type=module src=halflight.js></script><body style=margin:0>"
            + body);
    page.navigate("test.html");
  }

  /** Opens a page with one paused element, 64 pixels square, and waits until it is drawn. */
  public HalfLight openElement(String attributes) {
    openPage("<half-light paused style=width:64px;height:64px " + attributes + "></half-light>");
    return element().ready();
  }

  /** An element that is hidden draws only for {@code toBlob}, which halves the work. */
  public HalfLight openHidden(Look look) {
    serve("test.look.json", JvmJson.write(look.json()));
    return openElement("hidden look=test.look.json");
  }

  /** Opens the studio, with a query such as "?preset=alien" or "", and waits until it is drawn. */
  public HalfLight openStudio(String query) {
    page.navigate("index.html" + query);
    return element().ready();
  }

  /** The page's first element. */
  public HalfLight element() {
    return new HalfLight(page.locator("half-light").first());
  }

  /** Ignores the problems that contain this text, and fails the test if there is none. */
  public void expectProblem(String text) {
    expected.add(text);
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    lastsForClass = true;
    open(context);
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    if (!lastsForClass) {
      open(context);
    }
  }

  @Override
  public void afterEach(ExtensionContext context) {
    try {
      // Messages arrive only while Playwright is being called.
      page.evaluate("0");
      assertEquals(List.of(), surprises(), "the browser's console");
    } finally {
      problems.clear();
      expected.clear();
      if (!lastsForClass) {
        close();
      }
    }
  }

  @Override
  public void afterAll(ExtensionContext context) {
    close();
  }

  private void close() {
    page.context().close();
    served.forEach(chromium.overrides()::remove);
    served.clear();
  }

  private void open(ExtensionContext context) {
    chromium = Chromium.of(context);
    page =
        (hasWebGpu ? chromium.newContextWithWebGpu(options) : chromium.newContext(options))
            .newPage();
    page.setDefaultTimeout(TIMEOUT_MILLIS);
    page.onPageError(problems::add);
    page.onConsoleMessage(
        message -> {
          if (isProblem(message)) {
            problems.add(message.text() + " at " + message.location());
          }
        });
  }

  private List<String> surprises() {
    List<String> surprises = new ArrayList<>(problems);
    for (String text : expected) {
      surprises.removeIf(problem -> problem.contains(text));
      if (problems.stream().noneMatch(problem -> problem.contains(text))) {
        surprises.add("expected, but never seen: " + text);
      }
    }
    return surprises;
  }

  /** Reading pixels back always logs a warning about a GPU stall, which is harmless. */
  private static boolean isProblem(ConsoleMessage message) {
    String text = message.text();
    boolean isAboutGl = text.contains("WebGL") || text.contains("GL_");
    return message.type().equals("error")
        || (message.type().equals("warning") && isAboutGl && !text.contains("GPU stall"));
  }
}
