package halflight.bake;

import static halflight.bake.Baked.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.scene.Texture;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class LightTest {
  private static final Baker.Quality MANY_RAYS = new Baker.Quality(600_000, 20_000);

  @Test
  void aConvexShapeSeesTheWholeSkyAndNoBounce() {
    List<Baked> bake = Baked.of(new Shapes().sphere(24, 0, 0.5, 1));
    assertAll(bake, p -> true, Baked::sky, 1, 0.001);
    assertAll(bake, p -> true, Baked::meanBounce, 0, 0.001);
  }

  @Test
  void aSealedHollowIsDark() {
    List<Baked> bake = Baked.of(new Shapes().sphere(16, 0, 0.55, 1).sphere(16, 0, -0.5, 1));
    assertAll(bake, p -> p.length() < 0.52, Baked::sky, 0, 0);
    assertAll(bake, p -> p.length() < 0.52, Baked::meanBounce, 0, 0);
  }

  /** At x from a long wall of height h, a floor sees (1 + x / √(x² + h²)) / 2 of the sky. */
  @Test
  void aRightAngledCreaseMatchesItsFormFactor() {
    assertAll(
        Baked.of(crease(), MANY_RAYS),
        p -> p.y == 0 && p.x > 0.02 && p.x < 0.18 && Math.abs(p.z) < 0.2,
        v -> v.sky() - (1 + v.position().x / Math.hypot(v.position().x, 0.2)) / 2,
        0,
        0.02);
  }

  /**
   * A light at 45° gives wall and floor a radiance of 0.71. The wall sees 0.3 of floor, which with
   * the later bounces adds 0.11; the floor gets that sum times its view of the wall.
   */
  @Test
  void aLitWallLightsTheFloorAndAnUnlitOneDoesNot() {
    List<Baked> bake = Baked.of(crease(), MANY_RAYS);
    Predicate<Vector3d> floor = p -> p.y == 0 && p.x > 0.04 && p.x < 0.16 && Math.abs(p.z) < 0.2;
    assertAll(
        bake, floor, v -> v.bounce(new Vector3d(1, 1, 0).normalize()) / (1 - v.sky()), 0.82, 0.1);
    assertAll(bake, floor, v -> v.bounce(new Vector3d(-1, 0, 0)), 0, 0.02);
  }

  /**
   * Every point in a sphere sees every other alike. With a share s of it open, all see s of the
   * sky, and each bounce passes on 1 − s of the last.
   */
  @Test
  void bouncesInABowlFormTheIntegratingSpheresSeries() {
    List<Baked> bake = Baked.of(new Shapes().sphere(24, 0, -0.5, 0.5), MANY_RAYS);
    assertAll(bake, p -> true, Baked::sky, 0.5, 0.02);
    double direct = 0.5 / 4;
    assertAll(bake, p -> true, Baked::meanBounce, direct * (0.5 + 0.125 + 0.03125), 0.004);
  }

  /** The first bounce is the same all over a bowl: the light through its mouth, spread evenly. */
  @Test
  void aTiltedBowlAnswersToTheLightThroughItsMouth() {
    Vector3d axis = tilt(new Vector3d(0, 1, 0));
    Shapes bowl = new Shapes();
    bowl.grid(
        24,
        (u, v) -> tilt(new Vector3d(0, -0.5, 0).rotateX(Math.PI / 2 * u).rotateY(2 * Math.PI * v)));
    List<Baked> bake = Baked.of(bowl, MANY_RAYS);
    Random random = new Random(2);
    for (int i = 0; i < 50; i++) {
      Vector3d light =
          new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
      double cosine = light.normalize().dot(axis);
      // The clamped cosine in damped harmonics, times the series above.
      double lobe = 0.25 + 0.5 * cosine + 0.8 * 5 / 32 * (3 * cosine * cosine - 1);
      double expected = lobe * 0.5 * (0.5 + 0.125 + 0.03125);
      assertAll(bake, p -> true, v -> v.bounce(light), expected, 0.015);
    }
  }

  @Test
  void aCutOutSheetShadesOnlyWhereItIsOpaque() {
    Shapes scene = new Shapes().floor(20, 0, 0.7).floor(1, 0.01, 0.7);
    // Of the texels only the top right passes the cut-off; v runs toward −z.
    Cutout corner = new Cutout(2, 2, new byte[] {0, (byte) 128, 127, 0});
    List<Baked> bake = Baked.of(scene, Cutout.NONE, corner);
    assertAll(bake, p -> p.y == 0 && p.distance(0.35, 0, 0.35) < 0.15, Baked::sky, 0, 0.02);
    assertAll(bake, p -> p.y == 0 && (p.x < -0.2 || p.z < -0.2), Baked::sky, 1, 0.02);
  }

  @ParameterizedTest
  @CsvSource({Texture.REPEAT + ", 1, 0", Texture.CLAMP + ", 0, 0", Texture.MIRROR + ", 0, 1"})
  void cutOutsWrapAsTheirMapsDo(int wrap, double thirdStripe, double fourthStripe) {
    Shapes scene = new Shapes().floor(32, 0, 0.8).mapped(2, wrap).floor(1, 0.005, 0.8);
    List<Baked> bake = Baked.of(scene, Cutout.NONE, new Cutout(2, 1, new byte[] {0, (byte) 255}));
    assertAll(bake, p -> p.distance(0.2, 0, 0) < 0.01, Baked::sky, thirdStripe, 0.02);
    assertAll(bake, p -> p.distance(0.6, 0, 0) < 0.01, Baked::sky, fourthStripe, 0.02);
  }

  @Test
  void verticesSplitAtAHardEdgeGetOneValue() {
    List<Baked> bake = Baked.of(crease());
    List<Baked> twins = bake.stream().filter(v -> v.position().length() < 1e-6).toList();
    assertEquals(2, twins.size());
    assertEquals(twins.get(0).sky(), twins.get(1).sky());
    assertEquals(0.5, twins.get(0).sky(), 0.06);
  }

  private static Vector3d tilt(Vector3d vector) {
    return vector.rotateX(0.8).rotateY(0.5);
  }

  private static Shapes crease() {
    return new Shapes()
        .grid(20, (u, v) -> new Vector3d(0.2 * u, 0, 0.9 - 1.8 * v))
        .grid(20, (u, v) -> new Vector3d(0, 0.2 * u, 1.8 * v - 0.9));
  }
}
