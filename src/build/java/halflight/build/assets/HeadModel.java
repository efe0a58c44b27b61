package halflight.build.assets;

import halflight.bake.Baker.Quality;
import halflight.build.generate.sculpt.Head;
import java.io.IOException;
import java.nio.file.Path;

/** The scanned head. */
final class HeadModel implements Recipe {
  @Override
  public void make(Path downloads, Path folder) throws IOException {
    BakedModels.save(Head.of(HeadScan.read(downloads)), Quality.FINE, folder, "head");
  }
}
