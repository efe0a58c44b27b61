package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Image;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The wipe, single layers, plots and lessons. */
class StudioLearnIT {
  @RegisterExtension static final Tab tab = new Tab(StudioPage.small());

  @Test
  void wipeShowsLambertOnItsLeft() {
    StudioPage studio = StudioPage.reuse(tab);
    Image own = studio.canvas();
    Object look = studio.view().look();
    studio.button("Compare").click();
    studio.drag(studio.slider("Wipe against plain Lambert"), studio.view().locator(), 0.6, 0.5);
    Image wiped = studio.canvas();
    int split = (int) (0.6 * own.width()) + 2;
    int rest = own.width() - split;
    new Comparison(
            "right of wipe",
            own.crop(split, 0, rest, own.height()),
            wiped.crop(split, 0, rest, own.height()))
        .assertAlike(2, 0.99);
    // Past the terminator the ramp is a warm red, and Lambert is black.
    int x = (int) (0.28 * own.width());
    assertTrue(own.at(x, own.height() / 2, Image.RED) > 20);
    assertTrue(wiped.at(x, own.height() / 2, Image.RED) < 3);
    assertEquals(look, studio.view().look());
    studio.press("Escape");
    new Comparison("wipe ended", own, studio.canvas()).assertSame();
  }

  @Test
  void lessonAddsTricksAndLeavesTheLookAlone() {
    StudioPage studio = StudioPage.reuse(tab);
    Image own = studio.canvas();
    Object look = studio.view().look();
    studio.openTab("Learn");
    studio.button("Start the lesson").click();
    Image lambert = studio.canvas();
    studio.view().eval("void el.addEventListener('change', () => el.hasChanged = true)");
    studio.button("Next").click();
    assertThat(studio.role(AriaRole.HEADING, "The ramp")).isVisible();
    new Comparison("lesson's ramp", lambert, studio.canvas()).assertUnlike(10, 0.05);
    while (studio.button("Next").isVisible()) {
      studio.press("Enter");
    }
    studio.button("Finish").click();
    assertEquals(false, studio.view().eval("!!el.hasChanged"));
    assertEquals(look, studio.view().look());

    new Comparison("lesson ended", own, studio.canvas()).assertSame();
  }

  @Test
  void plotsAreLiveAndALayerShowsAlone() {
    StudioPage studio = StudioPage.reuse(tab);
    studio.openTab("Learn");
    Locator glancing =
        studio.role(AriaRole.IMG, "Plot: The highlights' cross-fade").locator(".blue");
    studio.type("Fade start", "30");
    studio.type("Fade end", "150");
    // Halfway across is halfway up, and the drawing is 1,000 square.
    assertTrue(glancing.getAttribute("points").contains(" 500,500 "));
    studio.view().set("skin.fadeStart", 90);
    assertTrue(glancing.getAttribute("points").contains(" 500,1000 "));

    Image all = studio.canvas();
    studio.button("Flat").click();
    assertEquals("final", studio.value("display.layer"));
    new Comparison("flat layer", all, studio.canvas()).assertUnlike(20, 0.1);
    studio.button("Back to your Look").click();
    new Comparison("all layers", all, studio.canvas()).assertAlike(2, 0.99);
    // The Look's own layer is a setting.
    studio.view().set("display.layer", "'flat'");
    studio.button("Show all layers").click();
    assertEquals("final", studio.value("display.layer"));
    // Skin has no coat, so the picture is the final one.
    studio.view().set("display.layer", "'coat'");
    assertThat(studio.button("Show all layers")).isHidden();
  }
}
