package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ReducedMotion;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Opening anything keeps the work that was open, and Earlier work shows it. */
class EarlierWorkIT {
  private static final FilePayload[] FIRST = UserSamples.gltf("First", 2, UserSamples.RED);
  private static final FilePayload[] SECOND = UserSamples.gltf("Second", 1.5f, UserSamples.BLUE);

  @RegisterExtension final Tab tab = new Tab(StudioPage.small());
  private StudioPage studio;

  @BeforeEach
  void open() {
    tab.serve("presets/jade.look.json", StudioPage.BALL.replace("60", "-60"));
    tab.serve(
        "presets/skin-dark.look.json", "{\"model\": \"sphere\", \"skin\": {\"melanin\": 0.9}}");
    tab.page()
        .addInitScript(
            "if (isSecureContext) navigator.storage.persist = async () => window.askedToPersist = true");
    studio = StudioPage.open(tab);
  }

  @Test
  void secondModelOfOneNameLeavesTheFirstWhole() {
    openModel(FIRST, "First");
    studio.role(AriaRole.COMBOBOX, "Part").selectOption("First");
    studio.type("Melanin", "0.3");
    studio.choose("Open", StudioPage.image("albedo.png", UserSamples.GREEN));
    UserSamples.awaitColor(studio, 0.5, UserSamples.GREEN);

    // The entry's picture is of the work, even if it is left during a preview.
    studio.openTab("Learn");
    studio.button("Flat").click();
    studio.view().set("camera.fov", 31).ready();
    Object first = studio.view().look();
    openModel(SECOND, "Second");
    studio.awaitStored(7);
    studio.reload();

    studio.openTab("Looks");
    assertThat(entries()).hasCount(2);
    assertThat(entries().first()).containsText("Open now");
    assertThat(entries().last()).containsText("Skin on scene.gltf");
    assertThat(entries().last()).containsText("First: Melanin 0.3 · First: Colour albedo.png");
    assertThat(studio.page().getByText("2 entries take ")).containsText("KB in this browser");
    assertThat(entries().locator("img")).hasCount(2);
    assertEquals(List.of("blue", "green"), entries().locator("img").evaluateAll(MIDDLE_COLORS));

    entries().last().click();
    UserSamples.awaitColor(studio, 0.5, UserSamples.GREEN);
    assertEquals(first, studio.view().look());
    assertThat(entries().last()).containsText("Open now");
    assertThat(entries()).hasCount(2);
  }

  @Test
  void presetKeepsTheEditButLookingThroughPresetsMakesNoEntry() {
    studio.openTab("Looks");
    clickScene("Jade");
    clickMaterial();
    assertThat(entries()).hasCount(0);
    assertEquals(null, studio.page().evaluate("window.askedToPersist"));

    studio.openTab("Material");
    studio.type("Melanin", "0.77");
    assertEquals(true, studio.page().evaluate("window.askedToPersist"));
    studio.openTab("Looks");
    clickMaterial();
    studio.reload();
    assertEquals(0.9, studio.number("skin.melanin"));
    studio.openTab("Looks");
    clickScene("Jade");
    assertThat(entries()).hasCount(1);
    assertThat(entries()).containsText("Melanin 0.77");
    entries().click();
    assertEquals(0.77, studio.number("skin.melanin"));
    assertThat(entries()).containsText("Open now");
  }

  @Test
  void changingTheModelKeepsTheOldWorkAndItsFiles() {
    studio.choose("Open", StudioPage.image("albedo.png", UserSamples.GREEN));
    UserSamples.awaitColor(studio, 0.5, UserSamples.GREEN);
    openModel(FIRST, "First");
    studio.type("Melanin", "0.3");
    studio.openTab("Scene");
    studio.role(AriaRole.COMBOBOX, "Model").selectOption("sphere");
    studio.awaitStored(4);
    studio.reload();

    studio.openTab("Looks");
    assertThat(entries()).hasCount(2);
    entries().first().click();
    UserSamples.awaitColor(studio, 0.5, UserSamples.RED);
    assertEquals(0.3, studio.number("skin.melanin"));
    entries().last().click();
    UserSamples.awaitColor(studio, 0.5, UserSamples.GREEN);
  }

  @Test
  void workOutlivesTheDeletionOfItsOlderTwin() {
    openModel(FIRST, "First");
    studio.awaitStored(3);
    studio.visit("index.html").await("el.parts.includes('First')");
    studio.drag(studio.view().locator(), studio.view().locator(), 0.55, 0.5);
    Object moved = studio.view().look();
    studio.openTab("Looks");
    assertThat(entries()).hasCount(2);
    studio.button("Delete Skin on scene.gltf").click();
    clickScene("Jade");
    endPutBack();

    assertThat(entries()).hasCount(1);
    entries().click();
    UserSamples.awaitColor(studio, 0.5, UserSamples.RED);
    assertEquals(moved, studio.view().look());
  }

  @Test
  @Slow
  void deletedEntryIsPutBackWholeOrElseFreesItsRoom() {
    studio.type("Melanin", "0.1");
    openModel(FIRST, "First");
    openModel(SECOND, "Second");
    studio.awaitStored(6);
    studio.reload();
    studio.openTab("Looks");
    studio.button("Delete Skin on scene.gltf").click();
    entries().last().click();
    studio.button("Put back").click();
    endPutBack();
    entries().nth(1).click();
    UserSamples.awaitColor(studio, 0.5, UserSamples.RED);

    studio.button("Delete Skin on scene.gltf").click();
    endPutBack();
    studio.page().waitForCondition(() -> studio.inStore("count()").equals(3));
  }

  @Test
  @Slow
  void putBackIsNotOfferedOnceTheFilesHaveGone() {
    openModel(FIRST, "First");
    studio.awaitStored(3);
    studio.openTab("Looks");
    clickScene("Jade");
    studio.button("Delete Skin on scene.gltf").click();
    studio.button("Put back").focus();
    studio.page().waitForCondition(() -> studio.inStore("count()").equals(0));
    assertFalse(studio.button("Put back").isVisible());
  }

  @Test
  void presetFromAScriptKeepsTheWork() {
    studio.type("Melanin", "0.77");
    studio.view().eval("el.preset = 'skin-dark'");
    studio.await("el.look.skin.melanin === 0.9");
    studio.openTab("Looks");
    assertThat(entries()).hasCount(1);
    assertThat(entries()).containsText("Melanin 0.77");
  }

  @Test
  void workOpensWithoutAMapWhoseAddressHasGone() {
    tab.expectProblem("ERR_FILE_NOT_FOUND");
    openModel(FIRST, "First");
    studio
        .view()
        .eval("el.toBlob({width: 4}).then(png => el.loadMap('color', URL.createObjectURL(png)))");
    studio.type("Melanin", "0.3");
    studio.awaitStored(3);
    studio.page().reload();
    assertThat(studio.page().locator("#needs")).containsText("This Look needs");
    UserSamples.awaitColor(studio, 0.5, UserSamples.RED);
    assertEquals(0.3, studio.number("skin.melanin"));
  }

  @Test
  void pausedPictureComesBackAfterAReload() {
    studio
        .page()
        .emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
    studio.reload();
    studio.button("Pause").click();
    studio.slider("Time").press("End");
    double time = studio.view().number("el.time");
    assertTrue(time > 21);
    studio.reload();
    assertEquals(true, studio.view().eval("el.paused"));
    assertEquals(time, studio.view().number("el.time"));

    studio.button("Play").click();
    studio.reload();
    assertEquals(false, studio.view().eval("el.paused"));
  }

  @Test
  void layerAloneIsNoEdit() {
    studio.type("Melanin", "0.2");
    studio.type("Melanin", "0.4");
    studio.button("Undo").click();
    studio.openTab("Learn");
    studio.button("Ramp").click();
    assertThat(studio.page().getByText("Ramp layer alone")).isVisible();
    studio.button("Redo").click();
    assertEquals(0.4, studio.number("skin.melanin"));
    studio.reload();
    assertEquals("final", studio.value("display.layer"));
  }

  @Test
  void backAndForwardGoBetweenTheWorkAndAPastedLink() {
    studio.type("Melanin", "0.2");
    String link = studio.link();
    studio.type("Melanin", "0.6");
    studio.page().evaluate("link => location = link", link);
    studio.await("el.look.skin.melanin === 0.2");
    studio.page().goBack();
    studio.await("el.look.skin.melanin === 0.6");
    assertFalse(studio.page().getByText("This is a shared Look.").isVisible());
    studio.page().goForward();
    studio.await("el.look.skin.melanin === 0.2");
    studio.type("Melanin", "0.3");
    assertFalse(studio.page().evaluate("location.href").toString().contains("#"));
    studio.page().goBack();
    studio.reload();
    assertEquals(0.6, studio.number("skin.melanin"));
  }

  private static final String MIDDLE_COLORS =
      """
      images => Promise.all(images.map(async image => {
        await image.decode();
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.drawImage(image, -image.naturalWidth / 2, -image.naturalHeight / 2);
        const rgb = [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
        return ['red', 'green', 'blue'][rgb.indexOf(Math.max(...rgb))];
      }))""";

  private Locator entries() {
    return studio.page().locator(".entries:visible > li > :first-child");
  }

  private void openModel(FilePayload[] files, String part) {
    studio.choose("Open", files);
    studio.await("el.parts.includes('" + part + "')");
  }

  private void clickScene(String title) {
    studio.button("Whole scene: " + title).click();
    studio.await("el.look.lights[0].azimuth === -60 && el.look.skin.melanin === 0");
  }

  private void clickMaterial() {
    studio.page().locator("[data-preset=skin-dark]:visible img").click();
    studio.await("el.look.skin.melanin === 0.9");
  }

  /** As if the next visit came a minute later. */
  private void endPutBack() {
    studio.awaitStored(0);
    studio.page().addInitScript("{ const now = Date.now; Date.now = () => now() + 60000; }");
    studio.reload();
    studio.openTab("Looks");
  }
}
