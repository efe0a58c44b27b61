package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Image;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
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
    bar = studio.page().locator(".ramp-bar");
  }

  @Test
  void stopsAreEditedByMouseKeyboardAndTouch() {
    assertThat(studio.page().locator(".ramp .marks")).hasText("NightTerminatorDay");
    studio.drag(bar, bar, 0.6, 0.5, 0.75, 0.5);
    assertEquals(0.5, studio.number(STOPS + "[2].position"), 0.02);
    studio.press("Control+z");
    assertEquals(2, studio.number(STOPS + ".length"));
    studio.press("Control+Shift+z");
    studio.drag(studio.slider("Stop 3"), bar, 0.25, 0.5);
    assertEquals(-0.5, studio.number(STOPS + "[2].position"), 0.02);

    Image before = studio.canvas();
    studio.press("Home", "Shift+ArrowRight", "ArrowRight", "Enter");
    studio.page().keyboard().type("#00f\n");
    assertEquals(
        Map.of("position", -0.89, "color", "#0000ff", "intensity", 1), studio.value(STOPS + "[2]"));
    new Comparison("recoloured stop", before, studio.canvas()).assertUnlike(20, 0.05);
    studio.slider("Stop 3").press("Delete");
    studio.press("Insert");
    assertEquals(0, studio.number(STOPS + "[2].position"));

    BoundingBox box = bar.boundingBox();
    BoundingBox stop = studio.slider("Stop 3").boundingBox();
    BoundingBox bin = studio.button("Delete the stop").boundingBox();
    // The events carry their own times, so that this is a flick and a prompt tap on any machine.
    CDPSession screen = studio.page().context().newCDPSession(studio.page());
    double start = System.currentTimeMillis() / 1000.0;
    double y = stop.y + stop.height / 2;
    touch(screen, "touchStart", stop.x + stop.width / 2, y, start);
    touch(screen, "touchMove", box.x + 0.7 * box.width, y, start + 0.01);
    touch(screen, "touchMove", box.x + 0.9 * box.width, y, start + 0.02);
    touch(screen, "touchEnd", box.x + 0.9 * box.width, y, start + 0.025);
    assertEquals(0.8, studio.number(STOPS + "[2].position"), 0.02);
    touch(screen, "touchStart", bin.x + bin.width / 2, bin.y + bin.height / 2, start + 0.08);
    touch(screen, "touchEnd", bin.x + bin.width / 2, bin.y + bin.height / 2, start + 0.1);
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
    assertThat(studio.page().locator(".ramp-hover")).hasText("0.5");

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

  private static void touch(CDPSession screen, String type, double x, double y, double seconds) {
    Map<String, Object> event =
        Map.of("type", type, "touchPoints", List.of(Map.of("x", x, "y", y)), "timestamp", seconds);
    StudioPage.send(screen, "Input.dispatchTouchEvent", event);
  }
}
