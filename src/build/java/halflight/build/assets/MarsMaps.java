package halflight.build.assets;

import static halflight.build.generate.Curves.bell;
import static halflight.build.generate.Curves.mix;
import static halflight.build.generate.Curves.saturate;
import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.Noise;
import halflight.build.generate.Spheres;
import halflight.build.generate.map.Craters;
import halflight.build.generate.map.FloatImage;
import halflight.build.generate.map.FloatImage.Kind;
import halflight.build.generate.map.ImageChannel;
import halflight.build.generate.map.MarsTerrain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The colour and height of a world like Mars. */
final class MarsMaps implements Recipe {
  private static final int WIDTH = 2048;
  private static final int CRATERS = 14_000;
  private static final double LOWEST_KM = -6;
  private static final double HIGHEST_KM = 13;
  private static final int[] BASALT = {0x58, 0x49, 0x41};
  private static final int[] RUST = {0xa2, 0x68, 0x48};
  private static final int[] DUST = {0xcf, 0x9e, 0x74};
  private static final int[] ICE = {0xf2, 0xec, 0xe4};

  @Override
  public void make(Path downloads, Path folder) throws IOException {
    ImageChannel ice = overGlobe(MarsTerrain::ice);
    ImageChannel canyon = overGlobe(MarsTerrain::canyon);
    ImageChannel all = Craters.relief(WIDTH, CRATERS, p -> mix(0.1, 0.9, MarsTerrain.highland(p)));
    ImageChannel craters =
        all.paint((x, y) -> all.at(x, y) * (1 - ice.at(x, y)) * (1 - canyon.at(x, y)));
    ImageChannel land = overGlobe(MarsTerrain::height);
    ImageChannel height =
        land.paint(
            (x, y) -> (land.at(x, y) + craters.at(x, y) - LOWEST_KM) / (HIGHEST_KM - LOWEST_KM));
    FloatImage.grey(height).save(folder, "mars-height", Kind.EXACT, WIDTH / 2);

    // Dust settles on high ground, and dark sand gathers in hollows.
    ImageChannel drifts = overGlobe(MarsMaps::drifts);
    ImageChannel dust =
        land.paint(
            (x, y) ->
                drifts.at(x, y)
                    + 0.012 * land.at(x, y)
                    + 0.08 * craters.at(x, y)
                    - 0.3 * canyon.at(x, y));
    FloatImage.of(
            3, c -> dust.paint((x, y) -> mix(soil(dust.at(x, y), c), ICE[c], ice.at(x, y)) / 255))
        .save(folder, "mars-color", Kind.COLOR, WIDTH / 2);
  }

  /** From bare basalt at 0 to deep dust at 1, drawn out along the east-west winds. */
  private static double drifts(Vector3dc p) {
    Vector3d blown = new Vector3d(p).mul(1, 1.5, 1).fma(0.09, Noise.vector(p, 3.5, 60));
    double belts = 0.44 * bell(p.y() + 0.33, 0.3) + 0.22 * bell(p.y() - 0.8, 0.12);
    double bare = smoothstep(0, 0.5, belts + 0.75 * Noise.fractal(blown, 1.7, 8, 0.6, 64));
    return 0.7 - 0.56 * bare + 0.2 * Noise.fractal(blown, 5, 6, 0.72, 80);
  }

  private static double soil(double dust, int channel) {
    return dust < 0.5
        ? mix(BASALT[channel], RUST[channel], Math.max(-0.3, 2 * dust))
        : mix(RUST[channel], DUST[channel], saturate(2 * dust - 1));
  }

  private static ImageChannel overGlobe(ToDoubleFunction<Vector3dc> field) {
    return ImageChannel.of(
        WIDTH,
        WIDTH / 2,
        (x, y) ->
            field.applyAsDouble(Spheres.direction((x + 0.5) / WIDTH, (y + 0.5) / (0.5 * WIDTH))));
  }
}
