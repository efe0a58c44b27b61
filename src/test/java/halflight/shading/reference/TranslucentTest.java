package halflight.shading.reference;

import static halflight.shading.reference.EnvironmentGlsl.environmentRadiance;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.toward;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.TranslucentGlsl.translucentBase;
import static halflight.shading.reference.TranslucentGlsl.translucentGlow;
import static halflight.shading.reference.TranslucentGlsl.translucentMask;
import static halflight.shading.reference.TranslucentGlsl.translucentSurface;
import static java.lang.Math.pow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Environment;
import halflight.look.param.Values;
import halflight.look.technique.Translucent;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the article on foliage says, and baked thickness. */
final class TranslucentTest {
  private static final String PLAIN_GLOW =
      """
      'thinness': 'none', 'power': 3, 'scale': 1, 'lightTint': 0, 'interiorColor': '#00ff00',
      'color': '#fff', 'wrap': 0, 'veins': 0, 'glowTexture': 0, 'thinBody': 0, 'pointGlow': 0""";

  /** The shader keeps the interior's black channels just above zero. */
  private static final double NEARLY = 1e-5;

  @Test
  void theMaskIsAClampedPowerAboutTheLightWhateverTheNormal() {
    Values p = with("'scale': 2");
    for (int normal = -80; normal <= 80; normal += 40) {
      assertEquals(2, translucentMask(facing(normal), sun(180), p), Laws.EXACT);
      assertEquals(2 * pow(0.5, 3), translucentMask(facing(normal), sun(120), p), Laws.EXACT);
      assertEquals(0, translucentMask(facing(normal), sun(60), p), Laws.EXACT);
    }
  }

  @Test
  void aTextureThinsItOnlyWhenAsked() {
    Surface s = facing(0);
    s.thinness = 0.3;
    assertEquals(0.3, translucentMask(s, sun(180), with("'thinness': 'texture'")), Laws.EXACT);
    assertEquals(1, translucentMask(s, sun(180), with("'thinness': 'none'")), Laws.EXACT);
  }

  @Test
  void fresnelKeepsTheGlowToTheOutline() {
    Values p = with("'thinness': 'fresnel', 'fresnelPower': 2");
    assertEquals(0, translucentMask(facing(0), sun(180), p), Laws.EXACT);
    assertEquals(0.25, translucentMask(facing(60), sun(180), p), Laws.EXACT);
    assertEquals(1, translucentMask(facing(90), sun(180), p), Laws.EXACT);
  }

  @Test
  void theNormalIsAddedToTheLightBeforeTheDotProduct() {
    Values p = with("'thinness': 'normal', 'distortion': 1");
    // The sum of unit vectors at 80 and 160 degrees lies at 120.
    assertEquals(pow(0.5, 3), translucentMask(facing(80), sun(160), p), Laws.EXACT);
  }

  @Test
  void bakedThicknessHoldsTheGlowBack() {
    Values p = with("'thinness': 'baked', 'depthMm': 20");
    DoubleUnaryOperator through =
        mm -> {
          Surface s = facing(0);
          s.thicknessMm = mm;
          return translucentMask(s, sun(180), p);
        };
    assertEquals(1, through.applyAsDouble(0), Laws.EXACT);
    assertRisingWith(through, 2000, 200, 20, 2);
    assertRising(through.applyAsDouble(2000), 0.02);
  }

  @Test
  void theGlowIsTheMaskTimesTheInteriorColourAndLeavesLambertAlone() {
    Values p = with("'scale': 2");
    Surface s = translucentSurface(facing(60), Vec3.ZERO, 0, p);
    assertNear(vec3(0, 2 * pow(0.5, 3), 0), translucentGlow(s, sun(120), p), NEARLY);
    assertNear(splat(0.5), translucentBase(s, sun(120), p), Laws.EXACT);
  }

  @Test
  void theGlowTakesTheLightsColourTowardItsCoreByAPower() {
    assertNear(Vec3.ONE, hue(180, 4), Laws.EXACT);
    assertRisingWith(phase -> hue(phase, 4).x(), 120, 150, 170, 180);
    assertRisingWith(power -> hue(160, power).x(), 16, 4, 1);
    assertNear(vec3(0, 1, 0), hue(100, 4), NEARLY);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.7, 1})
  void aShadowDimsTheGlowByTheAmountAsked(double amount) {
    IncidentLight shaded = sun(180);
    shaded.shadow = 0;
    shaded.entryShadow = 0;
    assertEquals(
        1 - amount,
        translucentMask(facing(0), shaded, with("'shadowAmount': " + amount)),
        Laws.EXACT);
  }

  @Test
  void aPointLightsGlowFadesWithItEvenWhenShadowsAreIgnored() {
    Values p = with("'shadowAmount': 0");
    assertEquals(0.3, translucentMask(facing(0), bulb(180, 0.3), p), Laws.EXACT);
    assertEquals(0, translucentMask(facing(0), bulb(180, 0), with("'pointGlow': 5")), 0);
  }

  @Test
  void aPointLightThatIsNearGlowsFromAnySideAndASunDoesNot() {
    Values p = with("'pointGlow': 2, 'scale': 0");
    assertRisingWith(falloff -> translucentMask(facing(0), bulb(0, falloff), p), 0, 0.3, 0.6, 1);
    assertEquals(
        translucentMask(facing(0), bulb(0, 0.6), p),
        translucentMask(facing(0), bulb(140, 0.6), p),
        Laws.EXACT);
    assertEquals(0, translucentMask(facing(0), sun(0), p), 0);
  }

  @Test
  void theSameMaskDrawsTheGlowRoundTheSun() {
    DoubleUnaryOperator skyOverLeaf =
        phase ->
            (skyGlow(phase, 10) - skyGlow(phase, 30))
                / (translucentMask(facing(0), sun(phase), with("'power': 10"))
                    - translucentMask(facing(0), sun(phase), with("'power': 30")));
    double brightness = skyOverLeaf.applyAsDouble(150);
    assertRising(0.1, brightness);
    for (int phase = 120; phase < 150; phase += 10) {
      assertEquals(brightness, skyOverLeaf.applyAsDouble(phase), 1e-6);
    }
  }

  @Test
  void aLeafSeenFromBehindHasItsNormalFlippedKeptOrPointedUp() {
    Surface back = facing(30);
    back.facing = -1;
    assertNear(
        toward(30),
        translucentSurface(back, Vec3.ZERO, 0, with("'normals': 'flip'")).N,
        Laws.EXACT);
    assertNear(
        toward(210),
        translucentSurface(back, Vec3.ZERO, 0, with("'normals': 'keep'")).N,
        Laws.EXACT);
    assertNear(
        vec3(0, 1, 0),
        translucentSurface(back, Vec3.ZERO, 0, with("'normals': 'up'")).N,
        Laws.EXACT);
  }

  @Test
  void wrappedLightPassesTheTerminatorInTheInteriorsColour() {
    Vec3 beyond = translucentBase(facing(0), sun(100), with("'wrap': 0.6"));
    assertNear(vec3(0, 1, 0), beyond.over(largest(beyond)), Laws.EXACT);
    assertNear(Vec3.ZERO, translucentBase(facing(0), sun(100), with("'wrap': 0")), 0);
  }

  private static Values with(String members) {
    return values(Translucent.PARAMS, PLAIN_GLOW + ", " + members);
  }

  /** With the dome, and all else that the power does not change: a difference leaves those out. */
  private static double skyGlow(double phase, int power) {
    Values sky =
        values(Environment.PARAMS, "'type': 'sky', 'sunGlow': 1, 'sunGlowPower': " + power);
    return environmentRadiance(toward(180), 0, toward(phase), Vec3.ONE, sky).x();
  }

  private static IncidentLight bulb(double degrees, double falloff) {
    IncidentLight light = sun(degrees);
    light.isLocal = 1;
    light.falloff = falloff;
    return light;
  }

  /** The glow's colour at full brightness. */
  private static Vec3 hue(double phase, double colorPower) {
    Values p = with("'lightTint': 1, 'colorPower': " + colorPower);
    Vec3 glow = translucentGlow(translucentSurface(facing(0), Vec3.ZERO, 0, p), sun(phase), p);
    return glow.over(largest(glow));
  }
}
