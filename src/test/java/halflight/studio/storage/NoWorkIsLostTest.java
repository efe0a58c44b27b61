package halflight.studio.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.studio.state.Editor;
import halflight.studio.state.StandIn;
import halflight.studio.state.Work;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import halflight.studio.storage.Entry.Kind;
import halflight.studio.storage.FakeBrowser.Page;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever a user does, in whatever order, every piece of work that they did not delete can be
 * opened whole, and no stored file is orphaned. Names come from a tiny set, so that they collide.
 * {@code -Dseeds=2000} runs it for longer.
 */
class NoWorkIsLostTest {
  private static final int ACTIONS = 50;
  private static final List<String> PARTS = List.of("", "Top", "Body");

  /** What the user thinks of as one piece of work: all that follows an opening. */
  private static final class Piece {}

  /** Work that the user counts on, with those of its files that they have given. */
  private record Promise(Work work, List<FileRef> files) {}

  private record Deletion(
      Page page, WorkLibrary.Deleted deleted, Map<Piece, Promise> promises, double time) {}

  private final FakeBrowser browser = new FakeBrowser();
  private final Map<Piece, Promise> promised = new LinkedHashMap<>();

  /** The piece that each document of a page is, and that each place in a tab's history showed. */
  private final Map<List<Object>, Piece> pieces = new HashMap<>();

  private final Set<String> givenHashes = new HashSet<>();
  private final List<Work> sent = new ArrayList<>();
  private final List<String> log = new ArrayList<>();
  private final EntryStore observer = browser.openTab().library.entries;
  private Random random;
  private Deletion lastDeletion;
  private Page page;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void whateverTheUserDoes(int seed) {
    random = new Random(seed);
    boolean mayDelete = seed % 4 != 0;
    for (int i = 0; i < ACTIONS; i++) {
      page = pick(browser.pages);
      act(mayDelete);
      promised
          .values()
          .forEach(promise -> assertNotNull(entryOf(promise.work), "lost after " + log));
      for (int steps = random.nextInt(6); steps > 0; steps--) {
        browser.step(random);
      }
    }
    letPutBackExpire();
    assertEquals(namedHashes(), browser.files.keySet(), "orphaned or lost after " + log);
    if (!mayDelete) {
      assertEquals(givenHashes, browser.files.keySet(), "only Delete removes a file: " + log);
    }
    promised.values().forEach(this::assertOpensWhole);
    assertEquals(List.of(), browser.failures);
    assertDeletingEverythingLeavesNothing();
  }

  private void act(boolean mayDelete) {
    Editor editor = page.editor;
    switch (random.nextInt(mayDelete ? 19 : 16)) {
      case 0, 1 -> edit("edit", () -> page.set("skin.melanin", random.nextInt(100) / 100.0));
      case 2 -> moveCamera();
      case 3 ->
          edit(
              "map",
              () ->
                  page.openMap(
                      pick(PARTS),
                      pick(List.of("a.png", "left/a.png")),
                      "image " + random.nextInt(4)));
      case 4, 5 -> openModel();
      case 6 -> browse("scene", () -> editor.openPreset(Work.of("Preset", preset(), Map.of())));
      case 7 -> tryPreset();
      case 8 -> openLink();
      case 9 -> openProject();
      case 10 -> openEntry();
      case 11 -> undoOrRedo();
      case 12 -> reload();
      case 13 -> openOrCloseTab();
      case 14 -> keepByName();
      case 15 -> goBack();
      case 16, 17 -> delete();
      default -> putBack();
    }
    if (browser.pages.contains(page)) {
      pieces.put(List.of(System.identityHashCode(page.session), page.place), piece());
    }
  }

  private void edit(String what, Runnable change) {
    List<Entry> before = entries();
    log.add(what + " in tab " + browser.pages.indexOf(page));
    Work old = page.editor.work();
    change.run();
    if (!old.isSame(page.editor.work())) {
      promise(before);
    }
  }

  private void open(String what, Runnable opening) {
    browser.settle();
    List<Entry> before = entries();
    browse(what, opening);
    promise(before);
  }

  /** Starts a new piece, whatever the editor makes of it. */
  private void browse(String what, Runnable opening) {
    log.add(what + " in tab " + browser.pages.indexOf(page));
    opening.run();
    pieces.put(List.of(page, page.editor.document().id()), new Piece());
  }

  /** Work that is only a copy of an entry is no new work. */
  private void promise(List<Entry> before) {
    Work work = page.editor.work();
    List<FileRef> given = work.files().stream().filter(page.library.files::has).toList();
    given.forEach(file -> givenHashes.add(file.hash()));
    if (promised.containsKey(piece()) || before.stream().noneMatch(entry -> entry.holds(work))) {
      promised.put(piece(), new Promise(work, given));
    }
  }

  /** A step that is not an edit, but changes a piece that already counts. */
  private void follow() {
    if (promised.containsKey(piece())) {
      promise(List.of());
    }
  }

  private void moveCamera() {
    Runnable move = () -> page.set("camera.azimuth", 1.0 + random.nextInt(90));
    if (page.editor.document().isUsers()) {
      edit("camera", move);
    } else {
      move.run();
      follow();
    }
  }

  private void openModel() {
    if (random.nextInt(4) == 0 && !page.editor.work().look().model().equals("sphere")) {
      browse("sphere", () -> page.set("model", "sphere"));
      return;
    }
    String content = "model " + random.nextInt(3);
    Runnable give =
        () -> page.openModel("scene.gltf", content, "scene.bin", "buffer " + random.nextInt(3));
    Asset open = page.editor.work().assets().get("scene.gltf");
    boolean isSameModel = open != null && open.id().equals(FakeBrowser.ref("", content).hash());
    if (isSameModel) {
      edit("same model", give);
    } else {
      open("model", give);
    }
  }

  private void tryPreset() {
    String part = pick(PARTS);
    Runnable click = () -> page.editor.tryPreset("Preset", preset(), part);
    if (part.isEmpty()) {
      browse("preset", click);
    } else if (part.equals(page.editor.document().triedPart())) {
      edit("another preset on " + part, click);
    } else {
      open("preset on " + part, click);
    }
  }

  private void openLink() {
    sent.add(page.editor.work());
    String link = ShareLink.fragment(pick(sent), FakeBrowser.JSON);
    open(
        "link",
        () -> {
          page.place = "place " + log.size();
          assertFalse(page.library.visit(page.place));
          page.library.openLink(link);
          browser.settle();
        });
  }

  /** Saves the work as a project, and opens that. */
  private void openProject() {
    Work work = page.editor.work();
    ProjectLayout layout =
        new ProjectLayout(work.look(), new StandIn(work, page.library.files::has).loadable());
    Map<String, Asset> assets = new HashMap<>();
    for (FileRef file : layout.files) {
      page.library.files.add(file, page.library.files.content(file));
      List<FileRef> group =
          layout.files.stream()
              .filter(
                  other ->
                      other.equals(file)
                          || (file.path().endsWith(".gltf") && other.path().endsWith(".bin")))
              .toList();
      assets.put(file.path(), Asset.of(file.path(), group));
    }
    if (page.missingFiles().isEmpty()) {
      open(
          "project",
          () -> {
            page.editor.open(Work.of("project.zip", layout.look(), assets));
            page.library.refresh();
          });
      assertEquals(List.of(), page.missingFiles());
    }
  }

  private void openEntry() {
    browser.settle();
    if (!entries().isEmpty()) {
      Entry entry = pick(entries());
      browse(
          "entry",
          () -> {
            page.library.open(entry);
            browser.settle();
          });
      assertTrue(page.library.openEntry().holds(entry.read().work()), "not open after " + log);
    }
  }

  private void undoOrRedo() {
    log.add("undo or redo");
    for (int steps = 1 + random.nextInt(3); steps > 0; steps--) {
      page.editor.move(random.nextInt(3) == 0 ? 1 : -1);
      follow();
    }
  }

  private void reload() {
    log.add("reload of tab " + browser.pages.indexOf(page));
    waitUntilSafeToClose();
    Work before = page.editor.work();
    Piece piece = piece();
    page = page.reload();
    browser.settle();
    assertTrue(before.isSame(page.editor.work()), "another picture after " + log);
    pieces.put(List.of(page, page.editor.document().id()), piece);
  }

  private void openOrCloseTab() {
    if (browser.pages.size() == 3 || (browser.pages.size() == 2 && random.nextBoolean())) {
      log.add("close tab " + browser.pages.indexOf(page));
      waitUntilSafeToClose();
      page.close();
    } else {
      log.add("new tab");
      browser.settle();
      page = browser.openTab();
      browser.settle();
    }
  }

  private void keepByName() {
    log.add("keep");
    page.library.keepAs(pick(List.of("Oak", "Tan")), "picture");
    Work work = page.editor.work();
    promised.put(
        new Piece(),
        new Promise(work, work.files().stream().filter(page.library.files::has).toList()));
  }

  private void goBack() {
    log.add("back in tab " + browser.pages.indexOf(page));
    Piece there = pieces.get(List.<Object>of(System.identityHashCode(page.session), "first"));
    page.place = "first";
    if (page.library.visit(page.place)) {
      browser.settle();
      Promise promise = promised.get(there);
      boolean isAsLeft = promise != null && promise.work.isSame(page.editor.work());
      pieces.put(List.of(page, page.editor.document().id()), isAsLeft ? there : new Piece());
    } else {
      page.library.refresh();
    }
  }

  private void delete() {
    if (random.nextBoolean()) {
      // So that the files are in storage alone.
      reload();
    }
    List<Entry> others = new ArrayList<>(entries());
    others.removeIf(
        entry ->
            page.library.openEntry() != null && entry.key().equals(page.library.openEntry().key()));
    if (!others.isEmpty()) {
      Entry entry = pick(others);
      log.add("delete " + entry.id);
      Map<Piece, Promise> gone = new HashMap<>(promised);
      gone.values().removeIf(promise -> !entry.holds(promise.work));
      promised.keySet().removeAll(gone.keySet());
      lastDeletion = new Deletion(page, page.library.delete(entry), gone, browser.now);
    }
    switch (random.nextInt(3)) {
      case 0 -> letPutBackExpire();
      case 1 -> {
        openEntry();
        putBack();
      }
      default -> {}
    }
  }

  private void putBack() {
    Deletion last = lastDeletion;
    if (last != null
        && browser.pages.contains(last.page)
        && browser.now - last.time < WorkLibrary.PUT_BACK_MILLIS - 1000) {
      log.add("put back");
      last.page.library.putBack(last.deleted);
      last.promises.forEach(
          (piece, promise) ->
              promised.put(promised.containsKey(piece) ? new Piece() : piece, promise));
    }
    lastDeletion = null;
  }

  private void letPutBackExpire() {
    browser.now += WorkLibrary.PUT_BACK_MILLIS;
    page = pick(browser.pages);
    page.library.refresh();
    browser.settle();
  }

  /** The browser would ask the user to stay. */
  private void waitUntilSafeToClose() {
    while (!page.library.isSafeToClose()) {
      assertTrue(browser.step(random), "never safe to close after " + log);
    }
  }

  private void assertOpensWhole(Promise promise) {
    Page visit = browser.new Page(new HashMap<>(), "first");
    visit.library.open(entryOf(promise.work));
    browser.settle();
    assertTrue(promise.work.isSame(visit.editor.work()));
    for (FileRef file : promise.files) {
      assertTrue(visit.library.files.has(file), file.path() + " is lost after " + log);
      assertEquals(file, FakeBrowser.ref(file.path(), visit.library.files.content(file)));
    }
    visit.close();
  }

  private void assertDeletingEverythingLeavesNothing() {
    List.copyOf(browser.pages).forEach(Page::close);
    page = browser.openTab();
    browser.settle();
    page.editor.openPreset(Work.of("Preset", preset(), Map.of()));
    entries().forEach(page.library::delete);
    letPutBackExpire();
    assertEquals(Map.of(), browser.files);
    assertEquals(Set.of(TabStates.LAST_KEY), browser.shared.keySet());
  }

  /** Of the files that entries name, those that are stored or that the user counts on. */
  private Set<String> namedHashes() {
    Set<String> named = new HashSet<>();
    entries().forEach(entry -> entry.read().files().forEach(file -> named.add(file.hash())));
    named.retainAll(browser.files.keySet());
    promised.values().forEach(promise -> promise.files.forEach(file -> named.add(file.hash())));
    return named;
  }

  private Piece piece() {
    return pieces.computeIfAbsent(List.of(page, page.editor.document().id()), key -> new Piece());
  }

  private List<Entry> entries() {
    return observer.all(Kind.DRAFT, Kind.NAMED);
  }

  private Entry entryOf(Work work) {
    return entries().stream()
        .filter(entry -> entry.read().work().isSame(work))
        .findFirst()
        .orElse(null);
  }

  private Look preset() {
    return Look.DEFAULT.with("skin.saturation", random.nextInt(4) / 4.0);
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
