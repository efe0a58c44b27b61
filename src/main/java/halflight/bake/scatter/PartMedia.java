package halflight.bake.scatter;

import halflight.json.Json;
import halflight.look.Look;
import halflight.look.PartShading;
import halflight.look.Placement;
import halflight.look.param.Values;
import halflight.look.technique.Translucent;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The parts of a model that light meets, each with its medium. */
public record PartMedia(Model model, List<Medium> media) {
  /** Stands for the colour map of a surface that light bounces off, which is not read. */
  private static final double MAPPED_COLOR = 0.5;

  /**
   * All that a Look says of how light scatters in a model, as JSON; empty if none does. After the
   * millimetres to a model unit comes an item for each part: its {@code color} and {@code
   * freePathMm} if it scatters, and else whether it is visible.
   */
  public static List<Object> settings(Look look, Model model) {
    List<Object> settings = new ArrayList<>();
    settings.add(new Placement(look.get(Look.PLACEMENT)).mmPerUnit(model.size()));
    boolean scatters = false;
    for (Part part : model.parts()) {
      PartShading shading = look.shading(part.keyIn(look));
      Values values = shading.values();
      scatters |= shading.scatters();
      settings.add(
          shading.scatters()
              ? List.of(values.json(Translucent.COLOR), values.json(Translucent.FREE_PATH_MM))
              : shading.isVisible());
    }
    return scatters ? settings : List.of();
  }

  /** From {@link #settings} that are not empty. Cut-outs are left out unless they scatter. */
  public static PartMedia of(Model whole, List<Object> settings) {
    double mmPerUnit = Json.number(settings.get(0), "");
    List<Part> parts = new ArrayList<>();
    List<Medium> media = new ArrayList<>();
    for (int i = 0; i < whole.parts().size(); i++) {
      Part part = whole.parts().get(i);
      Material material = part.material();
      float[] base = material.baseColor();
      Vec3 tint = new Vec3(base[0], base[1], base[2]);
      if (settings.get(i + 1) instanceof List<?> given) {
        Values values =
            new Values(
                Map.of(
                    Translucent.COLOR.name(),
                    given.get(0),
                    Translucent.FREE_PATH_MM.name(),
                    given.get(1)));
        Vec3 freePath = Vec3.of(values.get(Translucent.FREE_PATH_MM)).over(mmPerUnit);
        parts.add(part);
        media.add(Medium.of(Vec3.of(values.get(Translucent.COLOR)), tint, freePath));
      } else if (settings.get(i + 1).equals(true) && material.alphaCutoff() == 0) {
        parts.add(part);
        media.add(
            Medium.opaque(tint.times(material.maps().containsKey("color") ? MAPPED_COLOR : 1)));
      }
    }
    return new PartMedia(whole.withParts(parts), media);
  }
}
