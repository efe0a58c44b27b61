package halflight.build.generate.plant;

import halflight.build.generate.Curves;
import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Noise;
import halflight.build.generate.Vertex;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A drooping card that shows a sprig of leaves, with its stem at the middle of its foot. */
final class Sprig {
  /** The share of the map's width that the leaves of any species take up. */
  private static final double WIDTH = 0.7;

  /** How far a normal turns from its card toward the lobe's outside, so lobes shade as masses. */
  private static final double ROUNDING = 0.7;

  private static final Vector3dc UP = new Vector3d(0, 1, 0);
  private static final Vector3dc COOL = new Vector3d(0.84, 0.86, 0.86);
  private static final Vector3dc WARM = new Vector3d(1, 0.94, 0.8);

  private Sprig() {}

  static void add(TreeNode twig, CrownLobe lobe, Random random, ModelBuilder model) {
    Vector3d outward = lobe.inBall(twig.position).normalize();
    Vector3d along = twig.heading().fma(0.6, outward).fma(0.9, Noise.direction(random));
    along.mul(1, 0.7, 1).normalize(random.nextDouble(0.75, 1.15));
    Vector3d light = new Vector3d(outward).fma(0.5, UP).fma(0.9, Noise.direction(random));
    Vector3d across = new Vector3d(along).cross(light).normalize(WIDTH * along.length());
    Vector3d facing = new Vector3d(across).cross(along).normalize();
    Vector3d droop = new Vector3d(facing).add(UP).mul(-random.nextDouble(0.04, 0.16));
    double warmth = 0.5 + Noise.at(twig.position, 0.45, 7) + random.nextDouble(-0.25, 0.25);
    Vector3d tint = new Vector3d(COOL).lerp(WARM, Curves.saturate(warmth));
    double mirror = random.nextBoolean() ? WIDTH : -WIDTH;
    model.grid(
        1,
        2,
        (column, row) -> {
          double t = row / 2.0;
          Vector3d at =
              new Vector3d(twig.position).fma(t, along).fma(t * t, droop).fma(column - 0.5, across);
          Vector3d normal = new Vector3d(facing).lerp(lobe.inBall(at).normalize(), ROUNDING);
          Vertex vertex = new Vertex(at).normal(normal).color(tint);
          return twig.withWind(
              vertex.uv(0.5 + mirror * (column - 0.5), Curves.mix(0.995, 0.005, t)), t);
        });
  }
}
