package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Notices and badges, beside the picture on a desktop and on a phone. */
class StudioNoticesIT {
  @RegisterExtension final Tab tab = new Tab(StudioPage.small());

  @ParameterizedTest
  @CsvSource({"1280, 720", "390, 700", "700, 360"})
  void noneCoversOrResizesThePictureAndEachCanBeClosed(int width, int height) {
    tab.page().setViewportSize(width, height);
    tab.page()
        .addInitScript(
            """
            Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
              throw new DOMException('Full', 'QuotaExceededError');
            };""");
    StudioPage studio = StudioPage.open(tab);
    List<Double> picture = edges(studio.view().locator());
    Locator messages = studio.page().locator("#messages");

    studio.choose(
        "Open", StudioPage.file("a.look.json", "{\"version\": 1, \"model\": \"gone.glb\"}"));
    assertThat(messages).containsText("This Look needs gone.glb");
    studio.type("Melanin", "0.4");
    assertThat(messages).containsText("Not saved");
    studio.choose("Open", StudioPage.file("long ".repeat(40) + ".look.json", "{"));
    assertThat(studio.page().locator("#problem")).containsText("long long");
    studio.openTab("Lights");
    studio.button("Solo Light 1").click();
    assertThat(messages).containsText("Light 1 alone");

    assertEquals(picture, edges(studio.view().locator()));
    List<Double> notices = edges(messages);
    assertTrue(notices.get(0) >= picture.get(2) || notices.get(1) >= picture.get(3));
    assertTrue(notices.get(3) <= height);
    assertTrue(studio.page().locator("#pages").boundingBox().height > 100);
    assertThat(studio.page().locator("main").locator(".notice, .badge")).hasCount(0);

    studio.button("Back to your Look").press("Enter");
    assertThat(studio.role(AriaRole.TAB, "Lights")).isFocused();
    for (String region : List.of("#needs", "#unsaved", "#problem")) {
      studio.page().locator(region).getByLabel("Dismiss").click();
      assertThat(studio.page().locator(region)).isEmpty();
    }
    assertEquals(picture, edges(studio.view().locator()));
  }

  /** Left, top, right and bottom. */
  private static List<Double> edges(Locator element) {
    BoundingBox box = element.boundingBox();
    return List.of(box.x, box.y, box.x + box.width, box.y + box.height);
  }
}
