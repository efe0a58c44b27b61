package halflight.studio.panel;

import halflight.studio.learn.Lesson;
import halflight.studio.learn.Lessons;
import halflight.studio.learn.Plot;
import halflight.studio.learn.Plots;
import halflight.studio.page.Workspace;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Relevance;
import halflight.studio.text.Labels;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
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

  private static Tag layers(Workspace workspace, Scope scope) {
    Tag chips = Tag.of("div", "chips").attr("role", "group").label("Layer");
    for (String name : Relevance.layers(workspace.look(), List.of(workspace.part()))) {
      Runnable show = () -> workspace.session.change(Address.LAYER.write(workspace.look(), name));
      Tag chip = Tag.button(Labels.of(name), show);
      scope.watch(
          () -> Address.LAYER.read(workspace.look()).equals(name),
          isOn -> chip.state("aria-pressed", isOn));
      chips.add(chip);
    }
    return chips;
  }
}
