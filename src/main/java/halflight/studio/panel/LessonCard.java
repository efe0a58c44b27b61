package halflight.studio.panel;

import halflight.studio.learn.Lesson;
import halflight.studio.text.Labels;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Preview;
import halflight.studio.workspace.Workspace;

/** Steps through a lesson. Each step is a preview, so the user's Look is never touched. */
final class LessonCard {
  private static final int NOT_STARTED = -1;

  private final Workspace workspace;
  private final Lesson lesson;
  private final Tag title = Tag.of("h2");
  private final Tag text = Tag.of("p");
  private final Tag count = Tag.of("small");
  private final Tag back = Tag.button("Back", () -> go(step() - 1));
  private final Tag next = Tag.button("", () -> go(step() + 1)).attr("class", "primary");

  private LessonCard(Workspace workspace, Lesson lesson) {
    this.workspace = workspace;
    this.lesson = lesson;
  }

  static Tag create(Workspace workspace, Scope scope, Lesson lesson) {
    LessonCard card = new LessonCard(workspace, lesson);
    scope.watch(card::step, card::show);
    Tag words = Tag.of("div", "words").attr("aria-live", "polite").add(card.title, card.text);
    Tag buttons = Tag.of("div", "bar").add(card.count, card.back, card.next);
    return Tag.of("section", "card").label("Lesson").add(words, buttons);
  }

  static void end(Workspace workspace) {
    if (workspace.preview.get().is(Preview.Kind.LESSON)) {
      workspace.show(Preview.NONE);
    }
  }

  private int step() {
    Preview preview = workspace.preview.get();
    return preview.is(Preview.Kind.LESSON) ? preview.index() : NOT_STARTED;
  }

  private void go(int step) {
    if (step == lesson.steps().size()) {
      end(workspace);
    } else {
      String name = "Lesson: " + lesson.steps().get(step).title();
      workspace.show(new Preview(Preview.Kind.LESSON, step, name, look -> lesson.show(look, step)));
    }
  }

  private void show(int step) {
    int steps = lesson.steps().size();
    back.show(step != NOT_STARTED).enable(step > 0);
    if (step == NOT_STARTED) {
      title.text(Labels.of(lesson.technique()) + ", one trick at a time");
      text.text("Build the picture up from plain Lambert. Your own Look stays as it is.");
      count.text(steps + " short steps");
      next.text("Start the lesson");
    } else {
      title.text(lesson.steps().get(step).title());
      text.text(lesson.steps().get(step).text());
      count.text("Step " + (step + 1) + " of " + steps);
      next.text(step == steps - 1 ? "Finish" : "Next");
    }
  }
}
