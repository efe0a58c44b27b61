package halflight.shading.reference;

import static halflight.shading.reference.EyeGlsl.eyeAmbient;
import static halflight.shading.reference.EyeGlsl.eyeBase;
import static halflight.shading.reference.EyeGlsl.eyeCaustic;
import static halflight.shading.reference.EyeGlsl.eyeGlint;
import static halflight.shading.reference.EyeGlsl.eyeIris;
import static halflight.shading.reference.EyeGlsl.eyeParallax;
import static halflight.shading.reference.EyeGlsl.eyeSurface;
import static halflight.shading.reference.EyeGlsl.eyeWithIris;
import static halflight.shading.reference.GlslBuiltins.rampAt;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.toward;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.Laws.warmth;
import static halflight.shading.reference.Laws.whiteSky;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.unit;
import static java.lang.Math.asin;
import static java.lang.Math.cos;
import static java.lang.Math.sin;
import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.param.Values;
import halflight.look.technique.Eye;
import halflight.look.technique.Skin;
import org.junit.jupiter.api.Test;

/** The laws of the eye. */
final class EyeTest {
  private static final Values DEFAULTS = values(Eye.PARAMS, "");

  @Test
  void theIrisIsSeenWhereSnellsLawPutsIt() {
    for (double degrees = 0; degrees <= 90; degrees += 15) {
      Surface s = facing(0);
      s.V = toward(degrees);
      double bent = asin(sin(toRadians(degrees)) / 1.376);
      assertNear(vec3(-Math.tan(bent), 0, 0), eyeParallax(s), Laws.EXACT);
    }
  }

  @Test
  void anIrisIsWhatIsDarkerThanItsSurroundingsHoweverBrightTheMap() {
    for (double white : new double[] {0.3, 1}) {
      assertEquals(1, eyeIris(0.4 * white, white), Laws.EXACT);
      assertEquals(0, eyeIris(white, white), Laws.EXACT);
    }
    assertEquals(0, eyeIris(0, 0), Laws.EXACT);
  }

  @Test
  void theWhiteHasTheSkinsRamp() {
    for (double degrees = 0; degrees <= 180; degrees += 20) {
      assertNear(
          rampAt(values(Skin.PARAMS, "").ramp(Skin.RAMP), cos(toRadians(degrees))),
          eyeBase(white(facing(0)), sun(degrees), DEFAULTS),
          Laws.EXACT);
    }
  }

  @Test
  void theGlintIsAFlatDiscAboutTheMirrorDirection() {
    Values p = values(Eye.PARAMS, "'glintSize': 20");
    Surface s = white(facing(20));
    s.painted = 0;
    assertTrue(eyeGlint(s, sun(40), p).x() > 1);
    assertNear(eyeGlint(s, sun(40), p), eyeGlint(s, sun(48), p), Laws.EXACT);
    assertNear(Vec3.ZERO, eyeGlint(s, sun(52), p), 0);
  }

  @Test
  void aFlatEyeGlintsOnTheSideOfItsIrisThatIsNearerTheLight() {
    assertNear(Vec3.ZERO, eyeGlint(white(facing(0)), sun(40), DEFAULTS), 0);
    double across = Math.tan(toRadians(20)) / DEFAULTS.get(Eye.BULGE);
    assertTrue(eyeGlint(iris(across), sun(40), DEFAULTS).x() > 1);
    assertNear(Vec3.ZERO, eyeGlint(iris(-across), sun(40), DEFAULTS), 0);
  }

  @Test
  void lightGathersOnTheSideOfTheIrisThatIsFurtherFromIt() {
    assertRisingWith(across -> eyeCaustic(iris(across), sun(40), DEFAULTS).x(), 0.5, 0, -0.5);
    assertNear(Vec3.ZERO, eyeCaustic(white(facing(0)), sun(40), DEFAULTS), 0);
  }

  @Test
  void aSocketDoesNotGreyTheWhiteButTheLidsShadeIt() {
    assertEquals(1, ambient(0.4, 0).y(), Laws.EXACT);
    assertRising(0.2, ambient(0, 0).y(), ambient(0.15, 0).y(), 1);
    assertRising(ambient(0.4, 0.4).y(), 0.7 * ambient(0.4, -0.4).y());
    assertTrue(warmth(ambient(0, 0)) > 1);
  }

  private static Vec3 ambient(double occlusion, double up) {
    Surface raw = facing(0);
    raw.N = unit(vec3(0, up, 1));
    raw.occlusion = occlusion;
    return eyeAmbient(white(raw), whiteSky(), DEFAULTS);
  }

  private static Surface white(Surface raw) {
    return eyeSurface(raw, Vec3.ZERO, 0, DEFAULTS);
  }

  /** A point of a flat iris, toward +X from its pupil. */
  private static Surface iris(double across) {
    return eyeWithIris(white(facing(0)), splat(0.2), 1, vec3(across, 0, 0), DEFAULTS);
  }
}
