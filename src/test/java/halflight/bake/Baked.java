package halflight.bake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import halflight.mesh.Bake;
import halflight.mesh.Model;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** What was baked at one vertex, read as a shader would read it. */
record Baked(Vector3d position, short[] values, int at) {
  static final Baker.Quality QUALITY = new Baker.Quality(100_000, 20_000);

  static List<Baked> of(Shapes shapes, Cutout... cutouts) {
    return of(shapes, QUALITY, cutouts);
  }

  static List<Baked> of(Shapes shapes, Baker.Quality quality, Cutout... cutouts) {
    Model model = shapes.model();
    short[] values = Baker.bake(model, List.of(cutouts), quality, done -> {}).values();
    float[] p = model.mesh().positions();
    return IntStream.range(0, model.mesh().vertexCount())
        .mapToObj(
            v ->
                new Baked(
                    new Vector3d(p[v * 3], p[v * 3 + 1], p[v * 3 + 2]), values, v * Bake.STRIDE))
        .toList();
  }

  /** Asserts a value at every vertex in a region, and that the region is not empty. */
  static void assertAll(
      List<Baked> bake,
      Predicate<Vector3d> region,
      ToDoubleFunction<Baked> measure,
      double expected,
      double tolerance) {
    List<Baked> chosen = bake.stream().filter(v -> region.test(v.position)).toList();
    assertFalse(chosen.isEmpty());
    for (Baked vertex : chosen) {
      assertEquals(expected, measure.applyAsDouble(vertex), tolerance, "at " + vertex.position);
    }
  }

  /** In the model's units, of which the diagonal is 2. */
  double thickness() {
    return 2 * value(Bake.THICKNESS);
  }

  double sky() {
    return value(Bake.OCCLUSION);
  }

  double bounce(Vector3d light) {
    double x = light.x;
    double y = light.y;
    double z = light.z;
    double[] terms = {1, x, y, z, x * y, y * z, x * z, x * x - z * z, 3 * y * y - 1};
    return IntStream.range(0, terms.length).mapToDouble(i -> terms[i] * value(i)).sum();
  }

  /** The bounce, averaged over all directions of the light. */
  double meanBounce() {
    return value(0);
  }

  private double value(int slot) {
    return values[at + slot] / Bake.ONE;
  }
}
