package halflight.studio.panel;

import halflight.look.Look;
import halflight.studio.page.Presets.Preset;
import halflight.studio.page.Preview;
import halflight.studio.page.Workspace;
import halflight.studio.state.edit.Materials;
import halflight.studio.state.edit.Work;
import halflight.studio.ui.Notices;
import halflight.studio.ui.Tag;
import java.util.List;

/** The presets as thumbnails. The picture tries the material; its corner opens the whole scene. */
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
    Tag list = Tag.of("ul", "presets");
    for (Preset preset : presets) {
      list.add(card(preset));
    }
    return list;
  }

  private Tag card(Preset preset) {
    Tag picture = Tag.of("img").attr("loading", "lazy").attr("alt", "");
    Tag material =
        Tag.button(
            preset.title(), () -> workspace.presets.load(preset, look -> tryOn(preset, look)));
    material.attr("class", "thumb").attr("title", "Try this material on your model");
    Tag scene = Tag.button("Scene", () -> workspace.presets.load(preset, this::openScene));
    scene.attr("class", "scene").label("Whole scene: " + preset.title());
    scene.attr("title", "Open the whole scene: its model, lights and camera too");
    material.add(picture.attr("src", preset.thumbnail()));
    return Tag.of("li").attr("data-preset", preset.name()).add(material, scene);
  }

  private void tryOn(Preset preset, Look look) {
    String part = workspace.part();
    workspace.session.seal();
    Work work = workspace.session.work();
    Look start = part.isEmpty() ? Materials.tryOn(work.start(), look, part) : work.start();
    workspace.session.replace(
        work.with(Materials.tryOn(work.look(), look, part)).startingFrom(start));
    Notices notices = workspace.notices;
    notices.say(
        preset.title() + " material on " + (part.isEmpty() ? "your model." : part + "."),
        notices.action("Open its whole scene", () -> openScene(look)));
  }

  private void openScene(Look look) {
    workspace.show(Preview.NONE);
    workspace.library.open(look);
  }
}
