package halflight.bake;

import static halflight.bake.Baked.assertAll;

import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ThicknessTest {
  /** A ray at θ crosses cos²θ of a sphere's diameter along the normal; the cone's mean is 0.9. */
  private static final double SPHERE = 0.9;

  /** For facets, and for a vertex's finite share of the cone. */
  private static final double SPHERE_TOLERANCE = 0.04;

  @ParameterizedTest
  @ValueSource(doubles = {0.004, 0.03, 0.2})
  void aSlabIsAsThickAsItIs(double depth) {
    List<Baked> bake = Baked.of(new Shapes().box(16, 0.7, depth / 2, 0.7));
    // One step of the stored value is 0.00006.
    assertAll(bake, p -> Math.hypot(p.x, p.z) < 0.4, Baked::thickness, depth, 1e-4);
  }

  @Test
  void aSphereIsNearlyItsDiameterEverywhere() {
    List<Baked> bake = Baked.of(new Shapes().sphere(32, 0, 0.5, 1));
    assertAll(bake, p -> true, Baked::thickness, SPHERE, SPHERE_TOLERANCE);
  }

  @Test
  void aHollowShellIsItsWallFromBothSides() {
    List<Baked> bake = Baked.of(new Shapes().sphere(32, 0, 0.55, 1).sphere(32, 0, -0.5, 1));
    assertAll(bake, p -> true, Baked::thickness, 0.05, 0.002);
  }

  @Test
  void aBallInsideABallDoesNotThinIt() {
    List<Baked> bake = Baked.of(new Shapes().sphere(32, 0, 0.5, 1).sphere(16, 0.37, 0.12, 1));
    assertAll(bake, p -> p.length() > 0.499, Baked::thickness, SPHERE, SPHERE_TOLERANCE);
  }

  @Test
  void norDoesAnEyeballInItsSocket() {
    Shapes head = new Shapes().sphere(32, 0, 0.5, 1);
    head.sphere(16, 0.37, -0.12, 1).sphere(16, 0.37, 0.11, 1);
    assertAll(Baked.of(head), p -> p.length() > 0.499, Baked::thickness, SPHERE, SPHERE_TOLERANCE);
  }

  @Test
  void norDoesALooseSheet() {
    List<Baked> bake = Baked.of(new Shapes().sphere(32, 0, 0.5, 1).floor(2, 0.4, -0.15));
    assertAll(bake, p -> p.length() > 0.499, Baked::thickness, SPHERE, SPHERE_TOLERANCE);
  }

  @Test
  void aBallCrackedIntoLoosePlatesIsStillSolid() {
    Shapes plates = new Shapes();
    for (int i = 0; i < 12; i++) {
      int plate = i;
      plates.grid(
          8,
          (u, v) ->
              new Vector3d(0, 0.5, 0)
                  .rotateX(Math.PI * (0.01 + 0.98 * u))
                  .rotateY(Math.PI / 6 * (plate + 0.99 * v)));
    }
    assertAll(Baked.of(plates), p -> true, Baked::thickness, SPHERE, SPHERE_TOLERANCE);
  }

  @Test
  void aHoledSphereStaysThickOppositeTheHole() {
    List<Baked> bake = Baked.of(new Shapes().sphere(32, 0, 0.5, 0.7));
    assertAll(bake, p -> true, Baked::thickness, SPHERE, 0.1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.5, 1})
  void windingDoesNotMatter(double flipped) {
    Random random = new Random(1);
    Shapes ball = new Shapes().sphere(32, 0, 0.5, 1).flip(t -> random.nextDouble() < flipped);
    List<Baked> bake = Baked.of(ball);
    assertAll(bake, p -> true, Baked::thickness, SPHERE, SPHERE_TOLERANCE);
    assertAll(bake, p -> true, Baked::sky, 1, 0.001);
  }

  @Test
  void sheetsAndDoubledLeavesAreThinEvenWhenStacked() {
    Shapes leaves = new Shapes().floor(4, 0.1, 0.5).floor(4, 0.3, 0.5).floor(4, 0.3, -0.5);
    leaves.grid(8, (u, v) -> new Vector3d(u - 0.5, -0.4 * (u - 0.5) * (u - 0.5), 0.5 - v));
    assertAll(Baked.of(leaves), p -> true, Baked::thickness, 0, 0);
  }

  @Test
  void aFinIsThinAndItsBodyIsNot() {
    List<Baked> bake = Baked.of(new Shapes().sphere(32, 0, 0.3, 1).box(24, 0.8, 0.01, 0.2));
    assertAll(
        bake,
        p -> Math.abs(Math.abs(p.x) - 0.55) < 0.1 && Math.abs(p.z) < 0.12,
        Baked::thickness,
        0.02,
        0.001);
    assertAll(bake, p -> p.y > 0.1, Baked::thickness, 0.6 * SPHERE, SPHERE_TOLERANCE);
  }

  @Test
  void boxesOfTwelveTrianglesAreSensible() {
    // All of a cube's vertices are corners, where many rays leave by a side: half to all its width.
    List<Baked> cube = Baked.of(new Shapes().box(1, 0.5, 0.5, 0.5));
    assertAll(cube, p -> true, Baked::thickness, 0.75, 0.25);

    assertAll(cube, p -> true, Baked::sky, 1, 0);
    List<Baked> plate = Baked.of(new Shapes().box(1, 0.7, 0.01, 0.7));
    assertAll(plate, p -> true, Baked::thickness, 0.02, 0.002);
  }
}
