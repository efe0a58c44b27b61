package halflight.bake;

import static halflight.bake.Baked.assertAll;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.mesh.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

final class BakerTest {
  private static final Baker.Quality COARSE = new Baker.Quality(150_000, 3000);

  @Test
  void aCoarseBakeAgreesWithADirectBake() {
    Shapes ring =
        new Shapes()
            .grid(
                160,
                (u, v) ->
                    new Vector3d(0.2 + 0.05 * Math.sin(2 * Math.PI * u), 0, 0)
                        .rotateZ(2 * Math.PI * v)
                        .add(0.45, 0, 0)
                        .rotateY(2 * Math.PI * u));
    List<Baked> direct = Baked.of(ring, new Baker.Quality(600_000, 100_000));
    List<Baked> coarse = Baked.of(ring, COARSE);
    // The sky ranges over 0.4 on this shape, the thickness over 0.2 and the bounce over 0.08.
    assertEquals(0, rmsDifference(direct, coarse, Baked::sky), 0.015);
    assertEquals(0, rmsDifference(direct, coarse, Baked::thickness), 0.008);
    assertEquals(0, rmsDifference(direct, coarse, Baked::meanBounce), 0.004);
  }

  @Test
  void aCoarseBakeKeepsTheSidesOfAThinWallApart() {
    Shapes plate = new Shapes().box(60, 0.6, 0.001, 0.6).floor(1, -0.005, 0.7);
    List<Baked> bake = Baked.of(plate, COARSE);
    assertAll(bake, p -> Math.hypot(p.x, p.z) < 0.35 && p.y > 0, Baked::sky, 1, 0.01);
    assertAll(bake, p -> Math.hypot(p.x, p.z) < 0.35 && p.y < 0, Baked::sky, 0, 0.01);
    assertAll(bake, p -> Math.hypot(p.x, p.z) < 0.35, Baked::thickness, 0.002, 1e-4);
  }

  @Test
  void aDenseMeshIsCollapsedAndStillKeepsAThinWall() {
    Shapes plate = new Shapes().box(40, 0.06, 0.001, 0.06).floor(1, -0.004, 0.7);
    Model proxy = new ProxyMesh(plate.model()).model;
    assertTrue(proxy.triangles() < plate.model().triangles() / 10, "" + proxy.triangles());
    List<Baked> bake = Baked.of(plate, new Baker.Quality(100_000, 3000, 1000));
    assertAll(bake, p -> Math.hypot(p.x, p.z) < 0.02 && p.y > 0, Baked::sky, 1, 0.02);
    assertAll(bake, p -> Math.hypot(p.x, p.z) < 0.02 && p.y < 0, Baked::sky, 0, 0.02);
    assertAll(bake, p -> Math.hypot(p.x, p.z) < 0.02, Baked::thickness, 0.002, 2e-4);
  }

  @Test
  void moreLoosePiecesThanPatchesStillBake() {
    Random random = new Random(3);
    Shapes leaves = new Shapes();
    for (int i = 0; i < 5000; i++) {
      Vector3d at = new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble());
      double turn = random.nextDouble() * 2 * Math.PI;
      leaves.grid(1, (u, v) -> new Vector3d(u, v, 0).mul(0.05).rotateX(turn).add(at));
    }
    assertAll(Baked.of(leaves, COARSE), p -> true, Baked::thickness, 0, 0);
  }

  @Test
  void trianglesWithNoAreaAreThinAndInTheOpen() {
    List<Baked> bake = Baked.of(new Shapes().grid(3, (u, v) -> new Vector3d(u, 0, 0)));
    assertAll(bake, p -> true, Baked::sky, 1, 0);
    assertAll(bake, p -> true, Baked::thickness, 0, 0);
  }

  @Test
  void itRepeatsExactlyAndReportsRisingProgress() {
    Model model = new Shapes().sphere(12, 0.3, 0.3, 1).floor(8, 0, 0.6).model();
    List<Double> shares = new ArrayList<>();
    assertArrayEquals(
        Baker.bake(model, List.of(), Baked.QUALITY, shares::add).values(),
        Baker.bake(model, List.of(), Baked.QUALITY, done -> {}).values());
    assertEquals(shares.stream().sorted().toList(), shares);
    assertEquals(1, shares.get(shares.size() - 1));
    assertTrue(shares.size() > 20);
  }

  private static double rmsDifference(List<Baked> a, List<Baked> b, ToDoubleFunction<Baked> value) {
    return Math.sqrt(
        IntStream.range(0, a.size())
            .mapToDouble(i -> value.applyAsDouble(a.get(i)) - value.applyAsDouble(b.get(i)))
            .map(difference -> difference * difference)
            .average()
            .orElseThrow());
  }
}
