package halflight.export.media;

import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * A run of pictures for a worker. Each is drawn once the worker has taken the one before, so no
 * work piles up on the GPU.
 *
 * @param options those of {@code toBitmap}, for each picture by its index
 */
record FrameSequence(
    ViewerElement element, WorkerJob errand, int count, IntFunction<Map<String, Object>> options) {

  void start() {
    start(() -> {});
  }

  /** {@code onLatePicture} runs if the picture in hand is drawn after the errand has ended. */
  void start(Runnable onLatePicture) {
    draw(0, onLatePicture);
  }

  private void draw(int index, Runnable onLatePicture) {
    errand.onProgress.accept((double) index / count);
    Map<String, Object> asked = options.apply(index);
    Promises.when(
        element.toBitmap(JsJson.toJs(asked)),
        bitmap -> {
          if (errand.isOver()) {
            onLatePicture.run();
          } else {
            CapturedFrame take = CapturedFrame.of(JsJson.toJs(asked), bitmap, index, count);
            errand.send(take, bitmap, () -> draw(index + 1, onLatePicture));
          }
        },
        errand::fail);
  }
}
