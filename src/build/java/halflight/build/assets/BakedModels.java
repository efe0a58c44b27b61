package halflight.build.assets;

import halflight.bake.Baker;
import halflight.bake.Baker.Quality;
import halflight.bake.Cutout;
import halflight.mesh.Model;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Bakes a built-in model and saves it. */
final class BakedModels {
  /** A third of the time of FINE, for models whose looks do not rest on bounced light. */
  static final Quality FAST = new Quality(2_500_000, 45_000);

  private BakedModels() {}

  static void save(Model model, Quality quality, Path folder, String name) throws IOException {
    save(model, Cutout.NONE, quality, folder, name);
  }

  /** {@code cutout} is the alpha of those parts that are cut out. */
  static void save(Model model, Cutout cutout, Quality quality, Path folder, String name)
      throws IOException {
    ModelPacker.save(bake(model, cutout, quality), folder, name);
  }

  static Model bake(Model model, Cutout cutout, Quality quality) {
    List<Cutout> cutouts =
        model.parts().stream()
            .map(p -> p.material().alphaCutoff() > 0 ? cutout : Cutout.NONE)
            .toList();
    return model.withBake(Baker.bake(model, cutouts, quality, progress -> {}));
  }
}
