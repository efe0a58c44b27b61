package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.MathGlsl.unit;

import halflight.look.Camera;
import halflight.mesh.Mesh;
import halflight.shading.reference.TriangleTree.Crossing;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Path-traces a closed mesh of one medium, as Cycles does: a random walk where the eye's ray lands,
 * and then up to three of Lambert's bounces. It is slow and plain, and is what the bake is held to.
 */
public final class PathTracer {
  /** Lights, and an even sky of this radiance. */
  public record Lighting(List<PlacedLight> lights, double sky) {}

  private static final int BOUNCES = 3;
  private static final double FAR = 100;
  private static final double CLEARANCE = 1e-6;

  private final TriangleTree triangles;
  private final Vec3 color;
  private final Vec3 freePath;
  private final SplittableRandom random = new SplittableRandom(1);

  /** {@code freePath} is in the mesh's units. At 0, the surface is Lambert's. */
  public PathTracer(Mesh mesh, Vec3 color, Vec3 freePath) {
    triangles = TriangleTree.of(mesh);
    this.color = color;
    this.freePath = freePath;
  }

  /** A pixel of a square picture, in rows from the top, under each lighting; empty off the mesh. */
  public List<Vec3> pixel(
      Camera camera, int x, int y, int side, List<Lighting> lightings, int samples) {
    Vec3 direction =
        Vec3.of(camera.right)
            .times(camera.halfSide * ((2 * x + 1.0) / side - 1))
            .plus(Vec3.of(camera.up).times(camera.halfSide * (1 - (2 * y + 1.0) / side)))
            .minus(Vec3.of(camera.back));
    return radiance(Vec3.of(camera.eye), unit(direction), lightings, samples);
  }

  /** What a ray sees under each lighting, which all share its walks; empty if it misses. */
  public List<Vec3> radiance(Vec3 from, Vec3 direction, List<Lighting> lightings, int samples) {
    Crossing seen = triangles.crossing(from, direction, FAR);
    if (seen == null) {
      return List.of();
    }
    double[][] sums = new double[lightings.size()][3];
    for (int i = 0; i < 3 * samples; i++) {
      int channel = i % 3;
      boolean isOpaque = freePath.at(channel) == 0;
      Crossing at = isOpaque ? seen : walk(seen, channel);
      double weight = (isOpaque ? color.at(channel) : 1) / samples;
      for (int bounce = 0; at != null && bounce <= BOUNCES; bounce++) {
        Vec3 start = at.point().plus(at.facet().times(CLEARANCE));
        Crossing next = triangles.crossing(start, lambert(at.facet()), FAR);
        for (int k = 0; k < sums.length; k++) {
          Lighting lighting = lightings.get(k);
          sums[k][channel] +=
              weight
                  * (direct(start, at.N(), lighting, channel) + (next == null ? lighting.sky : 0));
        }
        weight *= color.at(channel);
        at = next;
      }
    }
    return Arrays.stream(sums).map(Vec3::of).toList();
  }

  /** The share of the light that starts at a point inside which gets out. */
  public double escaping(Vec3 point, int channel, int samples) {
    int count = 0;
    for (int i = 0; i < samples; i++) {
      count += walk(point, anyDirection(), channel) == null ? 0 : 1;
    }
    return (double) count / samples;
  }

  private @Nullable Crossing walk(Crossing entry, int channel) {
    return walk(
        entry.point().minus(entry.facet().times(CLEARANCE)),
        lambert(entry.facet().negated()),
        channel);
  }

  /** Where it leaves; null if it is absorbed. */
  private @Nullable Crossing walk(Vec3 start, Vec3 firstDirection, int channel) {
    double absorption = MediumGlsl.absorption(color.at(channel));
    Vec3 point = start;
    for (Vec3 direction = firstDirection; length(point) < 2; direction = anyDirection()) {
      double flight = -freePath.at(channel) * Math.log(1 - random.nextDouble());
      Crossing exit = triangles.crossing(point, direction, flight);
      if (exit != null || random.nextDouble() < absorption) {
        return exit;
      }
      point = point.plus(direction.times(flight));
    }
    return null;
  }

  private double direct(Vec3 point, Vec3 N, Lighting lighting, int channel) {
    double sum = 0;
    for (PlacedLight placed : lighting.lights) {
      IncidentLight light = placed.seenFrom(point);
      double reach = light.isLocal > 0 ? length(placed.position().minus(point)) : FAR;
      double share = dot(N, light.L) * light.falloff;
      if (share > 0 && triangles.crossing(point, light.L, reach) == null) {
        sum += share * light.color.at(channel);
      }
    }
    return sum;
  }

  private Vec3 lambert(Vec3 normal) {
    return unit(normal.plus(anyDirection()));
  }

  private Vec3 anyDirection() {
    return unit(new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
  }
}
