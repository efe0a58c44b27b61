package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.deque.html.axecore.args.AxeRunOptions;
import com.deque.html.axecore.playwright.AxeBuilder;
import com.deque.html.axecore.results.ResultType;
import com.deque.html.axecore.results.Rule;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import halflight.e2e.support.Image;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** For everyone: axe-core, themes, a phone's width, and the keyboard alone. */
class StudioAccessIT {
  private static final List<String> TABS = List.of("Material", "Lights", "Scene", "Learn", "Looks");

  @RegisterExtension final Tab tab = new Tab(StudioPage.small().setViewportSize(390, 700));

  @Test
  @Slow
  void nothingSeriousAndNoSidewaysScrollOnAnyTab() {
    StudioPage studio = StudioPage.open(tab);
    studio.type("Melanin", "dark");
    studio.button("Compare").click();
    studio.page().evaluate("document.querySelectorAll('details').forEach(d => d.open = true)");
    for (String name : TABS) {
      studio.openTab(name);
      assertSound(studio, name);
    }
    for (String dialog : List.of("Save", "Share", "Help and credits")) {
      studio.button(dialog).click();
      assertSound(studio, dialog);
      studio.press("Escape");
    }
  }

  @Test
  void darkThemeFollowsTheSystemUntilOneIsPicked() {
    tab.page().emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    StudioPage studio = StudioPage.open(tab);
    assertTrue(panelBrightness(studio) < 80);
    studio.button("Paint").click();
    studio.clickView(0.5, 0.5);
    studio.page().setViewportSize(980, 300);
    assertSound(studio, "dark and wide");
    studio.button("Switch theme").click();
    studio.reload();
    assertTrue(panelBrightness(studio) > 180);
  }

  @Test
  void keyboardAloneReachesTheViewTheTabsAndTheFields() {
    StudioPage studio = StudioPage.open(tab);
    tabTo(studio, studio.button("Paint"), "Tab");
    studio.press("Enter");
    tabTo(studio, studio.view().locator(), "Shift+Tab");
    studio.press("Enter");
    Object stops = studio.value("skin.ramp.stops");
    tabTo(studio, studio.slider("Brightness"), "Tab");
    studio.press("PageDown", "Escape");
    assertNotEquals(stops, studio.value("skin.ramp.stops"));

    tabTo(studio, studio.role(AriaRole.TAB, "Material"), "Shift+Tab");
    studio.press("ArrowRight");
    tabTo(studio, studio.slider("Elevation"), "Tab");
    studio.press("ArrowRight", "ArrowRight");
    assertEquals(4, studio.number("lights[0].elevation"));
  }

  private static void tabTo(StudioPage studio, Locator target, String key) {
    for (int i = 0;
        i < 40 && !(Boolean) target.evaluate("e => e === document.activeElement");
        i++) {
      studio.press(key);
    }
    assertThat(target).isFocused();
  }

  private static void assertSound(StudioPage studio, String where) {
    List<String> findings = new ArrayList<>();
    AxeRunOptions onlyViolations = new AxeRunOptions();
    onlyViolations.setResultTypes(List.of(ResultType.Violations.getKey()));
    AxeBuilder axe = new AxeBuilder(studio.page()).setLegacyMode(true).options(onlyViolations);
    for (Rule rule : axe.analyze().getViolations()) {
      if (List.of("serious", "critical").contains(rule.getImpact())) {
        findings.add(rule.getId() + ": " + rule.getNodes().get(0).getHtml());
      }
    }
    assertEquals(List.of(), findings, where);
    Object overflowing =
        studio
            .page()
            .locator("html, header, #pages, #tools, dialog[open]")
            .evaluateAll(
                "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.id || e.tagName)");
    assertEquals(List.of(), overflowing, where);
  }

  private static double panelBrightness(StudioPage studio) {
    return Image.decode(studio.page().locator("#tabs").screenshot()).mean(Image.GREEN);
  }
}
