package halflight.export.model;

import halflight.export.ExportSubject;
import halflight.export.ExportedPart;
import halflight.json.Json;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.ModelLook;
import halflight.look.param.AssetParam;
import halflight.look.param.MapParam;
import halflight.look.param.Overrides;
import halflight.look.param.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The Look as an exported GLB carries it. */
final class CarriedLook {
  private CarriedLook() {}

  static Map<String, Object> of(ExportSubject subject) {
    Look look = subject.look();
    Map<String, Object> parts = new LinkedHashMap<>(look.parts());
    for (ExportedPart part : subject.parts()) {
      Values maps = part.shading().maps();
      Map<String, Object> slots = new LinkedHashMap<>();
      readFromModel(maps, Maps.COLOR, Maps.OPACITY, slots);
      readFromModel(maps, Maps.ROUGHNESS, Maps.METALLIC, slots);
      if (!slots.isEmpty()) {
        String name = part.part().name();
        Map<String, Object> own = Json.object(parts.getOrDefault(name, Map.of()), name);
        parts.put(name, Overrides.layOver(own, Map.of(Maps.PARAMS.name(), slots)));
      }
    }
    List<String> names = subject.sourceModel().model().partNames();
    return ModelLook.of(look.with(Look.PARTS.name(), parts), names);
  }

  /**
   * A user's map that is packed into another slot's image comes back only with that image, so that
   * slot must read the model's, and not a built-in map or none.
   */
  private static void readFromModel(
      Values maps, MapParam holder, MapParam packed, Map<String, Object> slots) {
    String held = maps.get(holder).file();
    if (AssetParam.isFile(maps.get(packed).file())
        && !AssetParam.isFile(held)
        && !held.equals(Maps.FROM_MODEL)) {
      slots.put(holder.name(), Maps.FROM_MODEL);
    }
  }
}
