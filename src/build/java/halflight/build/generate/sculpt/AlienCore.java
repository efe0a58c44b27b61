package halflight.build.generate.sculpt;

import halflight.build.generate.Curves;
import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Noise;
import halflight.build.generate.Spheres;
import halflight.build.generate.Vertex;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The folded mass inside the cranium. It is painted pale on the folds and dark between them. */
final class AlienCore {
  private static final int COLUMNS = 144;
  private static final int ROWS = 88;

  /** In centimetres. A fold and its furrow are about three times as wide. */
  private static final double NEAR = 0.52;

  private static final int ROUNDS = 24;

  private static final Vector3dc FOLD = new Vector3d(1, 0.9, 0.85);
  private static final Vector3dc FURROW = new Vector3d(0.45, 0.2, 0.35);

  /** Coarse tints compress better. */
  private static final double LEVELS = 17;

  private AlienCore() {}

  static void add(ModelBuilder model) {
    List<Vector3d> points =
        IntStream.range(0, COLUMNS * (ROWS + 1))
            .mapToObj(i -> Spheres.direction((double) (i % COLUMNS) / COLUMNS, 1 - rowShare(i)))
            .map(unit -> unit.mul(6.6, 11, 5.7))
            .toList();
    double[] folds = folds(points);
    model.grid(
        COLUMNS,
        ROWS,
        (column, row) -> {
          int i = row * COLUMNS + column % COLUMNS;
          return vertex(new Vector3d(points.get(i)), folds[i]);
        });
  }

  /** A cleft parts two halves. */
  private static Vertex vertex(Vector3d smooth, double fold) {
    double height = (1 - Math.pow(0.5 - 0.5 * fold, 4)) * (1 - Curves.bell(smooth.x, 0.45));
    Vector3d position = smooth.mul(0.92 + 0.08 * height).rotateX(Math.toRadians(-56));
    Vector3d tint = new Vector3d(FURROW).lerp(FOLD, height).mul(LEVELS).round().div(LEVELS);
    return new Vertex(position.add(0, 17.5, -4.6)).color(tint);
  }

  /**
   * From −1 in a furrow to 1 on a fold. Each point comes to follow its near neighbours and to
   * oppose those further off, which turns noise into winding stripes of one width: a Turing
   * pattern.
   */
  private static double[] folds(List<Vector3d> points) {
    List<Neighbours> around = points.stream().map(p -> Neighbours.of(p, points)).toList();
    double[] folds =
        points.stream()
            .mapToDouble(p -> Noise.at(new Vector3d(Math.abs(p.x), 0.5 * p.y, p.z), 0.9, 2))
            .toArray();
    for (int round = 0; round < ROUNDS; round++) {
      double[] last = folds;
      folds = around.stream().mapToDouble(near -> Math.tanh(4 * near.contrast(last))).toArray();
    }
    return folds;
  }

  private static double rowShare(int point) {
    return (double) Math.floorDiv(point, COLUMNS) / ROWS;
  }

  /** The weights are a difference of Gaussians. */
  private record Neighbours(int[] points, double[] weights) {
    static Neighbours of(Vector3dc middle, List<Vector3d> all) {
      int[] points =
          IntStream.range(0, all.size())
              .filter(i -> all.get(i).distanceSquared(middle) < 12 * NEAR * NEAR)
              .toArray();
      double[] near = gaussian(points, all, middle, NEAR * 0.7);
      double[] far = gaussian(points, all, middle, NEAR * 1.5);
      Arrays.setAll(near, k -> near[k] - far[k]);
      return new Neighbours(points, near);
    }

    double contrast(double[] values) {
      return IntStream.range(0, points.length)
          .mapToDouble(k -> weights[k] * values[points[k]])
          .sum();
    }

    /** Points crowd at the poles, so each counts by its area. */
    private static double[] gaussian(
        int[] points, List<Vector3d> all, Vector3dc middle, double width) {
      double[] weights =
          Arrays.stream(points)
              .mapToDouble(
                  i ->
                      Math.sin(Math.PI * rowShare(i))
                          * Curves.bell(all.get(i).distance(middle), width))
              .toArray();
      double sum = Arrays.stream(weights).sum();
      return Arrays.stream(weights).map(weight -> weight / sum).toArray();
    }
  }
}
