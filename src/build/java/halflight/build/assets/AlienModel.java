package halflight.build.assets;

import halflight.bake.Baker.Quality;
import halflight.build.generate.sculpt.AlienSculpt;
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
    BakedModels.save(AlienSculpt.of(HeadScan.read(downloads)), QUALITY, folder, "alien");
  }
}
