package halflight.studio.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.look.Look;
import halflight.studio.state.Work;
import halflight.studio.state.edit.Address;
import halflight.studio.state.file.FileRef;
import halflight.studio.storage.FakeBrowser.Page;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class WorkLibraryTest {
  private static final Work SCENE =
      Work.of("Earth", Look.DEFAULT.with("technique", "planet"), Map.of());

  private final FakeBrowser browser = new FakeBrowser();
  private Page page = browser.openTab();

  @Test
  void lookingThroughPresetsMakesNoEntries() {
    page.openModel("scene.gltf", "mine");
    for (int i = 0; i < 5; i++) {
      page.editor.tryPreset("Preset", Look.DEFAULT.with("skin.melanin", i / 10.0), "");
      page.set("camera.azimuth", 10.0 + i);
      page = page.reload();
      browser.settle();
      assertEquals(i / 10.0, Address.of("skin.melanin").read(page.editor.work().look()));
    }
    page.editor.openPreset(SCENE);
    page.set("camera.azimuth", 50.0);
    page.editor.tryPreset("Preset", Look.DEFAULT, "");
    page.set("model", "sphere");
    assertEquals(1, page.drafts().size());
    assertTrue(browser.openTab().editor.work().isSame(page.editor.work()));
  }

  @Test
  void presetsOnOnePartAreOneEntry() {
    page.set("skin.melanin", 0.77);
    for (int i = 0; i < 5; i++) {
      page.editor.tryPreset("Preset", Look.DEFAULT.with("skin.melanin", i / 10.0), "Eyes");
    }
    page.editor.openPreset(SCENE);
    assertEquals(2, page.drafts().size());
  }

  @Test
  void triedPresetIsKeptOnceItHasTheLastCopyOfTheModel() {
    page.openModel("scene.gltf", "mine");
    page.editor.tryPreset("Preset", Look.DEFAULT.with("skin.melanin", 0.5), "");
    page.library.delete(page.drafts().get(0));
    page.editor.tryPreset("Other", Look.DEFAULT.with("skin.melanin", 0.6), "");
    page.editor.openPreset(SCENE);
    letPutBackExpire();
    assertEquals(1, page.drafts().size());
    assertEquals(List.of("mine"), List.copyOf(browser.files.values()));
  }

  @Test
  void modelWithAnotherTextureIsOtherWorkButOneThatGainsATextureIsNot() {
    page.openModel("scene.gltf", "tree");
    page.openModel("scene.gltf", "tree", "leaves.png", "summer");
    assertEquals(1, page.drafts().size());
    Work summer = page.editor.work();

    page.openModel("scene.gltf", "tree", "leaves.png", "autumn");
    assertEquals(2, page.drafts().size());
    assertTrue(page.drafts().get(1).holds(summer));
  }

  @Test
  void cancellingTwoScenesGoesBackToTheUsersOwnWork() {
    page.openModel("scene.gltf", "mine");
    Work mine = page.editor.work();
    page.editor.openPreset(Work.of("Skin", Look.DEFAULT, Map.of()));
    page.editor.openPreset(SCENE);
    page.editor.fallBackTo(SCENE.with(mine.look(), mine.assets()));

    assertEquals(mine, page.editor.work());
    assertEquals(List.of(page.library.openEntry()), page.drafts());
  }

  @Test
  void reloadGoesOnWithItsEntryButANewVisitLeavesItAsItIs() {
    page.set("skin.melanin", 0.1);
    page = page.reload();
    page.set("skin.melanin", 0.2);
    Page other = browser.openTab();
    assertEquals(
        List.of(other.library.openEntry().key()), page.drafts().stream().map(Entry::key).toList());
    other.set("skin.melanin", 0.3);
    assertEquals(List.of(0.3, 0.2), melanins());
  }

  @Test
  void duplicatedTabDoesNotWriteOverItsParentsWork() {
    page.set("skin.melanin", 0.1);
    page.duplicate().set("skin.melanin", 0.2);
    // Before it has heard of the change, as when the browser has discarded it.
    page = page.reload();
    assertEquals(List.of(0.1, 0.2), melanins());
  }

  @Test
  void workThatFullStorageRefusedIsListedAndSavedOnceThereIsRoom() {
    browser.isTextFull = true;
    browser.areFilesFull = true;
    page.openModel("scene.gltf", "first");
    page.openModel("scene.gltf", "second");
    browser.settle();
    assertEquals("Not saved: it is full", page.library.problem());
    assertEquals(2, page.drafts().size());
    browser.isTextFull = false;
    page.library.refresh();
    browser.settle();
    assertEquals("Your Look is saved, but not scene.gltf: it is full", page.library.problem());
    assertFalse(page.library.isSafeToClose());
    browser.areFilesFull = false;
    page.library.refresh();
    browser.settle();
    assertTrue(page.library.isSafeToClose());
    assertEquals(Set.of("first", "second"), Set.copyOf(browser.files.values()));
  }

  @Test
  void damagedAndNewerEntriesAreListedAndKeepTheirFiles() {
    page.openModel("scene.gltf", "mine");
    page.editor.openPreset(SCENE);
    browser.settle();
    Entry entry = page.drafts().get(0);
    browser.shared.put(entry.key(), entry.text.replace("{\"version\":2", "{\"version\":3"));
    browser.shared.put("halflight.draft.spoilt", "no\ndate\n{}");
    letPutBackExpire();
    assertEquals(
        List.of("Skin on scene.gltf", "Damaged entry"),
        page.drafts().stream().map(each -> each.title).toList());
    assertFalse(page.library.open(page.drafts().get(0)));
    assertTrue(browser.failures.get(0).contains("newer"), browser.failures::toString);
    assertEquals(1, browser.files.size());
  }

  @Test
  void version1EntryIsRewrittenOnlyOnceItsFilesAreStoredByContent() {
    String look = JvmJson.write(Look.DEFAULT.withModel("me.obj").json());
    String old =
        "1.7E12\nSkin on me.obj\n{\"look\":"
            + look
            + ",\"files\":{\"me.obj\":\"6f3f92eb-546cfd8a\"}}";
    browser.shared.put("halflight.named.Mine", old);
    browser.files.put(
        "6f3f92eb-546cfd8a", new TreeMap<>(Map.of("up/me.mtl", "material", "up/me.obj", "mesh")));
    browser.areFilesFull = true;
    openNamed();
    assertEquals(old, browser.shared.get("halflight.named.Mine"));
    assertEquals(Set.of("6f3f92eb-546cfd8a"), browser.files.keySet());

    browser.areFilesFull = false;
    browser.isTextFull = true;
    openNamed();
    assertEquals(old, browser.shared.get("halflight.named.Mine"));
    assertTrue(browser.files.containsKey("6f3f92eb-546cfd8a"));

    browser.isTextFull = false;
    openNamed();
    assertEquals(Set.of("material", "mesh"), Set.copyOf(browser.files.values()));
    openNamed();
    assertEquals(
        List.of("me.obj", "me.mtl"),
        page.editor.work().files().stream().map(FileRef::path).toList());
    assertEquals(1.7e12, page.library.entries.newestFirst(Entry.Kind.NAMED).get(0).savedAt);
  }

  @Test
  void backFromALinkGoesToThePresetThatWasNeverTouched() {
    page.editor.startWithPreset(SCENE);
    page.library.visit("link");
    page.library.openLink(
        ShareLink.fragment(Work.of("", Look.DEFAULT, Map.of()), FakeBrowser.JSON));
    assertTrue(page.library.visit("first"));
    assertTrue(SCENE.isSame(page.editor.work()));
  }

  @Test
  void takenNameIsNumbered() {
    for (String expected : List.of("Oak", "Oak 2", "Oak 3")) {
      assertEquals(expected, page.library.keepAs("Oak", null));
    }
  }

  @Test
  void fileThatTwoEntriesShareIsCountedOnce() {
    page.openModel("scene.gltf", "x".repeat(1_000_000));
    page.library.keepAs("Mine", null);
    browser.settle();
    assertEquals(1e6, page.library.bytes(page.library.entries.all(Entry.Kind.values())), 0.1e6);
  }

  private void openNamed() {
    page.close();
    page = browser.new Page(new HashMap<>(), "first");
    page.library.open(page.library.entries.newestFirst(Entry.Kind.NAMED).get(0));
    browser.settle();
    assertEquals(List.of(), page.missingFiles());
  }

  private List<Object> melanins() {
    return page.drafts().stream()
        .map(entry -> Address.of("skin.melanin").read(entry.read().work().look()))
        .toList();
  }

  private void letPutBackExpire() {
    browser.now += WorkLibrary.PUT_BACK_MILLIS;
    page.library.refresh();
    browser.settle();
  }
}
