package halflight.studio.panel;

import halflight.look.Display;
import halflight.look.technique.Layer;
import halflight.studio.learn.Lesson;
import halflight.studio.learn.Lessons;
import halflight.studio.learn.Plot;
import halflight.studio.learn.Plots;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Relevance;
import halflight.studio.text.Labels;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Preview;
import halflight.studio.workspace.Workspace;
import java.util.List;

/** Why the selected technique works: its lesson, its layers one at a time, and its curves. */
final class LearnTab {

  private LearnTab() {}

  static Tag create(Workspace workspace) {
    Tag lessonAndLayers =
        workspace.scope.swap(
            workspace::technique, (scope, technique) -> build(workspace, scope, technique));
    Tag plots =
        workspace.clock.swap(
            () -> List.of(workspace.tab.get(), workspace.technique(), workspace.part()),
            (scope, key) -> plots(workspace, scope));
    return Tag.of("div").add(lessonAndLayers, plots);
  }

  /** They are worked out only while they can be seen. */
  private static Tag plots(Workspace workspace, Scope scope) {
    Tag plots = Tag.of("div");
    if (workspace.tab.get() == Workspace.Tab.LEARN) {
      for (Plot plot : Plots.of(workspace.technique())) {
        plots.add(PlotView.create(workspace, scope, plot));
      }
    }
    return plots;
  }

  private static Tag build(Workspace workspace, Scope scope, String technique) {
    Tag tab = Tag.of("div");
    Lesson lesson = Lessons.of(technique);
    LessonCard.end(workspace);
    if (lesson != null) {
      tab.add(LessonCard.create(workspace, scope, lesson));
    }
    return tab.add(Tag.of("h2").text("One layer alone"), layers(workspace, scope));
  }

  /** A layer alone is a preview, so it is not saved and leaves undo and redo as they are. */
  private static Tag layers(Workspace workspace, Scope scope) {
    Tag chips = Tag.of("div", "chips").attr("role", "group").label("Layer");
    for (String name : Relevance.layers(workspace.look(), List.of(workspace.part()))) {
      Tag chip = Tag.button(Labels.of(name), () -> showLayer(workspace, name));
      scope.watch(
          () -> shownLayer(workspace).equals(name), isOn -> chip.state("aria-pressed", isOn));
      chips.add(chip);
    }
    return chips;
  }

  private static void showLayer(Workspace workspace, String name) {
    String title = name.equals(Layer.FINAL) ? "All layers" : Labels.of(name) + " layer alone";
    int index = Display.LAYER.options().indexOf(name);
    workspace.show(
        Address.LAYER.read(workspace.look()).equals(name)
            ? Preview.NONE
            : new Preview(Preview.Kind.LAYER, index, title, look -> Address.LAYER.set(look, name)));
  }

  private static Object shownLayer(Workspace workspace) {
    Preview preview = workspace.preview.get();
    return preview.is(Preview.Kind.LAYER)
        ? Display.LAYER.options().get(preview.index())
        : Address.LAYER.read(workspace.look());
  }
}
