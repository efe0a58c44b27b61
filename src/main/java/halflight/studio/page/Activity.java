package halflight.studio.page;

import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import halflight.studio.state.edit.Trees;
import halflight.studio.ui.Notices;
import halflight.studio.ui.Tag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;

/** Shows that long work is under way, how far it has come, and why it failed. */
public final class Activity {
  private static final String DRAWING = "Preparing the picture";

  private final Viewer viewer;
  private final Notices notices;
  private final Tag label = Tag.of("span");
  private final Tag bar = Tag.of("progress").label("Progress");
  private final Tag cancel;
  private final Tag box = Tag.find("#activity");
  private final Set<Object> jobs = new HashSet<>();
  private final Set<WorkerJob> errands = new HashSet<>();

  Activity(Viewer viewer, Notices notices) {
    this.viewer = viewer;
    this.notices = notices;
    cancel = Tag.button("Cancel", this::cancel).attr("class", "quiet").show(false);
    box.add(label, bar, cancel);
    viewer.tag.on("progress", event -> showProgress(JsJson.toJava(event.getDetail())));
    viewer.tag.on(
        "load",
        event -> {
          if (errands.isEmpty()) {
            restart(DRAWING);
          }
        });
    viewer.tag.on("error", event -> report((Failure) event.getDetail()));
  }

  /** Shows {@code doing} until the work ends, and then either goes on or tells of the failure. */
  <T extends JSObject> void follow(String doing, JSPromise<T> work, Consumer<T> then) {
    follow(doing, work, then, this::report);
  }

  /** The same for a worker's result, which can be cancelled. */
  <T extends JSObject> void follow(
      String doing, WorkerJob errand, JSPromise<T> result, Consumer<T> then) {
    errands.add(errand);
    Promises.when(result, done -> errands.remove(errand), failure -> errands.remove(errand));
    follow(doing, result, then);
    restart(doing);
    cancel.show(true);
  }

  private <T extends JSObject> void follow(
      String doing, JSPromise<T> work, Consumer<T> then, Consumer<Failure> onFailure) {
    if (jobs.isEmpty()) {
      restart(doing);
      box.show(true);
    }
    Object job = new Object();
    jobs.add(job);
    Promises.when(
        work,
        result -> {
          finish(job);
          notices.guard(() -> then.accept(result));
        },
        failure -> {
          finish(job);
          onFailure.accept(failure);
        });
  }

  /** Follows a file's bytes. The browser's own failure would not say which file it was. */
  void read(String name, JSPromise<Int8Array> bytes, Consumer<Int8Array> then) {
    follow("Loading", bytes, then, failure -> notices.fail(name + ": " + failure.getMessage()));
  }

  public boolean isBusy() {
    return !jobs.isEmpty();
  }

  public void untilDrawn(JSPromise<JSObject> drawn) {
    follow(DRAWING, drawn, result -> {});
  }

  /** Follows all that the viewer has been asked for. */
  void whenDrawn(Runnable then) {
    follow(DRAWING, viewer.ready(), result -> then.run());
  }

  /** Not while the first picture loads, since there would be nothing to go back to. */
  void allowCancel() {
    cancel.show(!viewer.parts().isEmpty());
  }

  private void restart(String doing) {
    label.text(doing);
    bar.flag("value", false);
    cancel.show(false);
  }

  private void cancel() {
    new ArrayList<>(errands).forEach(WorkerJob::cancel);
    viewer.cancel();
  }

  private void finish(Object job) {
    jobs.remove(job);
    box.show(!jobs.isEmpty());
  }

  private void showProgress(Object progress) {
    untilDrawn(viewer.ready());
    Object stage = Trees.get(progress, List.of("stage"));
    boolean isBake = stage.equals("bake");
    label.text(
        isBake ? "Measuring thickness" : stage.equals("read") ? "Reading the model" : "Loading");
    bar.attr("value", Trees.get(progress, List.of("fraction")).toString());
    if (isBake) {
      cancel.show(false);
    } else {
      allowCancel();
    }
  }

  private void report(Failure error) {
    if (!error.isCancellation()) {
      notices.fail(error.getMessage());
    }
  }
}
