package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.EXACT;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.directions;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.toward;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.Laws.warmth;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.PlanetGlsl.planetBillows;
import static halflight.shading.reference.PlanetGlsl.planetCities;
import static halflight.shading.reference.PlanetGlsl.planetCloud;
import static halflight.shading.reference.PlanetGlsl.planetCloudShadow;
import static halflight.shading.reference.PlanetGlsl.planetCloudToward;
import static halflight.shading.reference.PlanetGlsl.planetCover;
import static halflight.shading.reference.PlanetGlsl.planetDay;
import static halflight.shading.reference.PlanetGlsl.planetDrifted;
import static halflight.shading.reference.PlanetGlsl.planetGlint;
import static halflight.shading.reference.PlanetGlsl.planetGround;
import static halflight.shading.reference.PlanetGlsl.planetRelief;
import static halflight.shading.reference.PlanetGlsl.planetSurface;
import static java.lang.Math.cos;
import static java.lang.Math.max;
import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.param.Values;
import halflight.look.technique.Planet;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

/** A planet's ground, clouds and cities. {@link AirTest} and {@link TerrainTest} have the rest. */
final class PlanetTest {
  private static final Values ARTICLE = planet("");
  private static final Values SOFT = planet("'softness': 1");

  @Test
  void theArticlesGroundIsLambert() {
    for (int degrees = 0; degrees <= 180; degrees += 10) {
      Vec3 color =
          planetGround(planetSurface(facing(0), Vec3.ZERO, 0, ARTICLE), sun(degrees), ARTICLE);
      assertNear(splat(max(cos(toRadians(degrees)), 0)), color, EXACT);
    }
  }

  @Test
  void bumpLightsASlopeButNotAfterSunset() {
    Surface raw = facing(0);
    raw.bump = planetRelief(vec3(50, 0, 0), Vec4.ZERO, Vec4.ZERO, 1, 0.01, ARTICLE);
    Surface s = planetSurface(raw, Vec3.ZERO, 0, ARTICLE);
    assertRising(0.4, planetGround(s, sun(90), ARTICLE).x());
    assertNear(Vec3.ZERO, planetGround(s, sun(100), ARTICLE), 0);
  }

  @Test
  void onlyWaterGlintsAndMostWhereItMirrorsTheSun() {
    Surface s = planetSurface(facing(30), Vec3.ZERO, 0, ARTICLE);
    s.specular = 1;
    assertRisingWith(degrees -> planetGlint(s, sun(degrees), ARTICLE).x(), 0, 30, 60);
    s.specular = 0;
    assertNear(Vec3.ZERO, planetGlint(s, sun(60), ARTICLE), 0);
  }

  @Test
  void groundAndCloudsReddenAtTheTerminator() {
    assertRisingWith(degrees -> warmth(planetGround(facing(0), sun(degrees), SOFT)), 0, 80, 87);
    assertRisingWith(degrees -> warmth(planetCloud(facing(0), sun(degrees), SOFT)), 0, 80, 87);
  }

  @Test
  void aCloudIsBrighterOnItsSunnySide() {
    assertRisingWith(
        lean -> {
          Surface s = facing(0);
          s.bump = vec3(lean, 0, 0);
          return planetCloud(s, sun(60), SOFT).x();
        },
        -0.3,
        0,
        0.3);
  }

  @Test
  void underAHighSunAHeapStillHasALitSideAndDarkerFlanks() {
    DoubleUnaryOperator leaning =
        lean -> {
          Surface s = facing(0);
          s.bump = vec3(lean, 0, 0);
          return planetCloud(s, sun(12), SOFT).x();
        };
    assertRising(1.5 * leaning.applyAsDouble(-0.2), leaning.applyAsDouble(0.2));
    assertRising(
        leaning.applyAsDouble(0.5) + leaning.applyAsDouble(-0.5), 1.5 * leaning.applyAsDouble(0));
  }

  @Test
  void aCloudIsDarkerAndBluerBehindATallerOne() {
    assertRisingWith(rise -> cloud(0.5, rise, 70).x(), 0.6, 0.25, 0);
    assertRisingWith(rise -> warmth(cloud(0.5, rise, 70)), 0.6, 0.25, 0);
  }

  @Test
  void aTallCloudCatchesTheSunsetAfterALowOneHasLostIt() {
    assertRisingWith(top -> cloud(top, 0, 93).x(), 0.1, 0.5, 1);
    assertRising(3 * cloud(0.1, 0, 93).x(), cloud(1, 0, 93).x());
    assertRising(warmth(cloud(1, 0, 30)), warmth(cloud(1, 0, 93)));
  }

  @Test
  void lavaGlowsByDayAndIsPalerWhereItIsHotter() {
    Values lava = planet("'lava': 1");
    assertNear(
        planetCities(1, 0, 0, Vec4.ZERO, 0, 0.01, lava),
        planetCities(1, 0, 0, Vec4.ZERO, 1, 0.01, lava),
        EXACT);
    assertRisingWith(
        heat -> warmth(planetCities(heat, 0, 0, Vec4.ZERO, 1, 0.01, lava)), 1, 0.6, 0.3);
  }

  @Test
  void closeUpASeamOfLavaHasSharpBanks() {
    Values lava = planet("'lava': 1, 'detail': 1");
    Vec4 grit = new Vec4(Vec3.ZERO, 0.1);
    double bank = planetCities(0.5, 0.04, 0, grit, 1, 5e-5, lava).x();
    double channel = planetCities(0.5, 0.08, 0, grit, 1, 5e-5, lava).x();
    double plain = planetCities(0.5, 0, 0, grit, 1, 5e-5, lava).x();
    assertEquals(plain, bank, EXACT);
    assertRising(2 * bank, channel);
  }

  @Test
  void airKeepsTheColourOfASlopeThatFacesAway() {
    Surface s = facing(0);
    IncidentLight low = sun(60);
    s.glossN = unit(s.N.minus(low.L.times(0.6)));
    assertRising(dot(s.glossN, low.L), 0);
    assertEquals(0, planetGround(s, low, planet("'softness': 1, 'density': 0")).x(), EXACT);
    double level = planetGround(facing(0), low, SOFT).x();
    assertRising(
        0.1 * level,
        planetGround(s, low, planet("'softness': 1, 'density': 0.01")).x(),
        0.5 * level);
  }

  private static Vec3 cloud(double top, double riseTowardSun, double sunDegrees) {
    Surface s = facing(0);
    s.pattern = new Vec2(top, riseTowardSun);
    return planetCloud(s, sun(sunDegrees), SOFT);
  }

  @Test
  void aShadowComesFromTheCloudOnTheWayToTheSun() {
    Values p = planet("'cloudHeight': 0.02");
    for (int degrees = 0; degrees <= 90; degrees += 15) {
      Vec3 cloud = planetCloudToward(toward(0), toward(degrees), p).times(1.02);
      assertNear(toward(degrees), unit(cloud.minus(toward(0))), EXACT);
    }
    assertRisingWith(cover -> planetCloudShadow(cover, p), 1, 0.5, 0);
  }

  @Test
  void cloudsDriftEast() {
    assertNear(toward(0), planetDrifted(toward(30), 10, planet("'cloudDrift': 3")), EXACT);
  }

  /**
   * With a tolerance of 0.1: a change of cover that small is not visible when spread over the whole
   * descent.
   */
  @Test
  void thinCloudPartsIntoPuffsOfAboutTheSameCover() {
    Values p = planet("'detail': 1");
    for (double mapped : new double[] {0.2, 0.5, 0.8}) {
      DoubleSummaryStatistics cover =
          directions(2000).stream()
              .mapToDouble(up -> planetCover(mapped, planetBillows(up, 1e-4, p), 1e-4, p))
              .summaryStatistics();
      assertEquals(mapped, cover.getAverage(), 0.1);
      assertRising(0.3, cover.getMax() - cover.getMin());
    }
    assertEquals(0, planetCover(0, new Vec4(Vec3.ZERO, 2), 1e-4, p), 0);
  }

  @Test
  void citiesShineOnlyAtNight() {
    assertRisingWith(PlanetTest::cities, 60, 93, 120);
    assertEquals(0, cities(80), 0);
  }

  private static double cities(double sunDegrees) {
    return planetCities(1, 0, 0, Vec4.ZERO, planetDay(facing(0), sun(sunDegrees)), 0.01, ARTICLE)
        .x();
  }

  private static Values planet(String members) {
    return values(Planet.PARAMS, members);
  }
}
