package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.io.hdr.Exr;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

final class StudioSunIT {
  @RegisterExtension static final Tab tab = new Tab(StudioPage.small());

  @Test
  void oneClickMakesALightOfTheSunAndOneUndoTakesItBack() {
    StudioPage studio = StudioPage.reuse(tab);
    byte[] sunny =
        Exr.file(
            128,
            64,
            List.of("R", "G", "B"),
            (x, y) -> x == 32 && y == 16 ? new double[] {900, 900, 900} : new double[] {1, 1, 1});
    FilePayload overcast = new FilePayload("grey.exr", "", Exr.sample("dwaa-half.exr"));
    // A texture set's map in the same format is not taken for the panorama.
    studio.choose(
        "Open",
        new FilePayload("bark_nor_gl.exr", "", overcast.buffer),
        new FilePayload("noon.exr", "", sunny));
    assertThat(studio.page().getByText("noon.exr is now the environment.")).isVisible();
    studio.openTab("Lights");
    Object before = studio.view().look();
    int count = (int) studio.number("lights.length");
    Locator button = studio.button("Make the sun a light");
    button.click();
    assertEquals(true, studio.value("lights[" + count + "].fromPanorama"));
    assertEquals(-91.4, studio.number("lights[" + count + "].azimuth"), 0.2);
    studio.press("Control+z");
    assertEquals(before, studio.view().look());

    button.click();
    studio.button("Move light " + (count + 1)).press("ArrowRight");
    assertEquals(3, studio.number("environment.rotation"));
    studio.choose("Open", overcast);
    assertThat(studio.page().getByText("This panorama has no sun")).isVisible();
    assertThat(studio.page().getByText("Panorama's sun · 0")).isVisible();
  }
}
