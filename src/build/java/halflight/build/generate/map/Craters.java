package halflight.build.generate.map;

import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.Noise;
import halflight.build.generate.Spheres;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Impact craters, laid out on the sphere so that they are round at every latitude. */
public final class Craters {
  /** In radians. */
  private static final double SMALLEST = 0.0045;

  private static final double LARGEST = 0.085;

  /** In radii: where the blanket of ejecta ends. */
  private static final double REACH = 2.2;

  private Craters() {}

  /**
   * Their relief in kilometres. {@code survival} is the chance that one is still seen at a place.
   */
  public static ImageChannel relief(int width, int count, ToDoubleFunction<Vector3dc> survival) {
    ImageChannel relief = new ImageChannel(width, width / 2, new float[width * width / 2]);
    Random random = new Random(4);
    for (int rank = 1; rank <= count; rank++) {
      Vector3d centre = Noise.direction(random);
      // Four times as many at half the size, as counts on Mars and the Moon find.
      double radius = Math.min(LARGEST, SMALLEST * Math.sqrt((double) count / rank));
      double depth = 21 * Math.pow(radius, 0.55) * (0.2 + 0.8 * Math.pow(random.nextDouble(), 2));
      if (random.nextDouble() < survival.applyAsDouble(centre)) {
        stamp(relief, centre, radius, depth);
      }
    }
    return relief;
  }

  private static void stamp(ImageChannel relief, Vector3d centre, double radius, double depth) {
    int width = relief.width();
    double pixels = width / (2 * Math.PI);
    double colatitude = Math.acos(centre.y);
    double reach = REACH * radius;
    double sine = Math.sin(reach) / Math.sin(colatitude);
    int halfSpan = sine < 1 ? (int) (Math.asin(sine) * pixels) + 2 : width / 2;
    int middle = (int) (Math.atan2(centre.x, centre.z) * pixels) + width / 2;
    int bottom = (int) Math.min(relief.height() - 1, (colatitude + reach) * pixels);
    for (int y = (int) Math.max(0, (colatitude - reach) * pixels); y <= bottom; y++) {
      for (int x = middle - halfSpan; x < middle + halfSpan; x++) {
        Vector3d at = Spheres.direction((x + 0.5) / width, (y + 0.5) / relief.height());
        double radii = at.distance(centre) / radius * (1 + 0.11 * Noise.at(at, 1.4 / radius, 1));
        relief.values()[y * width + Math.floorMod(x, width)] +=
            (float) (depth * profile(radii, radius));
      }
    }
  }

  /** A bowl with a raised rim; a large one has a flat floor and a peak. */
  private static double profile(double radii, double radius) {
    double large = smoothstep(0.008, 0.03, radius);
    double bowl = smoothstep(1.05, 0.65 * large, radii);
    double rim =
        0.36 * Math.exp(-3.5 * Math.hypot(radii - 1, 0.08)) * smoothstep(REACH, 1.3, radii);
    return rim - 0.8 * bowl + 0.35 * large * smoothstep(0.22, 0, radii);
  }
}
