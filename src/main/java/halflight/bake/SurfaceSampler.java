package halflight.bake;

import halflight.mesh.Mesh;
import halflight.scene.geometry.Vectors;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;

/**
 * Casts rays from sample points on a mesh. The points are spread over the faces instead of lying at
 * the vertices, so a coarse mesh such as a cube bakes as well as a dense scan.
 */
final class SurfaceSampler {
  static final int OUTWARD = 1;
  static final int INWARD = -1;

  final Ray ray = new Ray();
  private final Mesh mesh;
  private final Bvh bvh;
  private final float[] normals;
  private final float[] areas;

  /** Where the current sample lies, and its number in its owner's sequence. */
  private int corner;

  private double sample;

  SurfaceSampler(Mesh mesh, Coverage coverage) {
    this.mesh = mesh;
    bvh = new Bvh(mesh, coverage);
    int[] indices = mesh.indices();
    normals = new float[indices.length];
    areas = new float[indices.length / 3];
    for (int i = 0; i < indices.length; i += 3) {
      Vectors.cross(
          mesh.positions(), indices[i] * 3, indices[i + 1] * 3, indices[i + 2] * 3, normals, i);
      areas[i / 3] = (float) Vectors.normalize(normals, i);
    }
  }

  /**
   * Spreads samples over regions of the surface, evenly within each, and visits them.
   *
   * @param owners the region of each corner of each triangle
   * @param each samples for every region
   * @param shared further samples, dealt out by area
   * @param visitor takes the sample's region, and may {@link #cast} rays from the sample
   */
  void scatter(
      int[] owners, int count, int each, int shared, DoubleConsumer progress, IntConsumer visitor) {
    double[] regionAreas = new double[count];
    double total = 0;
    for (int i = 0; i < owners.length; i++) {
      regionAreas[owners[i]] += areas[i / 3];
      total += areas[i / 3];
    }
    double[] due = new double[count];
    int[] taken = new int[count];
    for (corner = 0; corner < owners.length; corner++) {
      int owner = owners[corner];
      // A region with no area gets a count of NaN, and so no samples.
      due[owner] += areas[corner / 3] * (each / regionAreas[owner] + shared / total);
      while (taken[owner] + 0.5 < due[owner]) {
        sample = owner * 997.0 + taken[owner]++;
        visitor.accept(owner);
      }
      if (corner % (owners.length / 32 + 1) == 0) {
        progress.accept((double) corner / owners.length);
      }
    }
  }

  /** The triangle that the current sample lies on. */
  int sampled() {
    return corner / 3;
  }

  /**
   * Casts a ray from the current sample, and returns whether it hit.
   *
   * @param spread the squared sine of the widest angle to the normal; 1 is Lambert's distribution
   */
  boolean cast(int side, double spread) {
    // Multiples of these irrationals fill the square evenly from any start: Roberts's R2 sequence.
    double sineSquared = spread * draw(0.7548776662466927);
    double turn = 2 * Math.PI * draw(0.5698402909980532);
    aim(side, Math.sqrt(sineSquared), turn);
    place(side);
    return bvh.trace(ray, 0, Ray.FAR);
  }

  /** Continues the ray past its last hit. */
  boolean resume(double reach) {
    return bvh.trace(ray, ray.distance + Ray.CLEARANCE, ray.distance + reach);
  }

  /** The cosine between the ray and a triangle's outward normal: positive from behind. */
  double along(int triangle) {
    return Vectors.dot(ray.direction, 0, normals, triangle * 3);
  }

  void flip(int triangle) {
    Vectors.add(normals, triangle * 3, normals, triangle * 3, 3, -2);
  }

  /** The tangents are those of Duff and others, "Building an Orthonormal Basis, Revisited". */
  private void aim(int side, double sine, double turn) {
    double x = normals[sampled() * 3] * side;
    double y = normals[sampled() * 3 + 1] * side;
    double z = normals[sampled() * 3 + 2] * side;
    double sign = z < 0 ? -1 : 1;
    double u = sine * Math.cos(turn);
    double v = sine * Math.sin(turn);
    double lean = u * x + v * y;
    double cosine = Math.sqrt(1 - sine * sine);
    double lift = cosine - lean / (1 + sign * z);
    ray.direction[0] = (float) (u + lift * x);
    ray.direction[1] = (float) (v + lift * y);
    ray.direction[2] = (float) (cosine * z - sign * lean);
  }

  /** Within the half of the triangle that is nearest to the corner. */
  private void place(int side) {
    double away = Math.sqrt(draw(Math.sqrt(2)) / 2);
    double across = draw(Math.sqrt(3));
    for (int axis = 0; axis < 3; axis++) {
      ray.origin[axis] = (float) (normals[sampled() * 3 + axis] * side * Ray.CLEARANCE);
    }
    for (int i = 0; i < 3; i++) {
      int vertex = mesh.indices()[sampled() * 3 + (corner + i) % 3];
      double weight = i == 0 ? 1 - away : away * (i == 1 ? across : 1 - across);
      Vectors.add(ray.origin, 0, mesh.positions(), vertex * 3, 3, weight);
    }
  }

  private double draw(double step) {
    return sample * step - Math.floor(sample * step);
  }
}
