package halflight.export;

import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.SurfaceSettings;
import halflight.look.param.Overrides;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.ShownMaterial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A model and its Look as the viewer resolves them. */
public final class ShownModel {
  private ShownModel() {}

  /**
   * The Look with each part's settings under its own name, and with what follows from its images'
   * alpha written out. See {@link ShownMaterial#withAlphaFound}.
   */
  public static Look look(Look look, Model model, Predicate<String> hasAlpha) {
    Map<String, Object> parts = new LinkedHashMap<>(look.parts());
    for (Part part : model.parts()) {
      String key = part.keyIn(look);
      Map<String, Object> own = Json.object(look.parts().getOrDefault(key, Map.of()), key);
      PartShading given = look.shading(key);
      PartShading found = ShownMaterial.withAlphaFound(part.material(), given, hasAlpha);
      if (!found.maps().json().equals(given.maps().json())) {
        own =
            Overrides.layOver(
                own,
                Map.of(
                    Maps.PARAMS.name(),
                    Map.of(Maps.OPACITY.name(), found.maps().json(Maps.OPACITY))));
      } else if (!found.surface().json().equals(given.surface().json())) {
        own =
            Overrides.layOver(
                own,
                Map.of(
                    SurfaceSettings.PARAMS.name(),
                    Map.of(
                        SurfaceSettings.ALPHA.name(),
                        found.surface().json(SurfaceSettings.ALPHA))));
      }
      if (!own.isEmpty()) {
        parts.put(part.name(), own);
      }
    }
    return look.with(Look.PARTS.name(), parts);
  }

  /** With its {@link ShownMaterial}. */
  static Part part(Look look, Part own) {
    return own.withMaterial(ShownMaterial.of(own.material(), look.shading(own.name())));
  }

  /** With only its visible parts, each with its {@link ShownMaterial}. */
  static Model of(Look look, Model model) {
    List<Part> parts = new ArrayList<>();
    for (Part part : model.parts()) {
      if (look.shading(part.name()).isVisible()) {
        parts.add(part(look, part));
      }
    }
    if (parts.isEmpty()) {
      throw new BadInputException("every part is hidden, so there is nothing to export");
    }
    return model.withParts(parts);
  }
}
