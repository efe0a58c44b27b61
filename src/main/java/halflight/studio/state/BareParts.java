package halflight.studio.state;

import halflight.json.Json;
import halflight.look.Look;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A model's parts that are meshes with no material.
 *
 * @param sharedNames for each, the name under which a Look may hold settings for all of them
 */
public record BareParts(Map<String, Object> sharedNames) {
  static final BareParts NONE = new BareParts(Map.of());

  static BareParts of(Object json) {
    return json == Json.NULL ? NONE : new BareParts(Json.object(json, "bareParts"));
  }

  boolean hasAll(List<String> parts) {
    return !parts.isEmpty() && sharedNames.keySet().containsAll(parts);
  }

  /**
   * With the settings under a shared name handed to each part, where the panel can edit them. The
   * picture stays.
   */
  public Look migrated(Look look) {
    Map<String, Object> parts = new LinkedHashMap<>(look.parts());
    sharedNames.forEach(
        (part, shared) -> {
          Object settings = look.parts().get(shared);
          if (settings != null && !part.equals(shared)) {
            parts.putIfAbsent(part, settings);
            parts.remove(shared);
          }
        });
    return parts.equals(look.parts()) ? look : look.with(Look.PARTS.name(), parts);
  }
}
