package halflight.build.assets;

import halflight.build.generate.Spheres;
import java.io.IOException;
import java.nio.file.Path;

/** The test sphere, and the globe that planets are drawn on. */
final class SphereModels implements Recipe {
  @Override
  public void make(Path downloads, Path folder) throws IOException {
    BakedModels.save(Spheres.uvSphere(128, 64), BakedModels.FAST, folder, "sphere");
    // host/globe.vert knows this number.
    ModelPacker.save(Spheres.globe(96), folder, "globe");
  }
}
