package halflight.studio.panel;

import halflight.studio.storage.Entry.Kind;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;

/** The presets, the user's named Looks, and Earlier work. */
final class LooksTab {
  private final Workspace workspace;
  private final Tag name = Tag.input("text").label("Name for this Look");

  private LooksTab(Workspace workspace) {
    this.workspace = workspace;
  }

  static Tag create(Workspace workspace) {
    Tag presets = Tag.of("div", "without-rail");
    presets.add(Tag.of("h2").text("Presets"), PresetCards.create(workspace));
    return Tag.of("div")
        .add(presets, Tag.of("h2").text("Your Looks"), new LooksTab(workspace).keepForm())
        .add(
            EntryList.create(
                workspace, Kind.NAMED, "Looks that you name are kept in this browser."))
        .add(Tag.of("h2").text("Earlier work"))
        .add(EntryList.create(workspace, Kind.DRAFT, "Your work is saved here as you go."));
  }

  private Tag keepForm() {
    name.attr("placeholder", "Name this Look").attr("maxlength", "80").flag("required", true);
    Tag form = Tag.of("form", "bar").add(name, Tag.of("button").text("Keep"));
    return form.on(
        "submit",
        event -> {
          event.preventDefault();
          keep();
        });
  }

  private void keep() {
    String typed = name.value().trim();
    String kept =
        workspace.library.keepAs(
            typed.isEmpty() ? "Untitled" : typed, workspace.thumbnails.ofView());
    workspace.notices.say("Kept as “" + kept + "”.");
    name.value("");
  }
}
