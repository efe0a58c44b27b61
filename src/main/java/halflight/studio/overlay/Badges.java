package halflight.studio.overlay;

import halflight.look.technique.Layer;
import halflight.studio.state.edit.Address;
import halflight.studio.state.file.FileNames;
import halflight.studio.text.Labels;
import halflight.studio.ui.Notices;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Preview;
import halflight.studio.workspace.Workspace;
import java.util.List;
import java.util.function.Supplier;

/** Says so whenever the picture is not simply the Look, or the panel is not the whole model's. */
final class Badges {
  private final Workspace workspace;

  private Badges(Workspace workspace) {
    this.workspace = workspace;
  }

  static void install(Workspace workspace) {
    Badges badges = new Badges(workspace);

    badges.add(badges::previewText, "Back to your Look", () -> workspace.show(Preview.NONE));
    badges.add(
        () -> badges.layerText((String) Address.LAYER.read(workspace.look())),
        "Show all layers",
        () -> workspace.session.change(Address.LAYER.write(workspace.look(), Layer.FINAL)));
    Tag editing =
        badges.add(
            () -> workspace.part().isEmpty() ? "" : "Editing " + workspace.part(),
            "Edit the whole model",
            () -> workspace.selectPart(Address.WHOLE));
    editing.on("pointerenter", event -> workspace.spotlight(workspace.part()));
    editing.on("pointerleave", event -> workspace.spotlight(Address.WHOLE));
    workspace.scope.watch(workspace::part, part -> workspace.spotlight(Address.WHOLE));
    Tag.find("#needs")
        .add(workspace.scope.swap(badges::needsText, (scope, text) -> badges.needs(text)));
    Tag.find("#unsaved")
        .add(
            workspace.scope.swap(
                workspace.library::problem, (scope, text) -> badges.unsaved(text)));
  }

  private Tag add(Supplier<String> text, String way, Runnable leave) {
    Tag words = Tag.of("span");
    Tag badge = Tag.of("div", "pill badge").add(words, Tag.iconButton("close", way, leave));
    workspace.scope.watch(
        text,
        value -> {
          words.text(value);
          badge.show(!value.isEmpty());
        });
    Tag.find("#badges").add(badge);
    return badge;
  }

  /** The wipe has labels of its own. */
  private String previewText() {
    Preview preview = workspace.preview.get();
    return preview.is(Preview.Kind.WIPE) ? "" : preview.title();
  }

  private String layerText(String layer) {
    boolean isAlone = !layer.equals(Layer.FINAL) && workspace.layers().contains(layer);
    return isAlone ? Labels.of(layer) + " layer alone" : "";
  }

  private String needsText() {
    List<String> files = workspace.session.standIn().missingFiles();
    String meanwhile =
        workspace.session.standIn().lacksModel()
            ? "It is on a stand-in model, with all its values kept."
            : "All its other values are in use.";
    return files.isEmpty() ? "" : "This Look needs " + FileNames.list(files) + ". " + meanwhile;
  }

  /** Dismissed, it stays away until the cause changes. */
  private Tag unsaved(String text) {
    Tag save =
        Tag.button(
            "Download project", () -> workspace.project.save(workspace.technique() + ".zip"));
    Tag retry = Tag.button("Try again", workspace.library::refresh);
    return text.isEmpty() ? Tag.of("div") : Notices.build("error", text, save, retry);
  }

  private Tag needs(String text) {
    Tag find = Tag.button("Find…", workspace.opener::pickAny);
    return text.isEmpty() ? Tag.of("div") : Notices.build("warning", text, find);
  }
}
