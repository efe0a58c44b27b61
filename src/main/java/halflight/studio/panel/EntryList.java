package halflight.studio.panel;

import halflight.platform.PageCalls;
import halflight.studio.state.Difference;
import halflight.studio.state.Work;
import halflight.studio.storage.Entry;
import halflight.studio.storage.Entry.Kind;
import halflight.studio.storage.SavedWork;
import halflight.studio.storage.WorkLibrary;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Notices;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Preview;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.file.File;

/** Saved work to browse: each entry's picture, model, changes, time and size. */
final class EntryList {
  /** Reading an entry takes a few milliseconds, and there may be hundreds. */
  private static final int PAGE = 30;

  private static final int MOST_DIFFERENCES = 4;

  /** What an item shows. {@code sibling} is the next older entry of the same title. */
  private record Item(
      Entry entry, @Nullable Entry sibling, @Nullable String picture, double bytes) {}

  private final Workspace workspace;
  private final WorkLibrary<File> library;
  private final Kind kind;
  private final Cell<Integer> limit;
  private final Map<String, Item> items = new LinkedHashMap<>();
  private final Tag summary = Tag.note("");
  private final Tag more;

  private EntryList(Workspace workspace, Kind kind) {
    this.workspace = workspace;
    this.kind = kind;
    library = workspace.library;
    limit = new Cell<>(workspace.scope, PAGE);
    more = Tag.button("Show more", () -> limit.set(limit.get() + PAGE));
  }

  static Tag create(Workspace workspace, Kind kind, String whenEmpty) {
    EntryList list = new EntryList(workspace, kind);
    workspace.scope.watch(
        () -> List.of(workspace.tab.get(), workspace.libraryRevision.get(), list.limit.get()),
        state -> list.read(whenEmpty));
    // Rebuilt only when its rows change, so that a new picture does not take the keyboard's focus.
    Tag rows =
        workspace.scope.swap(
            () -> List.of(List.copyOf(list.items.keySet()), list.openKey()),
            (scope, keys) -> list.rows(scope));
    return Tag.of("div").add(list.summary, rows, list.more);
  }

  /** Only while the tab is open, since storage is slow. */
  private void read(String whenEmpty) {
    List<Entry> entries =
        workspace.tab.get() == Workspace.Tab.LOOKS ? library.entries.newestFirst(kind) : List.of();
    items.clear();
    for (int i = 0; i < Math.min(entries.size(), limit.get()); i++) {
      Entry entry = entries.get(i);
      Entry sibling =
          entries.stream()
              .skip(i + 1L)
              .filter(older -> older.title.equals(entry.title))
              .findFirst()
              .orElse(null);
      items.put(
          entry.key(),
          new Item(entry, sibling, library.entries.picture(entry), library.bytes(List.of(entry))));
    }
    String count = entries.size() + (entries.size() == 1 ? " entry takes " : " entries take ");
    summary.text(
        entries.isEmpty() ? whenEmpty : count + room(library.bytes(entries)) + " in this browser.");
    more.show(entries.size() > limit.get());
  }

  private String openKey() {
    Entry open = library.openEntry();
    return open == null ? "" : open.key();
  }

  private Tag rows(Scope scope) {
    Tag list = Tag.of("ul", "list entries");
    items.forEach((key, item) -> list.add(row(scope, key, item.entry.title)));
    return list;
  }

  private Tag row(Scope scope, String key, String title) {
    boolean isOpen = key.equals(openKey());
    Supplier<Item> item = () -> Objects.requireNonNull(items.get(key));
    Tag picture = Tag.of("div", "picture");
    Tag changes = Tag.of("span", "changes");
    Tag facts = Tag.of("small");
    scope.watch(
        item,
        now -> {
          showPicture(picture, now.picture);
          List<String> differences = differences(now);
          changes.text(summarize(differences)).attr("title", String.join("\n", differences));
          facts.text(
              (isOpen ? "Open now" : PageCalls.dateText(now.entry.savedAt))
                  + " · "
                  + room(now.bytes));
        });
    Tag face =
        isOpen
            ? Tag.of("div").state("aria-current", true)
            : Tag.of("button", "quiet")
                .attr("type", "button")
                .onClick(() -> open(item.get().entry));
    Tag row =
        Tag.of("li").add(face.add(picture, Tag.of("span", "title").text(title), changes, facts));
    // The open work would only be saved again.
    return isOpen && kind == Kind.DRAFT
        ? row
        : row.add(Tag.iconButton("trash", "Delete " + title, () -> delete(item.get().entry)));
  }

  private void open(Entry entry) {
    workspace.show(Preview.NONE);
    focusTab();
    library.open(entry);
  }

  private void delete(Entry entry) {
    focusTab();
    WorkLibrary.Deleted deleted = library.delete(entry);
    Notices notices = workspace.notices;
    String text = "Deleted “" + entry.title + "”.";
    if (deleted == null) {
      notices.say(text);
      return;
    }
    Tag putBack = notices.action("Put back", () -> library.putBack(deleted));
    notices.say(text, putBack);
    Window.setTimeout(
        () -> {
          // The notice may stay longer than the files do.
          putBack.element().delete();
          library.refresh();
        },
        WorkLibrary.PUT_BACK_MILLIS + 100);
  }

  /** The row that has the focus is about to go. */
  private static void focusTab() {
    Tag.find("[role=tab][aria-selected=true]").focus();
  }

  private static void showPicture(Tag frame, @Nullable String url) {
    frame
        .text("")
        .add(url == null ? Tag.icon("file") : Tag.of("img").attr("alt", "").attr("src", url));
  }

  private static List<String> differences(Item item) {
    SavedWork saved = item.entry.readIfValid();
    if (saved == null) {
      return List.of("It cannot be read");
    }
    SavedWork sibling = item.sibling == null ? null : item.sibling.readIfValid();
    Work work = saved.work();
    List<String> texts = new ArrayList<>();
    if (item.entry.kind == Kind.NAMED) {
      texts.add(Entry.titleOf(work));
    }
    (sibling == null ? Difference.in(work) : Difference.in(work, sibling.work()))
        .forEach(difference -> texts.add(difference.text()));
    if (!work.baseline().name().isEmpty()) {
      texts.add("From " + work.baseline().name());
    }
    return texts.isEmpty() ? List.of("As it was opened") : texts;
  }

  private static String summarize(List<String> differences) {
    int rest = differences.size() - MOST_DIFFERENCES;
    return rest <= 0
        ? String.join(" · ", differences)
        : String.join(" · ", differences.subList(0, MOST_DIFFERENCES)) + " · " + rest + " more";
  }

  private static String room(double bytes) {
    return bytes < 999_500
        ? Numbers.format(Math.rint(bytes / 1e3)) + "\u00a0KB"
        : Numbers.format(Numbers.round(bytes / 1e6, 1)) + "\u00a0MB";
  }
}
