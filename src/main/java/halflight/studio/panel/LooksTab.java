package halflight.studio.panel;

import halflight.platform.PageCalls;
import halflight.studio.keep.Shelf;
import halflight.studio.keep.Shelf.Entry;
import halflight.studio.page.Library;
import halflight.studio.page.Workspace;
import halflight.studio.page.Workspace.Tab;
import halflight.studio.ui.Tag;
import java.util.List;

/** The presets, the user's named Looks, and the drafts of earlier visits. */
final class LooksTab {
  private final Workspace workspace;
  private final Library library;
  private final Tag name = Tag.input("text").label("Name for this Look");

  private LooksTab(Workspace workspace) {
    this.workspace = workspace;
    library = workspace.library;
  }

  static Tag create(Workspace workspace) {
    LooksTab tab = new LooksTab(workspace);
    Tag presets = Tag.of("div", "without-rail");
    presets.add(Tag.of("h2").text("Presets"), PresetCards.create(workspace));
    return Tag.of("div")
        .add(presets, Tag.of("h2").text("Your Looks"), tab.keepForm())
        .add(tab.shelf(tab.library.named, "Looks that you name are kept in this browser."))
        .add(Tag.of("h2").text("Earlier work"))
        .add(
            tab.shelf(tab.library.drafts, "Each visit's changes are saved here as you make them."));
  }

  private Tag keepForm() {
    name.attr("placeholder", "Name this Look").attr("maxlength", "80").flag("required", true);
    Tag form = Tag.of("form", "bar").add(name, Tag.of("button").text("Keep"));
    return form.on(
        "submit",
        event -> {
          event.preventDefault();
          workspace.notices.guard(this::keep);
        });
  }

  private void keep() {
    String typed = name.value().trim();
    workspace.notices.say("Kept as “" + library.keep(typed.isEmpty() ? "Untitled" : typed) + "”.");
    name.value("");
  }

  /** It is read only while the tab is open, since storage is slow. */
  private Tag shelf(Shelf shelf, String whenEmpty) {
    return workspace.scope.swap(
        () -> workspace.tab.get() == Tab.LOOKS ? library.revision.get() : -1,
        (scope, revision) ->
            list(shelf, revision < 0 ? List.of() : shelf.newestFirst(), whenEmpty));
  }

  private Tag list(Shelf shelf, List<Entry> entries, String whenEmpty) {
    Tag list = Tag.of("ul", "list");
    for (Entry entry : entries) {
      boolean isOpen = shelf == library.drafts && library.isOpen(entry);
      list.add(isOpen ? openItem(entry) : item(shelf, entry));
    }
    return entries.isEmpty() ? Tag.note(whenEmpty) : list;
  }

  private static Tag openItem(Entry entry) {
    Tag text = Tag.of("div", "current").add(Tag.of("span").text(entry.title()));
    return Tag.of("li").add(text.add(Tag.of("small").text("Open now")));
  }

  private Tag item(Shelf shelf, Entry entry) {
    Tag open = Tag.button(entry.title(), () -> library.open(entry)).attr("class", "quiet");
    open.add(Tag.of("small").text(PageCalls.dateText(entry.savedAt())));
    Runnable delete =
        () -> {
          library.delete(shelf, entry);
          Tag.find("[role=tab][aria-selected=true]").focus();
        };
    return Tag.of("li").add(open, Tag.iconButton("trash", "Delete " + entry.title(), delete));
  }
}
