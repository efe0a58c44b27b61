package halflight.studio.state.edit;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.World;
import halflight.look.param.AssetParam;
import halflight.look.param.MapSource;
import halflight.look.param.Param;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tries a preset's material on the user's own model, lights and camera. */
public final class PresetMaterial {
  private PresetMaterial() {}

  /** {@code look} with the preset's technique and values on one part, or on the whole. */
  public static Look tryOn(Look look, Look preset, String part) {
    PartShading shading = Address.shading(preset, Address.WHOLE);
    String technique = shading.technique().params().name();
    Address material = Address.material(part);
    Look tried = material.child(Look.TECHNIQUE).set(look, technique);
    tried = material.child(technique).set(tried, shading.values().json());
    // A world fits any model. A part leaves alone the one that other parts may show.
    String world = preset.get(Look.WORLD).get(World.TYPE);
    if (shading.technique().isEquirectangular() && (part.isEmpty() || !world.equals(World.NONE))) {
      for (Param section : List.of(Look.WORLD, Look.RINGS)) {
        tried = tried.with(section.name(), preset.values().json(section));
      }
      tried = part.isEmpty() ? WorldEdits.withType(tried, world) : tried;
    }
    // Maps and parts are made for one model, so they come along only to that model.
    return part.isEmpty() && look.model().equals(preset.model())
        ? withParts(withMaps(tried, preset), preset)
        : tried;
  }

  private static Look withMaps(Look look, Look preset) {
    Look mapped = look;
    for (Param slot : Maps.PARAMS.members()) {
      Address address = Address.material(Address.WHOLE).child(Maps.PARAMS).child(slot);
      if (!AssetParam.isFile(MapSource.of(address.read(look)).file())) {
        mapped = address.set(mapped, address.read(preset));
      }
    }
    return mapped;
  }

  private static Look withParts(Look look, Look preset) {
    Map<String, Object> parts = new LinkedHashMap<>(preset.parts());
    parts.putAll(look.parts());
    return look.with(Look.PARTS.name(), parts);
  }
}
