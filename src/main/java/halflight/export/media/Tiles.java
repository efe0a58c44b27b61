package halflight.export.media;

import halflight.json.Json;
import halflight.platform.WorkerJob;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws a PNG of any size in tiles. */
final class Tiles {
  /**
   * The largest texture size that WebGL2 guarantees. It is even, so tiles keep the 2×2 pixel quads
   * aligned.
   */
  private static final int SIDE = 2048;

  private Tiles() {}

  /** The options are those of {@code toBlob}, with both sides, the Look and the time. */
  static FrameSequence of(CaptureSource element, WorkerJob job, Map<String, Object> options) {
    double width = Json.number(options.getOrDefault("width", Json.NULL), "width");
    double height = Json.number(options.getOrDefault("height", Json.NULL), "height");
    int across = (int) Math.ceil(width / SIDE);
    return new FrameSequence(
        element,
        job,
        across * (int) Math.ceil(height / SIDE),
        index -> {
          int row = index / across;
          double left = index % across * SIDE;
          double bottom = row * SIDE;
          Map<String, Object> tile = new LinkedHashMap<>(options);
          tile.put(
              "tile",
              List.of(left, bottom, Math.min(SIDE, width - left), Math.min(SIDE, height - bottom)));
          return tile;
        });
  }

  static WorkerJob startJob() {
    return new WorkerJob("tiles.js");
  }
}
