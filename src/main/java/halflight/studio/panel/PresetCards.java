package halflight.studio.panel;

import halflight.look.Look;
import halflight.studio.state.Work;
import halflight.studio.text.Labels;
import halflight.studio.ui.Notices;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Presets.Preset;
import halflight.studio.workspace.Preview;
import halflight.studio.workspace.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * The presets as thumbnails, by technique. The picture tries the material; its corner opens the
 * whole scene.
 */
final class PresetCards {
  private final Workspace workspace;

  private PresetCards(Workspace workspace) {
    this.workspace = workspace;
  }

  static Tag create(Workspace workspace) {
    PresetCards cards = new PresetCards(workspace);
    return workspace.scope.swap(workspace.presets.all::get, (scope, all) -> cards.list(all));
  }

  private Tag list(List<Preset> presets) {
    Tag groups = Tag.of("div");
    Map<String, Tag> lists = new HashMap<>();
    for (Preset preset : presets) {
      lists.computeIfAbsent(preset.technique(), name -> addGroup(groups, name)).add(card(preset));
    }
    return groups;
  }

  /** Adds a fold for a technique's presets, and returns its list. */
  private static Tag addGroup(Tag groups, String technique) {
    Tag list = Tag.of("ul", "presets").label(Labels.of(technique) + " presets");
    Tag title =
        Tag.of("summary").add(Tag.icon("chevron"), Tag.of("span").text(Labels.of(technique)));
    groups.add(
        Tag.of("details", "fold preset-group")
            .flag("open", true)
            .add(title, Tag.of("div").add(list)));
    return list;
  }

  private Tag card(Preset preset) {
    Tag picture = Tag.of("img").attr("loading", "lazy").attr("alt", "");
    Tag material =
        Tag.button(
            preset.title(), () -> workspace.presets.load(preset, look -> tryOn(preset, look)));
    material.attr("class", "thumb").attr("title", "Try this material on your model");
    Tag scene = Tag.button("Scene", () -> openScene(preset));
    scene.attr("class", "scene").label("Whole scene: " + preset.title());
    scene.attr("title", "Open the whole scene: its model, lights and camera too");
    material.add(picture.attr("src", preset.thumbnail()));
    return Tag.of("li").attr("data-preset", preset.name()).add(material, scene);
  }

  private void tryOn(Preset preset, Look look) {
    String part = workspace.part();
    workspace.editor.tryPreset(preset.title(), look, part);
    Notices notices = workspace.notices;
    notices.say(
        preset.title() + " material on " + (part.isEmpty() ? "your model." : part + "."),
        notices.action("Open its whole scene", () -> openScene(preset)));
  }

  private void openScene(Preset preset) {
    BooleanSupplier isWanted = workspace.editor.beginOpening();
    workspace.presets.load(
        preset,
        look -> {
          if (isWanted.getAsBoolean()) {
            workspace.show(Preview.NONE);
            workspace.editor.openPreset(Work.of(preset.title(), look, Map.of()));
          }
        });
  }
}
