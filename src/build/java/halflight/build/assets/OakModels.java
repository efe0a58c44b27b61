package halflight.build.assets;

import halflight.bake.Cutout;
import halflight.build.generate.map.FloatImage;
import halflight.build.generate.map.ImageChannel;
import halflight.build.generate.plant.Meadow;
import halflight.build.generate.plant.Oak;
import java.io.IOException;
import java.nio.file.Path;

/** The tree, and the meadow that it stands in. */
final class OakModels implements Recipe {
  @Override
  public void make(Path downloads, Path folder) throws IOException {
    ImageChannel leaves = SurfaceMaps.sprig(downloads, "oak").channel(FloatImage.ALPHA);
    byte[] alpha = new byte[leaves.values().length];
    for (int i = 0; i < alpha.length; i++) {
      alpha[i] = (byte) Math.round(255 * leaves.values()[i]);
    }
    BakedModels.save(
        Oak.model(),
        new Cutout(leaves.width(), leaves.height(), alpha),
        BakedModels.FAST,
        folder,
        "tree");
    ModelPacker.save(Meadow.scenery(), folder, "meadow");
  }
}
