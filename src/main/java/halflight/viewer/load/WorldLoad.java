package halflight.viewer.load;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.Rings;
import halflight.look.World;
import halflight.look.param.Values;
import halflight.platform.Download;
import halflight.platform.ImageBitmap;
import halflight.platform.JsJson;
import halflight.platform.Resolver;
import halflight.render.gl.Device;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.json.JSON;
import org.teavm.jso.workers.Worker;

/**
 * Has {@code world.js} generate a world's maps, or that of rings. It finishes when they are whole.
 */
final class WorldLoad extends Load<Boolean> {
  @JSFunctor
  interface OnMap extends JSObject {
    void arrived(String slot, ImageBitmap image, boolean isWhole);
  }

  @JSFunctor
  interface OnFailure extends JSObject {
    void failed(String reason, boolean hasStopped);
  }

  /** One serves the page, and stays, so that a slider finds its programs compiled. */
  private static @Nullable Worker worker;

  /** Equal for loads whose maps may stand in for each other's. */
  private final String family;

  /**
   * The family's newest maps, by slot. While a slider moves, every load is cancelled before its
   * sketch arrives, and these are all that there is to show.
   */
  private final Map<String, ImageLoad> standIns;

  private final Map<String, ImageLoad> maps = new LinkedHashMap<>();

  private WorldLoad(
      JSObject values,
      int width,
      String family,
      Map<String, ImageLoad> standIns,
      Listener listener) {
    super("the world could not be generated", listener);
    this.family = family;
    this.standIns = standIns;
    request(
        worker(),
        download,
        values,
        family.equals(Maps.RINGS.name()),
        width,
        this::arrived,
        this::failed);
  }

  /** The one of these loads that makes a slot's map for a Look. It is added if there is none. */
  static WorldLoad among(
      Map<String, Load<?>> loads, Look look, String slot, int detail, Listener listener) {
    boolean isRings = slot.equals(Maps.RINGS.name());
    Values values = look.get(isRings ? Look.RINGS : Look.WORLD);
    JSObject json = JsJson.toJs(values.json());
    int width = Device.textureSide(isRings ? Rings.MAP_WIDTH : 512 << (detail + 1));
    String key = width + JSON.stringify(json);
    if (!loads.containsKey(key)) {
      String family = isRings ? slot : values.get(World.TYPE) + (int) values.get(World.SEED);
      Map<String, ImageLoad> standIns = new LinkedHashMap<>();
      for (Load<?> load : loads.values()) {
        if (load instanceof WorldLoad other && other.family.equals(family)) {
          standIns = other.standIns;
        }
      }
      loads.put(key, new WorldLoad(json, width, family, standIns, listener));
    }
    return (WorldLoad) Objects.requireNonNull(loads.get(key));
  }

  /** The best map that there is for a slot so far. It may have no image yet. */
  ImageLoad map(String slot) {
    return maps.getOrDefault(slot, standIns.getOrDefault(slot, new ImageLoad(slot, listener)));
  }

  private static Worker worker() {
    if (worker == null) {
      worker = Resolver.startWorker("world.js");
    }
    return worker;
  }

  private void arrived(String slot, ImageBitmap image, boolean isWhole) {
    ImageLoad map = new ImageLoad(slot, listener);
    maps.put(slot, map);
    standIns.put(slot, map);
    value = isWhole ? true : null;
    map.finish(image);
  }

  private void failed(String reason, boolean hasStopped) {
    if (hasStopped) {
      worker = null;
    }
    fail(name + ": " + reason);
  }

  @JSBody(
      params = {"worker", "download", "values", "isRings", "width", "onMap", "onFailure"},
      script =
          "var channel = new MessageChannel(), port = channel.port1, signal = download.signal;"
              + " port.onmessage = function(e) { var d = e.data;"
              + "  d.slots ? d.slots.forEach(function(slot, i) { onMap(slot, d.images[i], d.whole); })"
              + "   : onFailure(d, false);"
              + "  if (d.whole) download.abort(); };"
              + " signal.onabort = function() { port.postMessage(0); };"
              + " worker.addEventListener('error', function(e) { e.preventDefault(); worker.terminate();"
              + "  onFailure('world.js could not be fetched, or its worker stopped', true); }, {signal: signal});"
              + " worker.postMessage({values: values, rings: isRings, width: width, port: channel.port2}, [channel.port2]);")
  private static native void request(
      Worker worker,
      Download download,
      JSObject values,
      boolean isRings,
      int width,
      OnMap onMap,
      OnFailure onFailure);
}
