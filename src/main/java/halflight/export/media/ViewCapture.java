package halflight.export.media;

import halflight.look.Look;
import halflight.platform.ImageBitmap;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;

/**
 * Pictures and videos of an element's view, in its shape, once all that its Look names has loaded.
 * A longer side of 0 is the view's own.
 */
public final class ViewCapture {
  private static final double POSTER_SIDE = 1280;

  private final CaptureSource element;
  private int recordings;
  private boolean wasPaused;

  public ViewCapture(CaptureSource element) {
    this.element = element;
  }

  /** A PNG. Without {@code hidesBackdrop} it has the Look's backdrop, which may be transparent. */
  public WorkerJob picture(int longerSide, boolean hidesBackdrop) {
    WorkerJob job = Tiles.startJob();
    double seconds = element.getTime();
    whenReady(
        job,
        look -> {
          Map<String, Object> options = options(look, seconds, longerSide, 1);
          if (hidesBackdrop) {
            options.put("transparent", true);
          }
          Tiles.of(element, job, options).start(() -> {});
        });
    return job;
  }

  /** Sends the frames of a video to {@code job}, whose worker has a {@link VideoRecorder}. */
  public void video(WorkerJob job, int longerSide, VideoPlan plan) {
    pauseDuring(job);

    double seconds = element.getTime();
    whenReady(
        job,
        look -> {
          // Chroma subsampling needs even sides.
          Map<String, Object> options = options(look, plan.time(seconds), longerSide, 2);
          options.put("transparent", false);
          options.put("stay", true);
          new FrameSequence(
                  element,
                  job,
                  plan.frames(),
                  index -> {
                    options.put("look", plan.frame(look, seconds, index).json());
                    return options;
                  })
              .start(this::redraw);
        });
  }

  /** It is drawn at time 0, where an embed starts, so that the first frame does not jump. */
  public void poster(WorkerJob job, Consumer<ImageBitmap> then) {
    whenReady(
        job,
        look -> job.await(element.toBitmap(JsJson.toJs(options(look, 0, POSTER_SIDE, 1))), then));
  }

  /**
   * The view shows a video's frames instead of drawing its own in between. Recordings may overlap,
   * so the first pauses the clock and the last restores it.
   */
  private void pauseDuring(WorkerJob job) {
    if (recordings++ == 0) {
      wasPaused = element.isPaused();
      element.setPaused(true);
    }
    Runnable end =
        () -> {
          if (--recordings == 0) {
            element.setPaused(wasPaused);
          }
          redraw();
        };
    Promises.when(job.file(), file -> end.run(), failure -> end.run());
  }

  /** Setting the time schedules a frame, even if the time is the same. */
  private void redraw() {
    element.setTime(element.getTime());
  }

  private void whenReady(WorkerJob job, Consumer<Look> then) {
    job.await(element.getReady(), unused -> then.accept(Look.of(JsJson.toJava(element.getLook()))));
  }

  /** For {@code toBitmap}, with each side rounded to a {@code multiple}. */
  private Map<String, Object> options(Look look, double seconds, double longerSide, int multiple) {
    double ratio = Window.current().getDevicePixelRatio();
    double width = Math.max(ratio * element.getClientWidth(), 1);
    double height = Math.max(ratio * element.getClientHeight(), 1);
    double scale = (longerSide > 0 ? longerSide / Math.max(width, height) : 1) / multiple;
    Map<String, Object> options = new LinkedHashMap<>();
    options.put("width", multiple * Math.max(Math.rint(scale * width), 1));
    options.put("height", multiple * Math.max(Math.rint(scale * height), 1));
    options.put("look", look.json());
    options.put("time", seconds);
    return options;
  }
}
