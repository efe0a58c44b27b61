package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import halflight.e2e.support.Finger;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The panel under a finger, on a phone's screen. */
class StudioTouchIT {
  @RegisterExtension
  static final Tab tab =
      new Tab(StudioPage.small().setViewportSize(390, 700).setHasTouch(true).setIsMobile(true));

  private StudioPage studio;
  private Finger finger;
  private Locator pages;

  @BeforeEach
  void open() {
    studio = StudioPage.reuse(tab);
    finger = new Finger(studio.page());
    pages = studio.page().locator("#pages");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Material | [data-path='skin.melanin'] [type=range]",
        "Material | [data-path='skin.melanin'] [type=text]",
        "Material | [data-path='skin.tint'] [type=color]",
        "Material | [data-path='technique'] select",
        "Material | .ramp-bar:visible",
        "Material | .stop >> nth=1",
        "Material | summary >> nth=0",
        "Lights   | [data-path='lights.0.shadow'] [type=checkbox]",
        "Lights   | .chips > button >> nth=1",
        "Scene    | [data-path='scenery'] .controls > button >> nth=0",
        "Learn    | .plot-area >> nth=0",
        "Looks    | .thumb >> nth=1",
        "Looks    | .scene >> nth=1"
      })
  void verticalSwipeScrollsAndChangesNothing(String tabName, String control) {
    studio.openTab(tabName);
    assertSwipeOnlyScrolls(pages.locator("[role=tabpanel]:visible").locator(control));
  }

  @Test
  void colorMixerScrollsTooAndPaintsByADrag() {
    studio.button("Paint").tap();
    studio.clickView(0.5, 0.5);
    Locator brightness = studio.slider("Brightness");
    assertSwipeOnlyScrolls(brightness);
    BoundingBox box = centered(brightness);
    finger.swipe(box.x + 0.9 * box.width, box.y + box.height / 2, -0.4 * box.width, 0);
    assertThat(studio.page().locator("#brush")).containsText("Painted");
  }

  @Test
  void sliderFollowsADragAndATapAsOneUndoStepEach() {
    Locator melanin = studio.slider("Melanin");
    BoundingBox box = centered(melanin);
    double y = box.y + box.height / 2;
    // A real thumb drifts up or down as it goes.
    finger.swipe(box.x + box.width / 2, y, box.width / 4 - 3.5, 9);
    assertEquals(0.5, studio.number("skin.melanin"), 0.03);
    studio.page().touchscreen().tap(box.x + box.width / 4 + 3.5, y);
    studio.await("Math.abs(el.look.skin.melanin + 0.5) < 0.03");
    studio.button("Undo").tap();
    assertEquals(0.5, studio.number("skin.melanin"), 0.03);
    studio.button("Undo").tap();
    assertEquals(0, studio.number("skin.melanin"));
  }

  @Test
  void timeSliderIgnoresAVerticalSwipe() {
    BoundingBox box = studio.slider("Time").boundingBox();
    finger.swipe(box.x + box.width / 2, box.y + box.height / 2, 4, 90);
    assertEquals(0, studio.view().number("el.time"));
    finger.swipe(box.x + 7, box.y + box.height / 2, box.width / 2 - 7, 0);
    assertEquals(30, studio.view().number("el.time"), 1);
  }

  @Test
  void textTypedForAStopIsKeptThroughAScrollAndEnteredByATapOnTheBar() {
    studio.slider("Stop 1").tap();
    studio.box("Stop intensity").fill("3");
    Locator bar = pages.locator(".ramp-bar:visible");
    assertSwipeOnlyScrolls(bar);
    BoundingBox box = centered(bar);
    studio.page().touchscreen().tap(box.x + 0.9 * box.width, box.y + 10);
    assertThat(studio.slider("Stop 8")).isVisible();
    assertEquals(
        List.of(3, 1),
        studio.value("skin.ramp.stops.map(s => s.intensity).filter((_, i) => i % 7 == 0)"));
  }

  @Test
  void targetsAreFortyFourPixelsSquare() {
    studio.type("Melanin", "0.5");
    for (String name : List.of("Material", "Lights", "Scene", "Learn", "Looks")) {
      studio.openTab(name);
      Object small =
          studio
              .page()
              .locator("button:not(.light), select, summary, [type=range], [type=color]")
              .evaluateAll(
                  """
                  all => all.filter(e => e.checkVisibility({visibilityProperty: true}))
                    .filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44)
                    .map(e => e.outerHTML.slice(0, 120))""");
      assertEquals(List.of(), small, name);
    }
  }

  private void assertSwipeOnlyScrolls(Locator control) {
    BoundingBox box = centered(control);
    Object look = studio.view().look();
    Object stops = selectedStops();
    double top = scrollTop();
    // Off a slider's thumb and between a ramp's stops, and slanting a little.
    finger.swipe(box.x + 0.85 * box.width, box.y + box.height / 3, 8, top > 40 ? 90 : -90);
    studio.page().waitForCondition(() -> Math.abs(scrollTop() - top) > 30);
    studio.view().passFrames(2);
    assertEquals(look, studio.view().look());
    assertEquals(stops, selectedStops());
  }

  private Object selectedStops() {
    return pages.locator(".stop[data-selected]").evaluateAll("all => all.map(e => e.ariaLabel)");
  }

  private BoundingBox centered(Locator control) {
    control.evaluate("e => e.scrollIntoView({block: 'center'})");
    studio.view().passFrames(2);
    return control.boundingBox();
  }

  private double scrollTop() {
    return ((Number) pages.evaluate("e => e.scrollTop")).doubleValue();
  }
}
