package halflight.e2e.element;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.MouseButton;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The camera, worked by real mouse, touch and key events. */
class CameraIT {
  @RegisterExtension
  final Tab tab =
      new Tab(new Browser.NewContextOptions().setViewportSize(400, 300).setHasTouch(true));

  private HalfLight view;

  private void open(String controls) {
    tab.serve("card.glb", Glb.card("Card"));
    tab.serve(
        "a.json",
        "{\"model\": \"card.glb\", \"technique\": \"plain\", \"lights\": [{\"shadow\": false}]}");
    tab.openPage(
        "<half-light paused look=a.json style=width:200px;height:180px %s></half-light><div style=height:3000px>"
            .formatted(controls));
    view = tab.element().ready();
  }

  private double camera(String key) {
    return view.number("el.look.camera." + key);
  }

  private void drag(MouseButton button) {
    Mouse mouse = tab.page().mouse();
    mouse.move(100, 90);
    mouse.down(new Mouse.DownOptions().setButton(button));
    mouse.move(130, 100, new Mouse.MoveOptions().setSteps(3));
    mouse.up(new Mouse.UpOptions().setButton(button));
  }

  /** Each finger is x and y at the start, then at the end. */
  private void touch(int[]... fingers) {
    CDPSession session = tab.page().context().newCDPSession(tab.page());
    for (int step = 0; step <= 6; step++) {
      StringBuilder points = new StringBuilder();
      for (int i = 0; i < fingers.length && step < 6; i++) {
        int[] f = fingers[i];
        points.append(
            "%s{id: %d, x: %d, y: %d}"
                .formatted(
                    i > 0 ? "," : "",
                    i,
                    f[0] + (f[2] - f[0]) * step / 5,
                    f[1] + (f[3] - f[1]) * step / 5));
      }
      String type = step == 0 ? "touchStart" : step < 6 ? "touchMove" : "touchEnd";
      session.send(
          "Input.dispatchTouchEvent",
          JsonParser.parseString("{type: %s, touchPoints: [%s]}".formatted(type, points))
              .getAsJsonObject());
    }
  }

  @Test
  void byDefaultADragTurnsAndTheWheelScrollsThePage() {
    open("");
    Image before = view.screenshot();
    drag(MouseButton.LEFT);
    assertEquals(-30, camera("azimuth"), 1e-6);
    assertEquals(10, camera("elevation"), 1e-6);
    new Comparison("dragged", before, view.ready().screenshot()).assertUnlike(8, 0.02);
    tab.page().mouse().wheel(0, 100);
    tab.page().waitForFunction("scrollY > 0");
    assertEquals(2.2, camera("distance"));
  }

  @Test
  void byDefaultASidewaysSwipeTurnsAndAnUpwardOneScrolls() {
    open("");
    touch(new int[] {50, 90, 140, 90});
    assertEquals(-90, camera("azimuth"), 1e-6);
    touch(new int[] {100, 170, 100, 20});
    tab.page().waitForFunction("scrollY > 0");
  }

  @Test
  void fullControlsZoomAndPan() {
    open("controls=full");
    drag(MouseButton.RIGHT);
    assertEquals(130, view.number("el.project([0, 0, 0]).x"), 0.01);
    assertEquals(100, view.number("el.project([0, 0, 0]).y"), 0.01);
    touch(new int[] {80, 90, 60, 90}, new int[] {120, 90, 140, 90});
    assertEquals(1.1, camera("distance"), 1e-6);
    tab.page().mouse().wheel(0, 200);
    tab.page().waitForFunction("document.querySelector('half-light').look.camera.distance > 1.2");
    assertEquals(0, view.number("scrollY"));
  }

  @Test
  void keysTurnZoomAndPan() {
    open("controls=full");
    tab.page().keyboard().press("Tab");
    tab.page().keyboard().press("ArrowLeft");
    assertEquals(5, camera("azimuth"), 1e-9);
    tab.page().keyboard().press("+");
    assertTrue(camera("distance") < 2.1);
    tab.page().keyboard().press("Shift+ArrowDown");
    assertTrue(camera("target[1]") > 0);
  }

  @Test
  void noControlsMeansNone() {
    open("controls=none");
    Object before = view.look();
    drag(MouseButton.LEFT);
    tab.page().keyboard().press("ArrowLeft");
    assertEquals(before, view.look());
  }
}
