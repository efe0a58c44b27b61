package halflight.e2e.hosts;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.SiteServer;
import halflight.build.packages.OneFile;
import halflight.build.packages.Packages;
import halflight.e2e.support.Chromium;
import halflight.e2e.support.Exported;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.io.file.NamedBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The site where people put it. Nothing is routed here, since routing turns the cache off. */
final class HostsIT {
  private static final String POLICY = "Content-Security-Policy";

  /** The cheapest picture there is, since each of these tests compiles its shaders afresh. */
  private static final String BALL =
      StudioPage.BALL.replace("\"model\"", "\"technique\": \"plain\", \"model\"");

  @RegisterExtension final Tab tab = new Tab(StudioPage.small());
  @TempDir Path folder;
  private final List<String> fetched = new ArrayList<>();
  private StudioPage studio;

  @BeforeEach
  void listen() {
    studio = new StudioPage(tab.page());
    tab.page().context().onRequest(request -> fetched.add(request.url()));
  }

  @Test
  void theStudioWorksFromASubPathUnderItsPolicyAndAsksNoOtherHost() throws IOException {
    publish(folder.resolve("sub/path"), site(BALL, "one"));
    try (SiteServer host = new SiteServer(folder, 0, Map.of(POLICY, documentedPolicy(0)))) {
      studio.visit(host.address() + "sub/path/");
      useEveryKindOfFile();
      assertFetchedOnly(host.address() + "sub/path/");
    }
  }

  @Test
  @Slow
  void theOneFileStudioWorksFromADisk() throws IOException {
    Path file = folder.resolve("halflight.html");
    Files.writeString(file, OneFile.page(Path.of(""), site(BALL, "one")));
    tab.page().navigate(file.toUri().toString());
    tab.page().locator("#tabs button").first().waitFor();
    useEveryKindOfFile();
    assertTrue(Exported.by(studio, "Embed").entries().containsKey("halflight.js"));
    assertFetchedOnly(file.toUri().toString());
  }

  @Test
  void theElementAndItsWorkersComeFromAnotherOriginUnderItsPolicy() throws IOException {
    Files.write(folder.resolve("card.glb"), Glb.card("Card"));
    Files.writeString(folder.resolve("panes.obj"), StudioPage.PANES_OBJ);
    try (SiteServer cdn =
            new SiteServer(Chromium.SITE, 0, Map.of("Access-Control-Allow-Origin", "*"));
        SiteServer host =
            new SiteServer(
                folder, 0, Map.of(POLICY, documentedPolicy(1).replace("SITE", cdn.address())))) {
      Files.writeString(
          folder.resolve("index.html"),
          """
          <!doctype html><link rel=icon href=index.html><script type=module src=%shalflight.js></script>
          <half-light hidden preset=alien-article src=card.glb></half-light>"""
              .formatted(cdn.address()));
      HalfLight view = studio.visit(host.address()).view();
      assertEquals(List.of("Card"), view.eval("el.parts"));
      assertEquals(4, view.eval("(await el.loadModel('panes.obj')).triangles"));
      view.look(BALL);
      assertEquals(2050, view.picture("{width: 2050, height: 2}").width());
      assertFetchedOnly(host.address(), cdn.address());
    }
  }

  @Test
  void afterAnUpdateNoOldFileIsTakenFromTheCache() throws IOException {
    publish(folder, site(BALL, "one"));
    try (SiteServer host = new SiteServer(folder, 0, Map.of("Cache-Control", "max-age=31536000"))) {
      studio.visit(host.address());
      assertEquals(60, studio.number("lights[0].azimuth"));
      publish(folder, site(BALL.replace("60", "-60"), "two"));
      tab.page().navigate("about:blank");
      fetched.clear();
      tab.page().navigate(host.address());
      studio.await("el?.look?.lights[0].azimuth === -60");
      assertTrue(fetched.contains(host.address() + "studio.js?v=one"), "the old page was cached");
      studio.view().ready();
      assertThat(tab.page().locator("#problem")).isEmpty();
    }
  }

  /** Needs a script, a worker and a file of each kind that the site has. */
  private void useEveryKindOfFile() throws IOException {
    // Hidden, it draws none of these.
    studio.view().ready().eval("el.hidden = true");
    for (String file : List.of("draco.glb", "meshopt.glb", "etc1s.glb")) {
      byte[] bytes = Files.readAllBytes(Path.of("src/test/resources/models", file));
      String source = "new File([new Int8Array(%s)], '%s')".formatted(Arrays.toString(bytes), file);
      assertEquals(List.of(), studio.view().eval("(await el.loadModel(" + source + ")).warnings"));
    }
    studio.view().set("technique", "'translucent'").set("maps.height", "'bark-color'").ready();
    studio.view().look(BALL).eval("el.hidden = false");
    Exported.force(studio, "Picture size", 32);
    Exported.force(studio, "Video size", 32);
    Exported.force(studio, "Video length", 1);
    for (String item : List.of("Model", "Picture", "Turntable")) {
      assertTrue(Exported.by(studio, item).bytes().length > 100, item);
    }
    studio.button("Share").click();
    studio.button("Close").click();
    assertThat(tab.page().locator("dialog[open]")).hasCount(0);
    assertThat(tab.page().locator("#problem")).isEmpty();
  }

  private void assertFetchedOnly(String... starts) {
    for (String start : starts) {
      assertTrue(fetched.removeIf(url -> url.startsWith(start)), start);
    }
    fetched.removeIf(url -> url.startsWith("blob:") || url.startsWith("data:"));
    assertEquals(List.of(), fetched);
  }

  private static String documentedPolicy(int index) throws IOException {
    return Files.readAllLines(Path.of("docs/hosting.md")).stream()
        .filter(line -> line.startsWith("default-src"))
        .toList()
        .get(index);
  }

  /** A release of the built site with this first preset and stamp, and without the largest maps. */
  private static List<NamedBytes> site(String preset, String stamp) throws IOException {
    String builtStamp = Files.readString(Chromium.SITE.resolve("stamp.txt"));
    List<NamedBytes> site = new ArrayList<>();
    for (NamedBytes file : Packages.filesOf(Chromium.SITE)) {
      if (!file.name().matches("assets/(earth|mars|leaves).*")) {
        String text =
            file.name().equals("presets/skin.look.json")
                ? preset
                : new String(file.bytes(), ISO_8859_1);
        site.add(new NamedBytes(file.name(), text.replace(builtStamp, stamp).getBytes(ISO_8859_1)));
      }
    }
    return site;
  }

  private static void publish(Path root, List<NamedBytes> files) throws IOException {
    for (NamedBytes file : files) {
      Files.createDirectories(root.resolve(file.name()).getParent());
      Files.write(root.resolve(file.name()), file.bytes());
    }
  }
}
