package halflight.build.generate.sculpt;

import halflight.build.generate.GeneratedMaterials;
import halflight.build.generate.ModelBuilder;
import halflight.mesh.Model;
import java.util.Map;

/** The head scan, subdivided for a smooth silhouette and otherwise unchanged. */
public final class Head {
  private Head() {}

  public static Model of(Scan scan) {
    ModelBuilder model = new ModelBuilder();
    scan.smoothed().addTo(model);
    Map<String, String> maps =
        Map.of("color", "head-color", "normal", "head-normal", "specular", "head-specular");
    model.endPart("Skin", GeneratedMaterials.mapped(0.5f, maps));
    return model.model();
  }
}
