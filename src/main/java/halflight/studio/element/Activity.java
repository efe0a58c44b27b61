package halflight.studio.element;

import halflight.json.Json;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.studio.state.edit.Trees;
import halflight.studio.ui.Notices;
import halflight.studio.ui.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;

/** Shows that long work is under way, how far it has come, and why it failed. */
public final class Activity {
  private static final String DRAWING = "Preparing the picture";

  private final ViewerElement viewer;
  private final Notices notices;
  private final Tag label = Tag.of("span");
  private final Tag bar = Tag.of("progress").label("Progress");
  private final Tag cancel;
  private final Tag box = Tag.find("#activity");

  /** How to stop each of the tasks that can be cancelled. */
  private final List<Runnable> cancellable = new ArrayList<>();

  private int tasks;

  public Activity(ViewerElement viewer, Notices notices) {
    this.viewer = viewer;
    this.notices = notices;
    cancel = Tag.button("Cancel", this::cancel).attr("class", "quiet").show(false);
    box.add(label, bar, cancel);
    viewer.tag.on("progress", event -> showProgress(JsJson.toJava(event.getDetail())));
    viewer.tag.on(
        "load",
        event -> {
          if (cancellable.isEmpty()) {
            restart(DRAWING);
          }
        });
    viewer.tag.on("error", event -> report((Failure) event.getDetail()));
  }

  /** Shows a task, with a Cancel button that calls {@code stop}. Run the result when it ends. */
  public Runnable begin(String doing, Runnable stop) {
    cancellable.add(stop);
    count(1);
    restart(doing);
    return () -> {
      cancellable.remove(stop);
      cancel.show(!cancellable.isEmpty());
      count(-1);
    };
  }

  /** Follows a file's bytes. The browser's own failure would not say which file it was. */
  public void read(String name, JSPromise<Int8Array> bytes, Consumer<Int8Array> then) {
    follow("Loading", bytes, then, failure -> notices.fail(name + ": " + failure.getMessage()));
  }

  public boolean isBusy() {
    return tasks > 0;
  }

  public void untilDrawn(JSPromise<JSObject> drawn) {
    follow(DRAWING, drawn, result -> {}, this::report);
  }

  public void report(Failure failure) {
    if (!failure.isCancellation()) {
      notices.fail(failure.getMessage());
    }
  }

  /** Follows all that the element has been asked for. */
  void whenDrawn(Runnable then) {
    follow(DRAWING, viewer.ready(), result -> then.run(), this::report);
  }

  /** Not while the first picture loads, since there would be nothing to go back to. */
  void allowCancel() {
    cancel.show(!cancellable.isEmpty() || !viewer.parts().isEmpty());
  }

  private <T extends JSObject> void follow(
      String doing, JSPromise<T> work, Consumer<T> then, Consumer<Failure> onFailure) {
    if (tasks == 0) {
      restart(doing);
    }
    count(1);
    Promises.when(
        work,
        result -> {
          count(-1);
          notices.guard(() -> then.accept(result));
        },
        failure -> {
          count(-1);
          onFailure.accept(failure);
        });
  }

  private void count(int more) {
    tasks += more;
    box.show(tasks > 0);
  }

  private void restart(String doing) {
    label.text(doing);
    bar.flag("value", false);
    cancel.show(!cancellable.isEmpty());
  }

  private void cancel() {
    new ArrayList<>(cancellable).forEach(Runnable::run);
    viewer.cancel();
  }

  private void showProgress(Object progress) {
    untilDrawn(viewer.ready());
    Object stage = Trees.get(progress, List.of("stage"));
    boolean isBake = stage.equals("bake");
    label.text(
        isBake ? "Tracing the model" : stage.equals("read") ? "Reading the model" : "Loading");
    bar.attr("value", Json.numeral((Double) Trees.get(progress, List.of("fraction"))));
    if (isBake) {
      cancel.show(!cancellable.isEmpty());
    } else {
      allowCancel();
    }
  }
}
