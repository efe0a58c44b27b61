package halflight.build.assets;

import halflight.build.generate.Plinth;
import halflight.build.generate.sculpt.Bust;
import java.io.IOException;
import java.nio.file.Path;

/** The carved bust, and the plinth that it stands on. */
final class BustModels implements Recipe {
  @Override
  public void make(Path downloads, Path folder) throws IOException {
    BakedModels.save(Bust.of(HeadScan.read(downloads)), BakedModels.FAST, folder, "bust");
    ModelPacker.save(Plinth.scenery(), folder, "plinth");
  }
}
