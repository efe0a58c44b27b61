package halflight.shading.reference;

import static halflight.shading.reference.AirGlsl.airMass;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.EXACT;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.preset;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.Laws.warmth;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.PlanetGlsl.planetAir;
import static halflight.shading.reference.PlanetGlsl.planetAirOpacity;
import static halflight.shading.reference.PlanetGlsl.planetRim;
import static java.lang.Math.cos;
import static java.lang.Math.exp;
import static java.lang.Math.max;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.param.Values;
import halflight.look.technique.Planet;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The planet's shell: the article's rim, and the soft air that it blends to. */
final class AirTest {
  private static final double TOP = 1.04;
  private static final Values SOFT = air("'softness': 1");

  @Test
  void theArticlePresetIsTheArticlesShell() throws IOException {
    Values p = preset("earth-article").get(Planet.PARAMS);
    assertEquals(values(Planet.PARAMS, "").json(), p.json());
    assertEquals(1.01, p.get(Planet.SHELL_SCALE));
    for (int degrees = 0; degrees <= 90; degrees += 5) {
      double rim = pow(1 - cos(toRadians(degrees)), 6);
      double lambert = 2 * max(cos(toRadians(degrees + 20)), 0);
      Vec3 color = planetAir(facing(degrees), 1.01, sun(-20), p);
      assertNear(rgb(p, Planet.TINT).times(rim * lambert), color, EXACT);
      assertEquals(rim, planetAirOpacity(facing(degrees), 1.01, color, p), EXACT);
    }
  }

  @Test
  void theRimHasItsPowerAndTintAndCanIgnoreTheNight() {
    Values p = air("'rimPower': 2, 'tint': '#ff0000', 'unshadowed': 1");
    assertNear(vec3(0.25, 0, 0), planetAir(facing(60), TOP, sun(-120), p), EXACT);
    assertNear(Vec3.ZERO, planetAir(facing(60), TOP, sun(-120), air("")), EXACT);
  }

  /** The fit to the error function is good to about 1%, and Chapman's expansion to about 1%. */
  @ParameterizedTest
  @CsvSource({
    "1.04, 1",
    "1.04, 0.6",
    "1.04, 0.32",
    "1.04, 0.26",
    "1.04, 0.22",
    "1.01, 0.9",
    "1.01, 0.1",
    "1.01, 0",
    "1.01, -0.1",
    "1.002, -1"
  })
  void airMassIsTheIntegralOfDensity(double start, double down) {
    double height = (TOP - 1) / AirGlsl.SCALE_HEIGHTS;
    double step = 1e-5;
    double sum = 0;
    for (double t = step / 2; ; t += step) {
      double radius = sqrt(start * start - 2 * start * down * t + t * t);
      if (radius < 1 || radius > TOP) {
        break;
      }
      sum += exp((1 - radius) / height) * step / height;
    }
    assertEquals(sum, airMass(start, down, TOP), 0.025 * sum);
  }

  @Test
  void softAirFadesToNothingWhereTheRimIsAtItsStrongest() {
    assertRisingWith(height -> largest(limb(height, 0)), 1, 0.8, 0.6, 0.4, 0.2, 0);
    assertEquals(0, largest(limb(0.98, 0)), 1e-4);
    assertEquals(1, planetRim(facing(90), TOP, SOFT), 1e-6);
  }

  @Test
  void theLimbWhitensTowardItsBase() {
    assertRisingWith(height -> warmth(limb(height, 0)), 0.6, 0.3, 0);
  }

  @Test
  void twilightReddensTheLowAirAndLeavesTheHighAirBlue() {
    assertRising(warmth(limb(0.6, 90)), 1, warmth(limb(0, 90)));
    assertRising(warmth(limb(0, 0)), 1);
    assertNear(Vec3.ZERO, limb(0, 150), EXACT);
  }

  @Test
  void theAirGlowsWithTheSunBehindIt() {
    Values dull = air("'softness': 1, 'forwardGlow': 0");
    Surface s = passing(0.3);
    assertRising(
        3 * largest(planetAir(s, TOP, sun(180), dull)), largest(planetAir(s, TOP, sun(180), SOFT)));
    assertNear(planetAir(s, TOP, sun(0), dull), planetAir(s, TOP, sun(0), SOFT), EXACT);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1})
  void nothingJumpsAsTheEyeEntersTheShell(double softness) {
    Values p = air("'softness': " + softness);
    for (int degrees = 1; degrees < 180; degrees += 2) {
      Surface s = facing(degrees);
      // From outside, a ray that leads away never meets the shell.
      Vec3 outside = degrees < 90 ? planetAir(s, TOP, sun(70), p) : Vec3.ZERO;
      assertNear(outside, planetAir(s, TOP - 1e-9, sun(70), p), 1e-5);
    }
  }

  @Test
  void theSkyBrightensOverheadOnTheWayDown() {
    assertRisingWith(
        start -> largest(planetAir(facing(180), start, sun(180), SOFT)), TOP, 1.02, 1.01, 1);
  }

  /**
   * The air on a ray that passes at this share of the shell's height, with the sun this far from
   * its zenith.
   */
  private static Vec3 limb(double height, double zenithDegrees) {
    IncidentLight light =
        sun(vec3(cos(toRadians(zenithDegrees)), sin(toRadians(zenithDegrees)), 0));
    return planetAir(passing(height), TOP, light, SOFT);
  }

  private static Surface passing(double height) {
    return facing(Math.toDegrees(Math.asin(mix(1, TOP, height) / TOP)));
  }

  private static Values air(String members) {
    return values(
        Planet.PARAMS, "'shellScale': " + TOP + (members.isEmpty() ? "" : ", " + members));
  }
}
