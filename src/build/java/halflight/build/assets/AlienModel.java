package halflight.build.assets;

import halflight.bake.Baker.Quality;
import halflight.bake.Cutout;
import halflight.build.generate.rig.RiggedModel;
import halflight.build.generate.sculpt.AlienSculpt;
import halflight.mesh.Model;
import java.io.IOException;
import java.nio.file.Path;

/** The creature. */
final class AlienModel implements Recipe {
  /**
   * The creases are already painted dark, so a coarse bake is enough, and it compresses far better.
   */
  private static final Quality QUALITY = new Quality(2_000_000, 20_000);

  @Override
  public void make(Path downloads, Path folder) throws IOException {
    RiggedModel alien = AlienSculpt.of(HeadScan.read(downloads));
    Model baked = BakedModels.bake(alien.model(), Cutout.NONE, QUALITY);
    ModelPacker.save(ModelPacker.withRig(baked, alien.rig()), folder, "alien");
  }
}
