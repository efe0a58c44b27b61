package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Finger;
import halflight.e2e.support.Image;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import halflight.look.technique.Skin;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The ramp editor, and painting the ramp on the model. */
class StudioRampIT {
  private static final String STOPS = "skin.ramp.stops";

  @RegisterExtension static final Tab tab = new Tab(StudioPage.small().setHasTouch(true));

  private StudioPage studio;
  private Locator bar;

  @BeforeEach
  void open() {
    studio = StudioPage.reuse(tab);
    studio.view().set(STOPS, "[{position: -1, color: '#000000'}, {position: 1, color: '#ffffff'}]");
    bar = studio.page().locator(".ramp-bar:visible");
  }

  @Test
  void stopsAreEditedByMouseKeyboardAndTouch() {
    assertThat(studio.page().locator(".ramp:visible .marks")).hasText("NightTerminatorDay");
    studio.drag(bar, bar, 0.6, 0.5, 0.75, 0.5);
    assertEquals(0.5, studio.number(STOPS + "[2].position"), 0.02);
    studio.press("Control+z");
    assertEquals(2, studio.number(STOPS + ".length"));
    studio.press("Control+Shift+z");
    studio.drag(studio.slider("Stop 2"), bar, 0.25, 0.5);
    assertEquals(-0.5, studio.number(STOPS + "[2].position"), 0.02);

    Image before = studio.canvas();
    studio.press("Home", "Shift+ArrowRight", "ArrowRight", "Enter");
    studio.page().keyboard().type("#00f\n");
    assertEquals(
        Map.of("position", -0.89, "color", "#0000ff", "intensity", 1), studio.value(STOPS + "[2]"));
    new Comparison("recoloured stop", before, studio.canvas()).assertUnlike(20, 0.05);
    studio.slider("Stop 2").press("Delete");
    studio.press("Insert");
    assertEquals(0, studio.number(STOPS + "[2].position"));

    BoundingBox box = bar.boundingBox();
    BoundingBox stop = studio.slider("Stop 2").boundingBox();
    BoundingBox bin = studio.button("Delete the stop").boundingBox();
    // A flick, and a tap at once after it.
    Finger finger = new Finger(studio.page());
    double y = stop.y + stop.height / 2;
    finger.send("touchStart", stop.x + stop.width / 2, y, 0);
    finger.send("touchMove", box.x + 0.7 * box.width, y, 0.01);
    finger.send("touchMove", box.x + 0.9 * box.width, y, 0.01);
    finger.send("touchEnd", box.x + 0.9 * box.width, y, 0.005);
    assertEquals(0.8, studio.number(STOPS + "[2].position"), 0.02);
    finger.send("touchStart", bin.x + bin.width / 2, bin.y + bin.height / 2, 0.055);
    finger.send("touchEnd", bin.x + bin.width / 2, bin.y + bin.height / 2, 0.02);
    assertThat(studio.slider("Stop 3")).isHidden();
    assertEquals(2, studio.number(STOPS + ".length"));
    bar.tap();
    assertEquals(3, studio.number(STOPS + ".length"));
  }

  @Test
  void paintedPointTakesTheColorAtItsOwnPlaceOnTheRamp() {
    studio.view().set("display.exposure", 0.5).set("skin.pores", 0);
    // The middle of the ball faces the camera, and the light is 60° round from there.
    studio.point(studio.view().locator(), 0.5, 0.5, 1);
    assertThat(studio.page().locator(".ramp:visible .ramp-hover")).hasText("0.5");

    studio.button("Paint").click();
    studio.clickView(0.5, 0.5);
    assertEquals(2, studio.number(STOPS + ".length"));
    for (int color : new int[] {0x8a7a60, 0xc06858, 0x90a0e0}) {
      studio.type("Point colour", String.format("#%06x", color));
      assertEquals(3, studio.number(STOPS + ".length"));
      assertEquals(0.5, studio.number(STOPS + "[2].position"), 0.01);
      Image picture = studio.canvas();
      for (int channel : new int[] {Image.RED, Image.GREEN, Image.BLUE}) {
        int got = picture.at(picture.width() / 2, picture.height() / 2, channel);
        assertEquals((color >> channel) & 0xff, got, 3);
      }
    }
    assertTrue(studio.number(STOPS + "[2].intensity") > 1);
    studio.type("Point colour", "#00ffff");
    assertThat(studio.page().getByText("The nearest is")).isVisible();

    studio.slider("Stop 1").focus();
    studio.clickView(0.51, 0.5);
    studio.slider("Brightness").press("ArrowLeft");
    assertEquals(3, studio.number(STOPS + ".length"));
    assertTrue(studio.number(STOPS + "[2].position") > 0.51);
    assertThat(studio.box("Stop colour")).hasValue((String) studio.value(STOPS + "[2].color"));
    studio.press("Escape");
    assertThat(studio.box("Point colour")).isHidden();
  }

  @Test
  void doubleClickOnTheBarAddsOneStop() {
    bar.evaluate("e => e.scrollIntoView({block: 'center'})");
    bar.dblclick();
    assertEquals(3, studio.number(STOPS + ".length"));
    studio.press("Escape");
  }

  @Test
  void dragEndsWhenItsStopIsDeleted() {
    bar.hover();
    studio.page().mouse().down();
    studio.press("Delete");
    studio.point(bar, 0.7, 0.5, 2);
    studio.page().mouse().up();
    assertEquals(List.of(-1, 1), studio.value(STOPS + ".map(stop => stop.position)"));
  }

  @Test
  void tabGoesLeftToRightAndComesBackToTheStopBeingEdited() {
    studio.view().set(STOPS, "[{position: 0.5}, {position: -1}, {position: 1}, {position: 0}]");
    studio.button("Reset Ramp").focus();
    for (String position : List.of("-1", "0", "0.5", "1")) {
      studio.press("Tab");
      assertThat(focusedStop()).hasAttribute("aria-valuenow", position);
    }
    studio.press("Shift+Tab", "Shift+Tab", "Enter", "Shift+Tab", "Shift+Tab");
    assertThat(focusedStop()).hasAttribute("aria-valuenow", "0");
    // The focus goes with a stop that passes others.
    studio.press("End", "Shift+ArrowLeft");
    assertEquals(List.of(0.5, -1, 1, 0.9), studio.value(STOPS + ".map(stop => stop.position)"));
    assertThat(studio.slider("Stop 3")).isFocused();
  }

  @Test
  void focusStaysOnAStopThroughUndoAndRedo() {
    studio.slider("Stop 1").press("Insert");
    studio.press("Shift+ArrowLeft", "Control+z", "Control+z");
    assertEquals(2, studio.number(STOPS + ".length"));
    assertThat(focusedStop()).hasCount(1);
    studio.press("Control+y");
    assertThat(focusedStop()).hasAttribute("aria-valuenow", "0");
  }

  @Test
  void textNotYetEnteredGoesToTheStopThatItWasTypedFor() {
    studio.slider("Stop 1").click();
    studio.box("Stop intensity").fill("3");
    bar.click();
    studio.box("Stop colour").fill("#f00");
    studio.slider("Stop 3").click();
    studio.box("Stop position").fill("0.8");
    studio.point(bar, 0.25, 0.5, 1);
    studio.page().mouse().down();
    studio.page().mouse().up();
    assertEquals(List.of(3, 1, 1, 1), studio.value(STOPS + ".map(stop => stop.intensity)"));
    assertEquals("#ff0000", studio.value(STOPS + "[2].color"));
    assertEquals(0.8, studio.number(STOPS + "[1].position"));
    assertEquals(-0.5, studio.number(STOPS + "[3].position"), 0.02);
  }

  @Test
  void refusedTextDoesNotStayForTheNextStop() {
    studio.slider("Stop 1").click();
    studio.type("Stop intensity", "much");
    studio.slider("Stop 2").click();
    assertThat(studio.box("Stop intensity")).hasValue("1");
    assertThat(studio.page().getByText("is not a number")).isHidden();
  }

  @Test
  void onlyTheWholeRampIsResetSoNoStopTakesAnothersValue() {
    Object preset = Look.DEFAULT.get(Skin.PARAMS).json(Skin.RAMP);
    studio.slider("Stop 1").press("Delete");
    studio.press("Insert");
    studio.type("Stop intensity", "2");
    assertThat(studio.page().locator(".ramp .reset:visible")).hasCount(1);
    studio.button("Reset Ramp").click();
    assertEquals(preset, Look.of(studio.view().look()).get(Skin.PARAMS).json(Skin.RAMP));
  }

  @Test
  void escapeInPointColorEndsPaintingAndPaintsNothing() {
    Object look = studio.view().look();
    for (boolean types : new boolean[] {false, true}) {
      studio.button("Paint").click();
      studio.clickView(0.5, 0.5);
      studio.box("Point colour").pressSequentially(types ? "#f00" : "");
      studio.press("Escape");
      assertThat(studio.button("Paint")).hasAttribute("aria-pressed", "false");
      assertThat(studio.role(AriaRole.TAB, "Material")).isFocused();
      assertEquals(look, studio.view().look());
    }
  }

  @Test
  void pureRedAtTheTerminatorComesOutRed() {
    studio.view().look(StudioPage.BALL).set("lights.0.azimuth", 90).set("skin.pores", 0).ready();
    studio.button("Paint").click();
    studio.clickView(0.5, 0.5);
    studio.type("Point colour", "#ff0000");
    Image picture = studio.canvas();
    assertTrue(middle(picture, Image.RED) > 215);
    assertTrue(Math.max(middle(picture, Image.GREEN), middle(picture, Image.BLUE)) < 50);
  }

  @Test
  void paintingASteppedRampRecoloursTheStepAndMakesNoEdge() {
    studio
        .view()
        .set("skin.ramp.interpolation", "'stepped'")
        .set(STOPS, "[{position: -1, color: '#444'}, {position: 0.1}, {position: 0.8}]")
        .set("skin.pores", 0)
        .ready();
    studio.button("Paint").click();
    studio.clickView(0.5, 0.5);
    studio.type("Point colour", "#c08060");
    assertEquals(List.of(-1, 0.1, 0.8), studio.value(STOPS + ".map(stop => stop.position)"));
    Image picture = studio.canvas();
    for (int channel : new int[] {Image.RED, Image.GREEN, Image.BLUE}) {
      assertEquals((0xc08060 >> channel) & 0xff, middle(picture, channel), 3);
    }
    assertThat(studio.page().locator("#brush")).containsText("Painted the stop at N·L 0.1.");
  }

  @Test
  void adviceForAPlanetNamesItsOwnSettings() {
    studio.view().set("technique", "'planet'").set("planet.softness", 0.5).ready();
    studio.button("Paint").click();
    studio.clickView(0.5, 0.5);
    studio.type("Point colour", "#000000");
    assertThat(studio.page().locator("#brush")).containsText("Try more Softness");
  }

  private Locator focusedStop() {
    return studio.page().locator(".stop[data-selected]:focus");
  }

  private static int middle(Image picture, int channel) {
    return picture.at(picture.width() / 2, picture.height() / 2, channel);
  }
}
