package halflight.viewer.frame;

import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.Camera;
import halflight.look.Look;
import halflight.render.plan.FrameParams;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** What {@code toBlob} or {@code toBitmap} was asked for. */
public final class CaptureOptions {
  private static final int LONGEST_SIDE = 16384;

  private static final int MOST_SAMPLES = 4096;

  /** All that WebGL2 guarantees. */
  private static final int LONGEST_IN_ONE_PIECE = 2048;

  final boolean isPng;

  /** Null for the view's. */
  @Nullable Look look;

  /** Whether it is left on the canvas, until the view is next drawn. */
  boolean stays;

  int width;
  int height;

  /** 0 leaves it to the view. */
  int samples;

  private double seconds;
  private @Nullable Boolean hasBackdrop;
  private @Nullable List<Object> tile;

  /** A side that the options lack follows from the view's. */
  public CaptureOptions(Object options, boolean isPng, ViewRenderer view) {
    this.isPng = isPng;
    seconds = view.clock.seconds();
    if (options != Json.NULL) {
      for (Map.Entry<String, Object> option : Json.object(options, "options").entrySet()) {
        if (option.getValue() != Json.NULL) {
          take(option.getKey(), option.getValue());
        }
      }
    }
    double scale =
        width > 0
            ? (double) width / view.width()
            : height > 0 ? (double) height / view.height() : 1;
    width = width > 0 ? width : pixels(Math.max(scale * view.width(), 1), "width", 1);
    height = height > 0 ? height : pixels(Math.max(scale * view.height(), 1), "height", 1);
  }

  public boolean needsTiles() {
    return isPng && Math.max(width, height) > LONGEST_IN_ONE_PIECE;
  }

  /** A promise of the PNG, which {@code tiles.js} makes by asking the element for each tile. */
  public JSObject inTiles(
      JSObject element, @Nullable JSObject options, @Nullable JSObject viewsLook) {
    return startTiles(element, options, viewsLook, width, height, seconds);
  }

  FrameParams frame(Camera camera) {
    FrameParams frame = new FrameParams(camera);
    frame.resize(width, height);
    frame.seconds = seconds;
    frame.hasBackdrop = hasBackdrop;
    for (int i = 0; tile != null && i < 4; i++) {
      frame.tile[i] = pixels(i < tile.size() ? tile.get(i) : Json.NULL, "tile", i / 2);
    }
    return frame;
  }

  private void take(String key, Object value) {
    if (key.equals("width")) {
      width = pixels(value, key, 1);
    } else if (key.equals("height")) {
      height = pixels(value, key, 1);
    } else if (key.equals("transparent")) {
      hasBackdrop = !Json.flag(value, key);
    } else if (key.equals("samples")) {
      samples = (int) Json.number(value, key);
      if (samples != Json.number(value, key) || samples < 1 || samples > MOST_SAMPLES) {
        throw Json.mismatch(value, key, "a whole number from 1 to 4,096");
      }
    } else if (key.equals("time")) {
      seconds = Json.number(value, key);
    } else if (key.equals("look")) {
      look = Look.of(value);
    } else if (key.equals("stay")) {
      stays = Json.flag(value, key);
    } else if (key.equals("tile") && !isPng) {
      tile = Json.list(value, key);
    } else {
      throw new BadInputException(key + ": there is no such option");
    }
  }

  private static int pixels(Object value, String key, int least) {
    double pixels = Json.number(value, key);
    if (pixels < least || pixels > LONGEST_SIDE) {
      throw Json.mismatch(value, key, least + " to 16,384 pixels");
    }
    return (int) (pixels + 0.5);
  }

  @JSBody(
      params = {"element", "options", "look", "width", "height", "time"},
      script =
          "var job = Object.assign({element: element, look: look}, options,"
              + " {width: width, height: height, time: time});"
              + " return resolver.module('tiles.js').then(function(tiles) { return tiles.work(job); });")
  private static native JSObject startTiles(
      JSObject element,
      @Nullable JSObject options,
      @Nullable JSObject look,
      int width,
      int height,
      double time);
}
