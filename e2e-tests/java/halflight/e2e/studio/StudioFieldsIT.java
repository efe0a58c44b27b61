package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Image;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import halflight.look.param.Param;
import halflight.look.technique.Technique;
import halflight.look.technique.Techniques;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The generated fields, and how quickly they act. */
class StudioFieldsIT {
  @RegisterExtension static final Tab tab = new Tab(StudioPage.small());

  @Test
  void fieldsTakeWhatPeopleTypeAndCanBeSearchedAndReset() {
    StudioPage studio = StudioPage.reuse(tab);
    Page page = studio.page();
    studio.type("Melanin", "0,5");
    assertEquals(0.5, studio.number("skin.melanin"));
    studio.type("Melanin", " 1e-2 ");
    assertEquals(0.01, studio.number("skin.melanin"));
    studio.type("Melanin", "dark");
    assertThat(page.getByText("“dark” is not a number")).isVisible();
    assertEquals(0.01, studio.number("skin.melanin"));
    studio.type("Melanin", "7");
    assertThat(page.getByText("It goes from -1 to 1.")).isVisible();
    assertThat(studio.box("Melanin")).hasValue("1");
    studio.type("Tint", "#FA8");
    assertEquals("#ffaa88", studio.value("skin.tint"));
    studio.button("Reset Tint").click();
    assertEquals(Look.DEFAULT.shading("").values().json().get("tint"), studio.value("skin.tint"));
    studio.type("Tint", "rgb(255 170 136)");
    assertEquals("#ffaa88", studio.value("skin.tint"));

    studio.button("Reset Melanin").click();
    studio.press("/");
    page.keyboard().type("light azim");
    assertThat(studio.slider("Melanin")).hasCount(0);
    assertThat(page.locator(".results .unit")).hasText("°");
    assertThat(page.locator(".results .help")).containsText("Round the model");
    studio.type("Azimuth", "40°");
    assertEquals(40, studio.number("lights[0].azimuth"));
    page.keyboard().press("ArrowUp");
    assertTrue(studio.number("lights[0].azimuth") > 40);
  }

  @Test
  void searchOffersOnlyFieldsThatHaveAnEffect() {
    StudioPage studio = StudioPage.reuse(tab);
    Locator search = studio.role(AriaRole.SEARCHBOX, "Search settings");
    Locator fields = studio.page().locator(".results [data-path]");
    studio.view().set("technique", "'alien'");
    search.fill("fresnel");
    assertThat(fields).hasCount(1);
    assertThat(studio.box("Fresnel power")).hasValue("5");
    studio.type("Fresnel power", "2");
    assertEquals(2, studio.number("alien.fresnelPower"));

    search.fill("cone");
    assertThat(fields).hasCount(0);
    assertThat(studio.page().locator(".results")).containsText("Cone, Cone softness");
    studio.view().set("lights.0.type", "'spot'");
    assertThat(fields).hasCount(2);

    search.fill("ripple");
    assertThat(studio.slider("Ripple speed")).isHidden();
    studio.type("Ripple", "1");
    assertThat(studio.slider("Ripple speed")).isVisible();
  }

  @Test
  void textNotYetEnteredGoesToTheLightThatItWasTypedFor() {
    StudioPage studio = StudioPage.reuse(tab);
    studio.view().set("lights", "[{azimuth: 40}, {azimuth: -40}, {elevation: -40}]");
    studio.openTab("Lights");
    studio.button("Move light 1").click();
    studio.box("Intensity").fill("2");
    studio.button("Move light 2").click();
    studio.box("Intensity").fill("3");
    // Safari does not move the focus to a button that is clicked.
    studio.button("Remove Light 1").dispatchEvent("click");
    assertEquals(List.of(3, 1), studio.value("lights.map(light => light.intensity)"));
    studio.press("Control+z");
    assertEquals(List.of(2, 3, 1), studio.value("lights.map(light => light.intensity)"));
  }

  @Test
  void textNotYetEnteredGoesToThePartThatItWasTypedFor() {
    StudioPage studio = StudioPage.reuse(tab);
    studio.view().set("scenery", "['plinth']").set("parts.Plinth.technique", "'skin'").ready();
    Locator part = studio.role(AriaRole.COMBOBOX, "Part");
    part.selectOption("Plinth");
    studio.box("Melanin").fill("0.7");
    studio.clickView(0.5, 0.5);
    assertThat(part).hasValue("Sphere");
    studio.box("Melanin").fill("0.3");
    studio.button("Edit the whole model").dispatchEvent("click");
    assertEquals(0.7, studio.number("parts.Plinth.skin.melanin"));
    assertEquals(0.3, studio.number("parts.Sphere.skin.melanin"));
    assertEquals(0, studio.number("skin.melanin"));
  }

  @Test
  void focusStaysInThePanelWhenAnUndoRebuildsItsFields() {
    StudioPage studio = StudioPage.reuse(tab);
    studio.role(AriaRole.COMBOBOX, "Technique").selectOption("plain");
    studio.slider("Metallic").press("Control+z");
    assertEquals("skin", studio.value("technique"));
    assertThat(studio.page().locator("#pages :focus")).hasCount(1);
  }

  @Test
  void everyDeclaredParameterHasAField() {
    StudioPage studio = StudioPage.reuse(tab);
    for (Technique technique : Techniques.ALL) {
      String name = technique.params().name();
      studio.role(AriaRole.COMBOBOX, "Technique").selectOption(name);
      assertEquals(name, studio.value("technique"));
      Object paths =
          studio.page().locator("[data-path]").evaluateAll("all => all.map(e => e.dataset.path)");
      for (Param member : technique.params().members()) {
        assertTrue(((List<?>) paths).contains(name + "." + member.name()), member.name());
      }
    }
  }

  @Test
  void sliderDragIsOneUndoStepThatDrawsAtOnceAndCompilesNothing() {
    StudioPage studio = StudioPage.reuse(tab);
    Image before = studio.canvas();
    countGlCalls(studio);
    studio
        .view()
        .eval(
            """
        void addEventListener('input', () => {
          const draws = calls.drawElements;
          requestAnimationFrame(() => calls.late += calls.drawElements === draws);
        })""");
    Locator melanin = studio.slider("Melanin");
    studio.drag(melanin, melanin, 0.7, 0.5, 0.9, 0.5);
    double dragged = studio.number("skin.melanin");
    new Comparison("melanin", before, studio.canvas()).assertUnlike(20, 0.1);
    assertEquals(0, studio.view().number("calls.late"));

    studio.press("Control+z");
    assertEquals(0, studio.number("skin.melanin"));

    studio.button("Redo").click();
    assertEquals(dragged, studio.number("skin.melanin"));

    // Every other slider of the material and the light, to one end and then the other.
    for (String end : List.of("0", "100")) {
      studio
          .page()
          .locator("[data-path] [type=range]")
          .evaluateAll(
              """
          (sliders, end) => sliders.filter(s => s.closest('[data-path^=skin], [data-path^=lights]'))
            .forEach(s => { s.value = end; s.dispatchEvent(new Event('input')); })""",
              end);
      studio.view().ready();
    }
    assertEquals(1, studio.number("skin.rampBlend"));
    assertEquals(0, studio.view().number("calls.linkProgram"));
  }

  @Test
  void whileAProgramCompilesThePageIsLiveAndTheOldPictureStays() {
    // Stands in for a slow driver, through the extension by which a driver says that it is busy.
    tab.page()
        .addInitScript(
            """
        const gl = WebGL2RenderingContext.prototype;
        const {getExtension, getProgramParameter} = gl;
        gl.getExtension = function (name) {
          return name === 'KHR_parallel_shader_compile'
            ? {COMPLETION_STATUS_KHR: 0x91B1} : getExtension.call(this, name);
        };
        gl.getProgramParameter = function (program, key) {
          return key === 0x91B1 ? !window.isSlow : getProgramParameter.call(this, program, key);
            };""");
    tab.page().navigate("about:blank");
    StudioPage studio = StudioPage.reuse(tab);
    Image before = middle(studio.view().screenshot());
    studio.view().eval("window.isSlow = true");
    studio.role(AriaRole.COMBOBOX, "Technique").selectOption("alien");
    assertThat(studio.role(AriaRole.PROGRESSBAR, "Progress")).isVisible();
    studio.type("Base colour", "#0000ff");
    new Comparison("while compiling", before, middle(studio.view().screenshot())).assertAlike(2, 1);

    studio.view().eval("window.isSlow = false");
    assertThat(studio.role(AriaRole.PROGRESSBAR, "Progress")).isHidden();
    new Comparison("compiled", before, middle(studio.view().screenshot())).assertUnlike(20, 0.3);
  }

  private static Image middle(Image image) {
    return image.crop(image.width() / 2 - 20, image.height() / 2 - 20, 40, 40);
  }

  private static void countGlCalls(StudioPage studio) {
    studio
        .view()
        .eval(
            """
        (window.calls = {late: 0}, ['linkProgram', 'drawElements'].forEach(name => {
          const gl = WebGL2RenderingContext.prototype, real = gl[name];
          calls[name] = 0;
          gl[name] = function (...values) { calls[name]++; return real.apply(this, values); };
        }))""");
  }
}
