package halflight.look;

import halflight.json.Json;
import halflight.look.param.AssetParam;
import halflight.look.param.MapSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The Look that an exported model carries: all of it but the model, the panorama and the clip
 * files. It names no file, so a model from a stranger cannot make the page fetch anything.
 */
public final class ModelLook {
  /** Its key in the {@code extras} of a glTF file. */
  public static final String KEY = "halflight";

  /** Under that key in a material's extras: how many UV sets come before those of the bake. */
  public static final String OWN_UV_SETS = "ownUvSets";

  /** Flags there, for what an export added to the user's material. */
  public static final String BAKED_OCCLUSION = "isOcclusionBaked";

  public static final String BAKED_VOLUME = "isVolumeBaked";
  public static final String DOUBLED_SPECULAR = "isSpecularDoubled";

  private ModelLook() {}

  /** As a partial Look, for a model with these parts. */
  public static Map<String, Object> of(Look look, List<String> partNames) {
    Map<String, Object> json =
        new LinkedHashMap<>(
            look.with("environment.map", Maps.NONE).with("animation.files", List.of()).json());
    json.remove(Look.MODEL.name());
    Map<String, Object> ofScenery = look.withModel(look.model()).parts();
    Map<String, Object> parts = new LinkedHashMap<>();
    for (Map.Entry<String, Object> part : look.parts().entrySet()) {
      String name = part.getKey();
      if (partNames.contains(name) || ofScenery.containsKey(name)) {
        parts.put(name, withEmbeddedMaps(Json.object(part.getValue(), name)));
      }
    }
    json.put(Look.PARTS.name(), parts);
    return withEmbeddedMaps(json);
  }

  /**
   * Those keys of {@code json} that a file has, or that a caller wants. Earlier exports have only
   * the material's.
   */
  public static Map<String, Object> only(Map<String, Object> json, Iterable<String> keys) {
    Map<String, Object> kept = new LinkedHashMap<>();
    for (String key : keys) {
      Object value = json.get(key);
      if (value != null) {
        kept.put(key, value);
      }
    }
    return kept;
  }

  /** {@code look} with all or some keys of what {@link #of} gave. Its scenery keeps its parts. */
  public static Look applyTo(Look look, Map<String, Object> json) {
    Look applied = look.overlaidWith(json);
    Map<String, Object> parts = new LinkedHashMap<>(look.parts());
    parts.putAll(applied.parts());
    return applied.with(Look.PARTS.name(), parts);
  }

  /** The exported model holds each of the user's images, with its slot's settings applied. */
  private static Map<String, Object> withEmbeddedMaps(Map<String, Object> material) {
    Map<String, Object> changed = new LinkedHashMap<>(material);
    Object given = material.get(Maps.PARAMS.name());
    if (given != null) {
      Map<String, Object> maps = new LinkedHashMap<>(Json.object(given, ""));
      for (Map.Entry<String, Object> slot : maps.entrySet()) {
        String name = MapSource.of(slot.getValue()).file();
        if (AssetParam.isFile(name) || name.equals(Maps.FROM_MODEL)) {
          slot.setValue(Maps.FROM_MODEL);
        }
      }
      changed.put(Maps.PARAMS.name(), maps);
    }
    return changed;
  }
}
