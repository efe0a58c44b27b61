package halflight.viewer.worker;

import halflight.io.image.ImageSize;
import halflight.mesh.guess.PartGuess;
import halflight.mesh.guess.SmallMap;
import halflight.platform.ImageBitmap;
import halflight.platform.JsJson;
import halflight.scene.Texture;
import java.util.LinkedHashMap;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;

/** The entry point of {@code guess.js}, which a model's worker imports. */
public final class GuessMain {
  /** Enough to show an iris in an atlas. */
  private static final int SIDE = 256;

  private GuessMain() {}

  /** Takes the message that holds a model, and resolves with {@link PartGuess#json}. */
  @JSExport
  public static JSPromise<JSObject> work(JSArray<JSObject> values) {
    ModelMessage message = new ModelMessage(values);
    message.integer();
    message.text();
    PartGuess guess = new PartGuess(message.model());
    Map<String, SmallMap> maps = new LinkedHashMap<>();
    // One by one, so that large maps are never all in memory.
    JSPromise<Object> read = JSPromise.resolve(null);
    for (Texture map : guess.wantedMaps()) {
      // The page warns of a map that cannot be decoded. The guess does without it.
      read = read.flatThen(last -> decode(map, maps)).catchError(reason -> null);
    }
    return read.then(last -> JsJson.toJs(guess.json(maps)));
  }

  /** Throws for an image that is past the limit. */
  private static JSPromise<Object> decode(Texture map, Map<String, SmallMap> maps) {
    ImageSize.checkSize(map.file(), map.name());
    return ImageBitmap.decode(Int8Array.fromJavaArray(map.file()))
        .then(
            image -> {
              maps.put(map.name(), new SmallMap(SIDE, image.resized(SIDE, SIDE).toJavaArray()));
              image.close();
              return null;
            });
  }
}
