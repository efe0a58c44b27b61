package halflight.e2e.hosts;

import static halflight.e2e.support.Looks.CARD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.build.NpmPackage;
import halflight.build.SiteServer;
import halflight.e2e.support.Chromium;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Slow;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The npm package in React and Vue. Their development builds log what they dislike, which fails a
 * test.
 */
@Slow
final class FrameworksIT {
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;

  @RegisterExtension static final Tab TAB = new Tab();
  @TempDir static Path folder;
  private static FrameworkProject project;
  private static SiteServer host;

  @BeforeAll
  static void build() throws IOException {
    List<NpmPackage> packages = new ArrayList<>(FrameworkProject.FRAMEWORKS);
    packages.add(FrameworkProject.TYPESCRIPT);
    project = FrameworkProject.create(folder, packages);
    project.node("build.js");
    Files.write(folder.resolve("card.glb"), Glb.card("Card"));
    Files.write(folder.resolve("other.glb"), Glb.card("Other"));
    Files.writeString(
        folder.resolve("a.look.json"), JvmJson.write(CARD.with("plain.color", "#f00").json()));
    Files.writeString(
        folder.resolve("b.look.json"), JvmJson.write(CARD.with("plain.color", "#00f").json()));
    // The cheapest preset there is, for when a Look is taken away.
    Files.writeString(
        folder.resolve("node_modules/halflight/presets/skin.look.json"),
        JvmJson.write(CARD.json()));
    host = new SiteServer(folder, 0);
  }

  @AfterAll
  static void stop() {
    host.close();
  }

  @ParameterizedTest
  @CsvSource({"react, true", "react, false", "vue, true", "vue, false"})
  void propsAndEventsWorkWhicheverOfTheScriptAndTheRenderComesFirst(
      String framework, boolean isScriptFirst) throws IOException {
    open("");
    if (isScriptFirst) {
      define();
    }
    String first =
        "look: 'a.look.json', controls: 'full', paused: '', time: 2, src: null, poster: undefined";
    HalfLight view = render(framework, first);
    define();
    assertEquals(RED, view.ready().picture(16).at(8, 8));
    assertEquals(
        List.of("full", true, 2, ""), view.eval("[el.controls, el.paused, el.time, el.src]"));
    assertHeard(view, "load Card", "progress bake", "change script");

    view.set("camera.fov", 31).ready().eval("heard.length = 0");
    assertEquals(
        List.of(List.of(), 31),
        render(framework, first).ready().eval("[heard, el.look.camera.fov]"));

    render(framework, "look: 'b.look.json', src: 'other.glb', paused: false");
    assertEquals(BLUE, view.ready().picture(16).at(8, 8));
    assertEquals(
        List.of(List.of("Other"), false, ""), view.eval("[el.parts, el.paused, el.controls]"));

    // Each change renders the app again with an equal Look, which must not cause another change.
    render(framework, "paused: true, look: " + JvmJson.write(CARD.with("camera.fov", 33.0).json()));
    assertEquals(
        List.of(List.of("Card"), true, 33),
        view.ready().eval("[el.parts, el.paused, el.look.camera.fov]"));
    assertEquals(BLUE, render(framework, "look: 'b.look.json'").ready().picture(16).at(8, 8));
    assertEquals(0xffffffff, render(framework, "look: null").ready().picture(16).at(8, 8));

    render(framework, "preset: 'unheard-of'").eval("el.ready.catch(() => {})");
    assertHeard(view, "error preset: there is none named \"unheard-of\"");
  }

  @ParameterizedTest
  @CsvSource({"react, true", "react, false", "vue, true", "vue, false"})
  void pageRenderedOnTheServerHydrates(String framework, boolean isScriptFirst) throws IOException {
    project.node("built/server.js", framework);
    String html = Files.readString(folder.resolve("rendered.html"));
    assertTrue(html.contains("look=\"a.look.json\""), html);
    Chromium.keepStills(TAB.page());
    open(html);
    if (isScriptFirst) {
      define();
    }
    HalfLight view = render(framework, "look: 'a.look.json', paused: false, time: 3");
    define();
    assertEquals(RED, view.ready().picture(16).at(8, 8));
    assertEquals(List.of(false, true), view.eval("[el.paused, el.time >= 3]"));
    // React adds a custom element's listeners when it next renders, not as it hydrates.
    render(framework, "look: 'b.look.json'");
    assertEquals(BLUE, view.ready().picture(16).at(8, 8));
    assertHeard(view, "change script");
  }

  @ParameterizedTest
  @ValueSource(strings = {"react", "vue"})
  void lookObjectInTheFirstRenderIsShown(String framework) throws IOException {
    open("");
    define();
    HalfLight view =
        render(framework, "look: " + JvmJson.write(CARD.with("plain.color", "#00f").json()));
    assertEquals(BLUE, view.ready().picture(16).at(8, 8));
  }

  @Test
  void typesCoverJsx() throws IOException {
    typeCheck(project, "react-app.tsx");
  }

  @Test
  void typesNeedNoReact(@TempDir Path bare) throws IOException {
    typeCheck(FrameworkProject.create(bare, List.of()), "plain.ts");
  }

  private static void typeCheck(FrameworkProject checked, String file) throws IOException {
    String options =
        " --noEmit --strict --skipDefaultLibCheck --jsx react-jsx --target es2022 --module nodenext";
    List<String> command = new ArrayList<>(List.of((file + options).split(" ")));
    command.add(0, folder.resolve("node_modules/typescript/lib/tsc.js").toString());
    assertEquals("", checked.node(command.toArray(String[]::new)));
  }

  private static void open(String html) throws IOException {
    Files.writeString(
        folder.resolve("index.html"),
        "<!doctype html><link rel=icon href=data:,><main>"
            + html
            + "</main><script type=module src=node_modules/halflight/client.js></script>");
    TAB.page().navigate(host.address());
  }

  private static void define() {
    TAB.page().evaluate("async () => void await define()");
  }

  private static HalfLight render(String framework, String props) {
    TAB.page().evaluate("async () => await renderers." + framework + "({" + props + "})");
    return TAB.element();
  }

  private static void assertHeard(HalfLight view, String... events) {
    List<?> heard = (List<?>) view.eval("heard");
    assertTrue(heard.containsAll(List.of(events)), heard::toString);
  }
}
