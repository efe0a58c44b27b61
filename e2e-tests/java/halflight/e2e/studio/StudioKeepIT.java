package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import halflight.build.JvmJson;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import halflight.studio.state.Work;
import halflight.studio.storage.JsonCodec;
import halflight.studio.storage.ShareLink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Nothing is lost: reloads, other tabs, links, files and named Looks. */
class StudioKeepIT {
  @RegisterExtension final Tab tab = new Tab(StudioPage.small());

  @Test
  void workOutlivesAReloadASecondTabAndAPreset() {
    tab.serve("presets/alien.look.json", StudioPage.BALL.replace("60", "-60"));
    StudioPage studio = StudioPage.open(tab);
    studio.type("Melanin", "0.4");
    studio.view().set("skin.tint", "'#ffcc99'");
    assertThat(studio.box("Tint")).hasValue("#ffcc99");
    studio.drag(studio.view().locator(), studio.view().locator(), 0.7, 0.5);
    assertNotEquals(0, studio.number("camera.azimuth"));
    Object work = studio.view().look();

    StudioPage second = new StudioPage(tab.page().context().newPage()).visit("index.html");
    assertEquals(work, second.view().look());
    second.type("Melanin", "-0.4");
    second.page().close();
    studio.reload();
    assertEquals(work, studio.view().look());

    studio.visit("index.html?preset=alien");
    assertEquals(-60, studio.number("lights[0].azimuth"));
    studio.type("Melanin", "0.9");
    studio.reload();
    assertEquals(0.9, studio.number("skin.melanin"));
    studio.openTab("Looks");
    Locator earlier = studio.page().locator(".list:visible button:has(small)");
    assertThat(earlier).hasCount(2);
    earlier.last().click();
    assertEquals(work, studio.view().look());
  }

  @Test
  void linkCarriesTheLookAndFetchesNothingFromElsewhere() {
    tab.page().context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
    StudioPage studio = StudioPage.open(tab);
    studio.type("Melanin", "0.4");
    Object shared = studio.view().look();
    studio.button("Share").click();
    studio.button("Copy link").click();
    assertThat(studio.page().getByText("Copied.")).isVisible();
    String link = (String) studio.view().eval("navigator.clipboard.readText()");
    studio.press("Escape");
    studio.type("Melanin", "0.7");

    studio.visit(link);
    assertEquals(shared, studio.view().look());
    studio.button("Back to my work").click();
    assertEquals(0.7, studio.number("skin.melanin"));

    Locator problem = studio.page().locator("#problem");
    studio.visit(link.substring(0, link.length() - 9));
    assertThat(problem).containsText("This link is damaged");
    assertEquals(0.7, studio.number("skin.melanin"));

    List<String> fetched = new ArrayList<>();
    studio.page().onRequest(request -> fetched.add(request.url()));
    follow(studio, "{\"model\": \"" + tab.address() + "theirs.glb\"}");
    assertThat(problem).containsText("model: expected a file's relative path");
    follow(studio, "{\"model\": \"../theirs.glb\"}");
    assertThat(studio.page().getByText("This Look needs ../theirs.glb.")).isVisible();
    studio.view().ready();
    assertFalse(fetched.toString().contains("theirs"), fetched.toString());
  }

  @Test
  void looksAreSavedAsFilesAndByName() throws IOException {
    StudioPage studio = StudioPage.open(tab);
    studio.type("Melanin", "0.4");
    Object look = studio.view().look();
    byte[] file = studio.save("Download .look.json", "skin.look.json");
    assertEquals(look, JvmJson.parse(file));

    studio.openTab("Looks");
    studio.role(AriaRole.TEXTBOX, "Name for this Look").fill("<i>Tan");
    studio.press("Enter");
    studio.view().set("skin.melanin", 0);
    studio.choose("Open", new FilePayload("skin.look.json", "application/json", file));
    studio.await("el.look.skin.melanin === 0.4");

    studio.view().set("skin.melanin", -1);
    studio.reload();
    studio.openTab("Looks");
    studio.button("Delete <i>Tan").click();
    studio.button("Put back").click();
    studio.page().locator(".list").getByText("<i>Tan").click();
    assertEquals(look, studio.view().look());
  }

  @Test
  void presetInTheAddressOpensEvenIfTheStudioStartsBeforeAnyPresetHasCome() {
    tab.page().route("**/presets/skin.look.json*", route -> {});
    tab.serve("presets/alien.look.json", StudioPage.BALL);
    assertEquals("sphere", tab.openStudio("?preset=alien").eval("el.look.model"));
  }

  @Test
  void unknownOrUnreachablePresetIsNamed() {
    tab.serve("presets/skin.look.json", StudioPage.BALL);
    tab.page().navigate("index.html?preset=nonesuch");
    StudioPage studio = new StudioPage(tab.page());
    assertThat(studio.page().locator("#problem")).containsText("nonesuch");
    studio.await("el.parts.length > 0");

    tab.page().route("**/presets/jade.look.json*", Route::abort);
    tab.expectProblem("ERR_FAILED");
    studio.openTab("Looks");
    studio.button("Jade").click();
    assertThat(studio.page().locator("#problem")).containsText("jade.look.json: ");
  }

  /** As when a link is pasted into the address bar of the open page. */
  private static void follow(StudioPage studio, String json) {
    Work any = Work.of("", Look.DEFAULT, Map.of());
    String fragment = ShareLink.fragment(any, new JsonCodec(JvmJson::parse, tree -> json));
    studio.page().evaluate("hash => location.hash = hash", fragment);
  }
}
