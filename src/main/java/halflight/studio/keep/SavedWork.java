package halflight.studio.keep;

import halflight.json.Json;
import halflight.look.Look;
import halflight.studio.state.edit.Work;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Work as the JSON on a {@link Shelf}: {@code look}, {@code files} (ids by name) and {@code start}.
 */
public final class SavedWork {
  private SavedWork() {}

  public static Map<String, Object> json(Work work) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("look", work.look().json());
    json.put("files", work.files());
    json.put("start", work.start().json());
    return json;
  }

  public static Work read(Object json) {
    Map<String, Object> saved = Json.object(json, "the entry");
    Look look = Look.of(saved.getOrDefault("look", Json.NULL));
    Map<String, String> files = new LinkedHashMap<>();
    Json.object(saved.getOrDefault("files", Map.of()), "files")
        .forEach((name, id) -> files.put(name, Json.text(id, "files." + name)));
    return Work.of(look, files).startingFrom(Look.of(saved.getOrDefault("start", look.json())));
  }
}
