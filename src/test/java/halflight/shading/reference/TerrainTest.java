package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.cross;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.EXACT;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.directions;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.turn;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.PlanetGlsl.planetCracks;
import static halflight.shading.reference.PlanetGlsl.planetCraters;
import static halflight.shading.reference.PlanetGlsl.planetErosion;
import static halflight.shading.reference.PlanetGlsl.planetFractures;
import static halflight.shading.reference.PlanetGlsl.planetGrit;
import static halflight.shading.reference.PlanetGlsl.planetLand;
import static halflight.shading.reference.PlanetGlsl.planetLookup;
import static halflight.shading.reference.PlanetGlsl.planetRelief;
import static halflight.shading.reference.PlanetGlsl.planetRiver;
import static halflight.shading.reference.PlanetGlsl.planetUpwind;
import static halflight.shading.reference.PlanetGlsl.planetWater;
import static halflight.shading.reference.PlanetGlsl.planetWisps;
import static halflight.shading.reference.TerrainGlsl.globeUv;
import static halflight.shading.reference.TerrainGlsl.gullies;
import static java.lang.Math.abs;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.build.generate.Spheres;
import halflight.look.param.Values;
import halflight.look.technique.Planet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The detail that a planet gains close up. */
final class TerrainTest {
  private static final Values DETAILED = values(Planet.PARAMS, "'detail': 1, 'erosion': 1");
  private static final Values GAS = values(Planet.PARAMS, "'detail': 1, 'eddies': 1");
  private static final List<Vec3> PLACES = directions(1000);

  /** About a pixel from low orbit. */
  private static final double CLOSE = 5e-5;

  /** The slope of a high range's flank. */
  private static final double STEEP = 30;

  @Test
  void mapsAreReadAsTheyAreGenerated() {
    for (Vec3 up : PLACES) {
      Vec2 uv = globeUv(up);
      Vector3d back = Spheres.direction(uv.x(), uv.y());
      assertNear(up, vec3(back.x, back.y, back.z), EXACT);
    }
  }

  @Test
  void gulliesRunDownhill() {
    double downward = mean(up -> riseToward(uphill(up), up));
    double across = mean(up -> riseToward(cross(up, uphill(up)), up));
    assertRising(0, 2 * downward, across);
  }

  @Test
  void finerGulliesBranchOffTheFirst() {
    assertEquals(
        0, mean(up -> abs(dot(gullies(up, uphill(up), 0.005, 0.002).xyz(), uphill(up)))), EXACT);
    assertRising(
        0.2, mean(up -> abs(dot(gullies(up, uphill(up), 0.005, CLOSE).xyz(), uphill(up)))));
  }

  @Test
  void gulliesAreAsDeepAsTheTerrainIsRugged() {
    assertRisingWith(slope -> mean(up -> length(erosion(up, slope, CLOSE).xyz())), 0, 3, 10, STEEP);
  }

  @Test
  void seasAndPlainsStayFlat() {
    for (Vec3 up : PLACES) {
      assertNear(Vec3.ZERO, erosion(up, 0.9, CLOSE).xyz(), 0);
      Vec3 cliff = uphill(up).times(STEEP);
      assertNear(
          Vec3.ZERO,
          planetRelief(cliff, Vec4.ZERO, erosion(up, STEEP, CLOSE), 0, CLOSE, DETAILED),
          0);
    }
  }

  /** The mask is a bell across the river, and the arguments are in texels from its middle. */
  @Test
  void aFaintRidgeOfTheWaterMaskIsANarrowRiver() {
    DoubleUnaryOperator across =
        away -> {
          double mask = 0.4 * Math.exp(-away * away / 2);
          return planetRiver(mask, mask - 0.15, abs(away) * mask, CLOSE, DETAILED);
        };
    assertEquals(0, planetWater(0.4, Vec4.ZERO, CLOSE, DETAILED), 0);
    assertEquals(1, across.applyAsDouble(0), EXACT);
    assertEquals(0, across.applyAsDouble(0.4), 0);
    assertEquals(0, planetRiver(0.4, 0, 0, CLOSE, DETAILED), 0, "an even grey has no river");
  }

  @Test
  void aMoonHasCratersAndNoSnow() {
    Values moon = values(Planet.PARAMS, "'detail': 1, 'craters': 1");
    Values desert = values(Planet.PARAMS, "'craters': 0.2");
    Vec3 grey = vec3(0.3, 0.3, 0.3);
    double pitted = mean(up -> length(planetCraters(up, 0, CLOSE, moon).xyz()));
    assertRising(0.02, pitted);
    assertEquals(0.2, mean(up -> length(planetCraters(up, 0, CLOSE, desert).xyz())) / pitted, 0.1);
    assertEquals(0, mean(up -> length(planetCraters(up, 0, CLOSE, DETAILED).xyz())), 0);
    assertEquals(0, mean(up -> length(planetCraters(up, 0, 0.002, moon).xyz())), 0);
    assertNear(grey, planetLand(grey, Vec4.ZERO, Vec4.ZERO, CLOSE, moon), EXACT);
  }

  @Test
  void closeUpOnlyTheSteepestSlopesEase() {
    DoubleUnaryOperator kept =
        slope ->
            planetRelief(vec3(slope, 0, 0), Vec4.ZERO, Vec4.ZERO, 1, CLOSE, DETAILED).x()
                / planetRelief(vec3(slope, 0, 0), Vec4.ZERO, Vec4.ZERO, 1, 0.01, DETAILED).x();
    assertEquals(1, kept.applyAsDouble(3), 0.01);
    assertRising(0.3, kept.applyAsDouble(100), 0.6);
  }

  @Test
  void fracturesCrossOnlyLevelIceCloseUp() {
    Values ice = values(Planet.PARAMS, "'fractures': 1");
    assertRising(0.02, mean(up -> length(planetFractures(up, 0, Vec4.ZERO, 0, CLOSE, ice).xyz())));
    assertEquals(
        0, mean(up -> length(planetFractures(up, 0, Vec4.ZERO, 0.4, CLOSE, ice).xyz())), 0);
    assertEquals(0, mean(up -> length(planetFractures(up, 0, Vec4.ZERO, 0, 0.002, ice).xyz())), 0);
    assertEquals(
        0, mean(up -> length(planetFractures(up, 0, Vec4.ZERO, 0, CLOSE, DETAILED).xyz())), 0);
    Vec3 stained = vec3(0.4, 0.35, 0.32);
    assertNear(
        stained,
        planetLand(
            stained,
            Vec4.ZERO,
            Vec4.ZERO,
            CLOSE,
            values(Planet.PARAMS, "'fractures': 1, 'detail': 1, 'erosion': 1")),
        EXACT);
  }

  @Test
  void hotterCrustIsMoreCrackedAndMountainsLess() {
    Values lava = values(Planet.PARAMS, "'lava': 1");
    DoubleUnaryOperator cracked =
        heat -> mean(up -> planetCracks(up, heat, Vec3.ZERO, Vec4.ZERO, CLOSE, lava));
    assertRisingWith(cracked, 0, 0.2, 0.5);
    double steep = mean(up -> planetCracks(up, 0.2, vec3(0.7, 0, 0), Vec4.ZERO, CLOSE, lava));
    assertRising(4 * steep, cracked.applyAsDouble(0.2));
  }

  @Test
  void turnedCratersKeepTheirSlopes() {
    Values moon = values(Planet.PARAMS, "'craters': 1");
    for (Vec3 up : PLACES) {
      Vec3 slope = planetCraters(turn(up, 1), 0, CLOSE, moon).xyz();
      assertNear(slope, turn(planetCraters(up, 1, CLOSE, moon).xyz(), 1), EXACT);
    }
  }

  @Test
  void wispsKeepTheMapsBrightnessAndAreGoneFromAfar() {
    assertEquals(0, mean(up -> wisp(up, CLOSE)), 0.02);
    assertRising(0.03, mean(up -> abs(wisp(up, CLOSE))));
    assertEquals(0, mean(up -> abs(wisp(up, 0.002))), 0);
  }

  @Test
  void eddiesMoveTheMapByAFewTexelsAndNotAtAllFromAfar() {
    assertRising(0.001, mean(up -> length(planetUpwind(up, CLOSE, GAS).minus(up))), 0.01);
    assertEquals(0, mean(up -> length(planetUpwind(up, 0.002, GAS).minus(up))), EXACT);
  }

  /** An octave that switched on at once would move these by 0.1 or more in one step. */
  @Test
  void detailFadesInWithNoPop() {
    for (Vec3 up : directions(12)) {
      assertEquals(0, planetGrit(up, 0.004, DETAILED).w(), 0);
      for (double pixel = 0.004; pixel > 5e-6; pixel *= 0.995) {
        double next = 0.995 * pixel;
        assertEquals(planetGrit(up, pixel, DETAILED).w(), planetGrit(up, next, DETAILED).w(), 0.01);
        assertNear(erosion(up, STEEP, pixel).xyz(), erosion(up, STEEP, next).xyz(), 0.03);
      }
    }
  }

  @Test
  void thereIsDetailAtThePixelsScaleAllTheWayDown() {
    for (double pixel = 5e-4; pixel > 2e-5; pixel /= 2) {
      double size = pixel;
      assertRising(
          0.02,
          mean(
              up ->
                  abs(
                      planetGrit(up, size, DETAILED).w()
                          - planetGrit(up.plus(uphill(up).times(2 * size)), size, DETAILED).w())));
    }
  }

  @Test
  void aBlurredCoastBecomesAShoreline() {
    assertEquals(0.5, planetWater(0.5, Vec4.ZERO, 0.004, DETAILED), EXACT);
    assertEquals(0, planetWater(0.5, Vec4.ZERO, CLOSE, DETAILED), EXACT);
    assertEquals(1, planetWater(0.7, Vec4.ZERO, CLOSE, DETAILED), EXACT);
  }

  @Test
  void ridgesTakeTheSnowAndTheColoursOfHigherGround() {
    Vec4 ridge = new Vec4(Vec3.ZERO, 0.5);
    Vec3 grey = splat(0.35);
    assertRising(
        planetLand(grey, Vec4.ZERO, ridge.times(-1), CLOSE, DETAILED).y(),
        0.2,
        0.6,
        planetLand(grey, Vec4.ZERO, ridge, CLOSE, DETAILED).y());
    assertRising(0, planetLookup(vec3(0, 0, 1), vec3(STEEP, 0, 0), Vec4.ZERO, ridge, DETAILED).x());
  }

  private static double riseToward(Vec3 direction, Vec3 up) {
    Vec3 slope = uphill(up).times(STEEP);
    Vec3 beside = up.plus(direction.times(0.001));
    return abs(
        planetErosion(beside, slope, 0, 0.001, DETAILED).w() - erosion(up, STEEP, 0.001).w());
  }

  private static double wisp(Vec3 up, double pixel) {
    return planetWisps(up, planetGrit(up, pixel, GAS), pixel, GAS).w();
  }

  private static Vec4 erosion(Vec3 up, double slope, double pixel) {
    return planetErosion(up, uphill(up).times(slope), 0, pixel, DETAILED);
  }

  private static Vec3 uphill(Vec3 up) {
    return unit(cross(up, vec3(1, 2, 3)));
  }

  private static double mean(ToDoubleFunction<Vec3> f) {
    return PLACES.stream().mapToDouble(f).average().orElseThrow();
  }
}
