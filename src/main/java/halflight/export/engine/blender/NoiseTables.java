package halflight.export.engine.blender;

import static halflight.shading.reference.NoiseGlsl.cellValue;
import static halflight.shading.reference.SimplexGlsl.jenkins;
import static halflight.shading.reference.SimplexGlsl.simplexGradient;

import halflight.export.ExportFile;
import halflight.export.image.PngWriter;
import halflight.shading.reference.Vec3;
import java.util.List;

/**
 * The noises' lattices as images, since nodes cannot hash: the 64³ points round the origin, which
 * repeat further out. Slices of z lie in 8 rows of 8.
 */
final class NoiseTables {
  private static final int PERIOD = 64;
  private static final int SIDE = 8 * PERIOD;
  private static final int SEED = 0xdeadbeef;

  private NoiseTables() {}

  /**
   * A texel of the first has the values at four corners of a cell's face. In the second, each
   * channel is 100 times one more than a component of the gradient.
   */
  static List<ExportFile> files() {
    byte[] values = new byte[4 * SIDE * SIDE];
    byte[] gradients = new byte[3 * SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
      int x = i % SIDE;
      int y = i / SIDE;
      int z = centred(x / PERIOD + 8 * (y / PERIOD));
      for (int corner = 0; corner < 4; corner++) {
        Vec3 cell = new Vec3(centred(x + corner % 2), centred(y + (corner >> 1)), z);
        values[4 * i + corner] = PngWriter.level(cellValue(cell));
      }
      Vec3 gradient = simplexGradient(jenkins(centred(x), centred(y), jenkins(z, 0, SEED) ^ SEED));
      gradients[3 * i] = (byte) (int) (100 * (gradient.x() + 1));
      gradients[3 * i + 1] = (byte) (int) (100 * (gradient.y() + 1));
      gradients[3 * i + 2] = (byte) (int) (100 * (gradient.z() + 1));
    }
    return List.of(
        new ExportFile.Image("noise/value.png", PngWriter.write(SIDE, SIDE, values)),
        new ExportFile.Image("noise/simplex.png", PngWriter.write(SIDE, SIDE, gradients)));
  }

  /** The coordinate nearest 0 that has this place in the period. */
  private static int centred(int place) {
    return (place + PERIOD / 2) % PERIOD - PERIOD / 2;
  }
}
