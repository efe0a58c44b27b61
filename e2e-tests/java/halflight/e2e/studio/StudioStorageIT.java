package halflight.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipReader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Storage that is full, forbidden, damaged, or shared with another tab. */
class StudioStorageIT {
  @RegisterExtension final Tab tab = new Tab(StudioPage.small());

  @Test
  void fullStorageIsToldAndWhatWaitedIsSavedOnceThereIsRoom() {
    StudioPage studio = StudioPage.open(tab);
    Locator unsaved = studio.page().locator("#unsaved");
    studio
        .page()
        .evaluate(
            """
        for (let size = 1 << 23; size > 8; size >>= 1) {
          try { localStorage['filler' + size] = 'x'.repeat(size); } catch {}
        }""");
    studio.type("Melanin", "0.4");
    assertThat(unsaved).containsText("Not saved: this browser's storage is full");
    // In one task, or an autosave that is still due could succeed first and take the button away.
    studio.button("Try again").evaluate("button => { localStorage.clear(); button.click(); }");
    assertThat(unsaved).isEmpty();

    CDPSession browser = studio.page().context().newCDPSession(studio.page());
    setQuota(studio, browser, 1);
    StringBuilder large = new StringBuilder(StudioPage.PANES_OBJ);
    new Random(1).longs(20_000).forEach(noise -> large.append("# ").append(noise).append('\n'));
    studio.choose("Open", StudioPage.file("panes.obj", large.toString()));
    assertThat(unsaved).containsText("but not panes.obj: this browser's storage is full");
    ElementHandle tryAgain = studio.button("Try again").elementHandle();
    setQuota(studio, browser, 1 << 30);
    tryAgain.evaluate("button => button.click()");
    studio.awaitStored(1);
    assertThat(unsaved).isEmpty();
    studio.reload();
    studio.await("el.parts.includes('Left')");
    assertEquals(0.4, studio.number("skin.melanin"));
  }

  @Test
  void forbiddenStorageIsToldAndTheProjectCanStillBeDownloaded() throws IOException {
    tab.page()
        .addInitScript(
            """
        for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, {
          get() { throw new DOMException('Access is denied', 'SecurityError'); }});""");
    StudioPage studio = StudioPage.open(tab);
    studio.choose("Open", StudioPage.PANES);
    assertThat(studio.page().getByText("Opened panes.obj")).isVisible();
    assertThat(studio.page().locator("#unsaved")).containsText("this browser forbids storage");
    studio.button("Dismiss").first().click();
    byte[] zip = studio.save("Download project", "skin.zip");
    assertEquals(
        List.of("project.look.json", "panes.obj"),
        ZipReader.read(new NamedBytes("", zip)).stream().map(NamedBytes::name).toList());
    assertEquals(
        false,
        studio.page().evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))"));
  }

  @Test
  void damagedFileOrDraftIsToldAndAllElseComesBack() {
    StudioPage studio = StudioPage.open(tab);
    Locator problem = studio.page().locator("#problem");
    studio.choose("Open", StudioPage.PANES);
    studio.await("el.parts.includes('Left')");
    studio.view().set("parts.Left.skin.melanin", 0.4);
    Object parts = studio.value("parts");
    studio.awaitStored(1);
    Object id = ((List<?>) studio.inStore("getAllKeys()")).get(0);

    studio.inStore("put([new File(['v 0 0'], 'panes.obj')], '" + id + "')");
    studio.page().evaluate("localStorage['halflight.draft.z'] = '9e12\\nNewest\\n{\"look\": {'");
    studio.page().evaluate("history.replaceState('z', '')");
    studio
        .page()
        .addInitScript(
            "window.told = []; new MutationObserver(() => told.push(document.querySelector('#problem')?.textContent)).observe(document, {subtree: true, childList: true})");
    studio.page().reload();
    assertThat(studio.page().getByText("This Look needs panes.obj.")).isVisible();
    assertThat(problem).containsText("panes.obj: ");
    assertTrue(studio.page().evaluate("told.join()").toString().contains("“Newest” is damaged"));
    assertEquals(parts, studio.value("parts"));

    studio.inStore("put('nonsense', '" + id + "')");
    studio.reload();
    assertThat(problem).containsText("panes.obj could not be brought back");
    studio.choose("Find…", StudioPage.PANES);
    studio.await("el.parts.includes('Left')");
    assertEquals(parts, studio.value("parts"));
    assertTrue(
        studio.page().evaluate("localStorage['halflight.draft.z']").toString().endsWith("{"));
  }

  @Test
  @Slow
  void twoTabsKeepTheirOwnModelsOfOneName() {
    StudioPage first = StudioPage.open(tab);
    first.choose("Open", StudioPage.PANES);
    first.awaitStored(1);
    StudioPage second = new StudioPage(tab.page().context().newPage()).visit("index.html");
    second.await("el.parts.includes('Left')");
    second.choose(
        "Open", StudioPage.file("panes.obj", "usemtl Other\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"));
    second.awaitStored(2);

    second.openTab("Looks");
    second.role(AriaRole.BUTTON, "Delete Skin on panes.obj").click();
    first
        .page()
        .waitForFunction(
            "Object.keys(localStorage).filter(key => key.startsWith('halflight.draft.')).length === 2");
    first.page().reload();
    second.page().reload();
    first.await("el.parts.includes('Left')");
    second.await("el.parts.includes('Other')");
  }

  private static void setQuota(StudioPage studio, CDPSession browser, int bytes) {
    Object origin = studio.page().evaluate("location.origin");
    StudioPage.send(
        browser, "Storage.overrideQuotaForOrigin", Map.of("origin", origin, "quotaSize", bytes));
  }
}
