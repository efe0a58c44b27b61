package halflight.e2e.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Base64;
import java.util.Map;

/** The studio in a tab, worked as a user works it: by roles, labels, the pointer and keys. */
public record StudioPage(Page page) {
  /** Stands in for the first preset: quick to draw, and the same however the presets are tuned. */
  public static final String BALL =
      """
      {"model": "sphere", "camera": {"distance": 3},
       "backdrop": {"type": "color", "color": "#202020"},
       "lights": [{"azimuth": 60, "elevation": 0, "intensity": 1.2, "shadow": false}]}""";

  /** Two squares side by side, each a part. */
  public static final String PANES_OBJ =
      """
          v -2 -1 0
          v 0 -1 0
          v 0 1 0
          v -2 1 0
          v 2 -1 0
          v 2 1 0
          vt 0 0
          usemtl Left
          f 1/1 2/1 3/1 4/1
          usemtl <b>Right.001
          f 2/1 5/1 6/1 3/1
          """;

  public static final FilePayload PANES = file("panes.obj", PANES_OBJ);

  static {
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
  }

  /** Few pixels to draw, and a clock that starts paused. */
  public static Browser.NewContextOptions small() {
    return new Browser.NewContextOptions()
        .setViewportSize(640, 460)
        .setDeviceScaleFactor(0.5)
        .setReducedMotion(ReducedMotion.REDUCE);
  }

  public static StudioPage open(Tab tab) {
    tab.serve("presets/skin.look.json", BALL);
    tab.openStudio("");
    return new StudioPage(tab.page());
  }

  /** For a tab that lasts for its class, since opening a page costs more than most tests do. */
  public static StudioPage reuse(Tab tab) {
    StudioPage studio =
        tab.page().url().endsWith("index.html") ? new StudioPage(tab.page()) : open(tab);
    studio.openTab("Material");
    studio.press("Escape");
    studio.view().look(BALL).eval("void Object.assign(el, {time: 0, hidden: false})");
    studio.view().ready();
    return studio;
  }

  public static FilePayload file(String name, String text) {
    return new FilePayload(name, "application/octet-stream", text.getBytes(StandardCharsets.UTF_8));
  }

  public static FilePayload image(String name, int argb) {
    return new FilePayload(name, "image/png", Image.paint(4, 4, (x, y) -> argb).png());
  }

  public HalfLight view() {
    return new HalfLight(page.locator("half-light"));
  }

  /** Loads the page afresh, as following a link from elsewhere does. */
  public StudioPage visit(String address) {
    page.navigate("about:blank");
    page.navigate(address);
    view().ready();
    return this;
  }

  public void reload() {
    page.reload();
    view().ready();
  }

  public Locator role(AriaRole role, String name) {
    return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  public Locator button(String name) {
    return role(AriaRole.BUTTON, name);
  }

  public Locator slider(String name) {
    return role(AriaRole.SLIDER, name);
  }

  /** The box in which a field's value is typed. */
  public Locator box(String field) {
    return role(AriaRole.TEXTBOX, field + " value");
  }

  public void openTab(String name) {
    role(AriaRole.TAB, name).click();
  }

  public void unfold(String title) {
    page.locator("summary:visible", new Page.LocatorOptions().setHasText(title)).click();
  }

  public void type(String field, String text) {
    box(field).fill(text);
    box(field).press("Enter");
  }

  public void press(String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
    }
  }

  /** Clicks a button that asks for files, and gives it these. */
  public void choose(String button, FilePayload... files) {
    page.waitForFileChooser(() -> button(button).click()).setFiles(files);
  }

  /** The link that the Share dialog gives. */
  public String link() {
    button("Share").click();
    String link = role(AriaRole.TEXTBOX, "Link").inputValue();
    press("Escape");
    return link;
  }

  /** Downloads a file from the Save dialog. */
  public byte[] save(String button, String name) throws IOException {
    button("Save").click();
    Download download = page.waitForDownload(() -> button(button).click());
    assertEquals(name, download.suggestedFilename());
    return Files.readAllBytes(download.path());
  }

  /** Sends a command of Chromium's DevTools protocol. */
  public static void send(CDPSession session, String command, Map<String, Object> arguments) {
    session.send(command, new Gson().toJsonTree(arguments).getAsJsonObject());
  }

  /** Runs a call such as {@code count()} on the browser's store of files. */
  public Object inStore(String call) {
    return page.evaluate(
        """
        () => new Promise(resolve => {
          const open = indexedDB.open('halflight');
          open.onupgradeneeded = () => open.result.createObjectStore('files');
          open.onsuccess = () => {
            const deal = open.result.transaction('files', 'readwrite');
            const store = deal.objectStore('files'), request = %s;
            deal.oncomplete = () => resolve(request.result);
            open.result.close();
          };
        })"""
            .formatted("store." + call));
  }

  /**
   * Waits until at least this many of the user's models and images are stored, and the page is free
   * to go.
   */
  public void awaitStored(int count) {
    String isFree = "dispatchEvent(new Event('beforeunload', {cancelable: true}))";
    page.waitForCondition(
        () -> (Integer) inStore("count()") >= count && page.evaluate(isFree).equals(true));
  }

  /** A value of the element's Look, as in {@code lights[0].azimuth}. */
  public Object value(String path) {
    return view().eval("el.look." + path);
  }

  public double number(String path) {
    return view().number("el.look." + path);
  }

  /** Waits for a JavaScript condition on the element, {@code el}. */
  public void await(String condition) {
    page.waitForFunction("(el => " + condition + ")(document.querySelector('half-light'))");
  }

  /** Moves the pointer to a place in an element, in shares of its width and height. */
  public void point(Locator area, double across, double down, int steps) {
    BoundingBox box = area.boundingBox();
    page.mouse()
        .move(
            box.x + across * box.width,
            box.y + down * box.height,
            new Mouse.MoveOptions().setSteps(steps));
  }

  public void clickView(double across, double down) {
    point(view().locator(), across, down, 1);
    page.mouse().down();
    page.mouse().up();
  }

  /** Drags a handle through places in an area, each given as two shares. */
  public void drag(Locator handle, Locator area, double... places) {
    handle.hover();
    page.mouse().down();
    for (int i = 0; i < places.length; i += 2) {
      point(area, places[i], places[i + 1], 2);
    }
    page.mouse().up();
  }

  /** What the canvas shows, without what lies over it. */
  public Image canvas() {
    view().ready();
    String url = (String) view().eval("(el.renderFrame(), el.canvas.toDataURL())");
    return Image.decode(Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1)));
  }
}
