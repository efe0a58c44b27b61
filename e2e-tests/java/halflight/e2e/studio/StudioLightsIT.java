package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Image;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Lights in the view and the list, the clock, and focusing. */
class StudioLightsIT {
  @RegisterExtension static final Tab tab = new Tab(StudioPage.small());

  @Test
  void lightIsDraggedInTheViewAndTheClockMovesIt() {
    StudioPage studio = StudioPage.reuse(tab);
    Locator view = studio.view().locator();
    Object before = studio.view().look();
    studio.openTab("Lights");
    Locator handle = studio.button("Move light 1");
    studio.drag(handle, view, 0.3, 0.4);
    assertTrue(
        studio.number("lights[0].azimuth") < -15 && studio.number("lights[0].elevation") > 5);
    Image picture = studio.canvas();
    int row = picture.height() / 2;
    assertTrue(
        picture.at(picture.width() / 4, row, Image.RED)
            > picture.at(picture.width() * 3 / 4, row, Image.RED));
    studio.drag(handle, view, 0.02, 0.5, 0.3, 0.5);
    assertTrue(studio.number("lights[0].azimuth") < -90);
    studio.press("Control+z", "Control+z");
    assertEquals(before, studio.view().look());
    handle.press("ArrowUp");
    assertEquals(3, studio.number("lights[0].elevation"));

    studio.type("Orbit", "-20°/s");
    double right = handle.boundingBox().x;
    studio.slider("Time").press("PageUp");
    assertEquals(6, studio.view().number("el.time"));
    assertTrue(handle.boundingBox().x < right - 100);
    studio.button("Play").click();
    studio.await("el.time > 6.05");
    studio.button("Pause").click();
    assertEquals(true, studio.view().eval("el.paused"));
    assertEquals(60, studio.number("lights[0].azimuth"));
  }

  @Test
  @Slow
  void lightsAreAddedSoloedRemovedAndReplacedByARig() {
    StudioPage studio = StudioPage.reuse(tab);
    Image one = studio.canvas();
    studio.openTab("Lights");
    studio.button("Add a light").click();
    studio.type("Azimuth", "-60");
    Object two = studio.view().look();
    new Comparison("second light", one, studio.canvas()).assertUnlike(20, 0.05);

    studio.button("Solo Light 1").click();
    new Comparison("solo", one, studio.canvas()).assertAlike(2, 0.99);
    assertEquals(two, studio.view().look());
    studio.button("Remove Light 1").click();
    assertEquals(List.of(-60), studio.value("lights.map(light => light.azimuth)"));
    assertThat(studio.button("Back to your Look")).isHidden();
    studio.button("Reset Azimuth").click();
    assertEquals(-177.5, studio.number("lights[0].azimuth"), "where the second light was added");

    studio.button("Eight spots").click();
    assertEquals(8, studio.number("lights.filter(light => light.type === 'spot').length"));
    assertThat(studio.button("Add a light")).isDisabled();

    studio.button("Move light 3").focus();
    String azimuth = studio.box("Azimuth").inputValue();
    studio.button("Remove Light 1").click();
    assertThat(studio.box("Azimuth")).hasValue(azimuth);
  }

  @Test
  void doubleClickFocusesOnThePoint() {
    StudioPage studio = StudioPage.reuse(tab);
    studio.view().eval("void (window.picked = el.pick(200, 170).point)");
    studio.view().locator().dblclick(new Locator.DblclickOptions().setPosition(200, 170));
    assertEquals(
        studio.view().number("el.clientWidth / 2"),
        studio.view().number("el.project(picked).x"),
        2);
    assertEquals(
        studio.view().number("el.clientHeight / 2"),
        studio.view().number("el.project(picked).y"),
        2);
    assertTrue(studio.number("camera.distance") < 2.5);
  }
}
