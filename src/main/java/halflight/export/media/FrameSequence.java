package halflight.export.media;

import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Frames of a video, or tiles of a picture, for a worker. Each is drawn once the worker has taken
 * the one before, so no work piles up on the GPU.
 *
 * <p>{@code options} gives the options of {@code toBitmap} for each picture, by its index.
 */
record FrameSequence(
    CaptureSource element, WorkerJob job, int count, IntFunction<Map<String, Object>> options) {

  /**
   * {@code onLatePicture} runs if a picture that was already asked for is drawn after the job has
   * ended.
   */
  void start(Runnable onLatePicture) {
    draw(0, onLatePicture);
  }

  private void draw(int index, Runnable onLatePicture) {
    job.onProgress.accept((double) index / count);
    Map<String, Object> asked = options.apply(index);
    Promises.when(
        element.toBitmap(JsJson.toJs(asked)),
        bitmap -> {
          if (job.isOver()) {
            onLatePicture.run();
          } else {
            CapturedFrame frame = CapturedFrame.of(JsJson.toJs(asked), bitmap, index, count);
            job.send(frame, bitmap, () -> draw(index + 1, onLatePicture));
          }
        },
        job::fail);
  }
}
