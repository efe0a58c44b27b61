package halflight.studio.workspace;

import halflight.json.Json;
import halflight.look.Look;
import halflight.platform.Download;
import halflight.platform.JsJson;
import halflight.platform.Resolver;
import halflight.studio.element.Activity;
import halflight.studio.state.edit.Trees;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.typedarrays.Int8Array;

/** The site's presets. */
public final class Presets {
  public record Preset(String name, String title, String technique) {
    public String thumbnail() {
      return Resolver.url(FOLDER + name + ".jpg");
    }
  }

  private static final String FOLDER = "presets/";

  /** Empty until the list has come. */
  public final Cell<List<Preset>> all;

  private final Activity activity;
  private int lastAsked;

  Presets(Scope scope, Activity activity) {
    this.activity = activity;
    all = new Cell<>(scope, List.of());
    fetch("index.json", bytes -> all.set(list(bytes)));
  }

  /** Of several that are on their way, only the last asked for arrives. */
  public void load(Preset preset, Consumer<Look> then) {
    lastAsked++;
    int ticket = lastAsked;
    String file = preset.name + ".look.json";
    fetch(
        file,
        bytes -> {
          if (ticket == lastAsked) {
            then.accept(Look.of(JsJson.parse(bytes.toJavaArray())));
          }
        });
  }

  private void fetch(String file, Consumer<Int8Array> then) {
    String url = Resolver.url(FOLDER + file);
    activity.read(FOLDER + file, new Download().fetch(url, (received, total) -> {}), then);
  }

  private static List<Preset> list(Int8Array bytes) {
    List<Preset> presets = new ArrayList<>();
    for (Object item : Json.list(JsJson.parse(bytes.toJavaArray()), "presets")) {
      presets.add(new Preset(text(item, "name"), text(item, "title"), text(item, "technique")));
    }
    return presets;
  }

  private static String text(Object item, String key) {
    return Json.text(Trees.get(item, List.of(key)), key);
  }
}
