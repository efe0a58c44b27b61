package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.HairGlsl.hairAcross;
import static halflight.shading.reference.HairGlsl.hairAmbient;
import static halflight.shading.reference.HairGlsl.hairAngle;
import static halflight.shading.reference.HairGlsl.hairBase;
import static halflight.shading.reference.HairGlsl.hairDoubled;
import static halflight.shading.reference.HairGlsl.hairGlow;
import static halflight.shading.reference.HairGlsl.hairSheen;
import static halflight.shading.reference.HairGlsl.hairShine;
import static halflight.shading.reference.HairGlsl.hairStripes;
import static halflight.shading.reference.HairGlsl.hairSurface;
import static halflight.shading.reference.HairGlsl.hairWithStrands;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.directions;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.toward;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.Laws.warmth;
import static halflight.shading.reference.Laws.whiteSky;
import static halflight.shading.reference.MathGlsl.largest;
import static java.lang.Math.PI;
import static java.lang.Math.cos;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.param.Values;
import halflight.look.technique.Hair;
import java.util.Comparator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The laws of hair. Its strands hang along −Y, unless a test turns them. */
final class HairTest {
  private static final Values DEFAULTS = values(Hair.PARAMS, "");
  private static final Vec3 DOWN = vec3(0, -1, 0);

  /** The angle from +u to the direction that is level. */
  private static final double LEVEL = 0.9;

  private static final Vec3 BROWN = vec3(0.3, 0.12, 0.04);

  @Test
  void aHighlightIsABandAcrossTheStrands() {
    Values p = values(Hair.PARAMS, "'shift': 0");
    double middle = hairShine(hair(toward(0), DOWN, p), sun(0), p).y();
    assertTrue(hairShine(hair(toward(25), DOWN, p), sun(0), p).y() > 0.5 * middle);
    assertTrue(hairShine(hair(raised(25), DOWN, p), sun(0), p).y() < 0.01 * middle);
    assertTrue(hairShine(hair(raised(25), vec3(1, 0, 0), p), sun(0), p).y() > 0.5 * middle);
  }

  @Test
  void theFirstBandLiesAboveTheMirrorsAndTheSecondBelow() {
    Values p = values(Hair.PARAMS, "'shift': 12");
    assertEquals(6, peak(up -> hairShine(hair(raised(up), DOWN, p), sun(0), p).y()), 1);
    assertEquals(-12, peak(up -> hairSheen(hair(raised(up), DOWN, p), sun(0), p).y()), 1);
  }

  @Test
  void aStrandIsTheSameFromEitherEnd() {
    for (Vec3 L : directions(60)) {
      assertNear(
          hairSheen(hair(raised(20), DOWN, DEFAULTS), sun(L), DEFAULTS),
          hairSheen(hair(raised(20), DOWN.negated(), DEFAULTS), sun(L), DEFAULTS),
          Laws.EXACT);
    }
  }

  @Test
  void theFirstHighlightIsPalerThanTheHairAndTheSecondHasItsColour() {
    Values p = values(Hair.PARAMS, "'shineColor': '#fff'");
    Surface s = hair(toward(0), DOWN, p);
    double first = warmth(hairShine(s, sun(0), p));
    assertTrue(first > 1.3 && first < sqrt(warmth(BROWN)), () -> "" + first);
    assertEquals(warmth(BROWN), warmth(hairSheen(s, sun(0), p)), Laws.EXACT);
    s.albedo = Vec3.ZERO;
    assertEquals(1, warmth(hairShine(s, sun(0), p)), Laws.EXACT);
  }

  @Test
  void withNoWrapItIsLambertAndWithWrapItNeverGivesMoreThanWhite() {
    Values none = values(Hair.PARAMS, "'wrap': 0");
    assertNear(BROWN.times(0.5), hairBase(hair(toward(0), DOWN, none), sun(60), none), Laws.EXACT);
    assertNear(Vec3.ZERO, hairBase(hair(toward(0), DOWN, none), sun(100), none), 0);
    Values most = values(Hair.PARAMS, "'wrap': 1");
    assertTrue(hairBase(hair(toward(0), DOWN, most), sun(100), most).x() > 0);
    for (Vec3 L : directions(200)) {
      assertTrue(largest(hairBase(facing(0), sun(L), most)) <= 1 + Laws.EXACT);
    }
  }

  @Test
  void theHaloGrowsTowardTheOutlineAndAsTheLightGoesBehind() {
    assertRisingWith(at -> glow(at, 170), 0, 30, 60, 85);
    assertRisingWith(phase -> glow(80, phase), 90, 120, 150, 180);
    assertEquals(0, glow(80, 45), Laws.EXACT);
  }

  @Test
  void theBakeDoesNotBlackenIt() {
    Surface buried = facing(0);
    buried.albedo = BROWN;
    buried.occlusion = 0;
    Surface s = hairSurface(buried, Vec3.ZERO, 0, DEFAULTS);
    assertTrue(hairAmbient(s, whiteSky(), DEFAULTS).x() > 0.25 * BROWN.x());
  }

  @Test
  void strandsFollowAMapsLinesOrElseTheUvsAndThenTurn() {
    for (double angle = -1.2; angle < 1.3; angle += 0.4) {
      Vec3 lines =
          hairDoubled(new Vec2(cos(angle), sin(angle)))
              .plus(hairDoubled(new Vec2(-cos(angle), -sin(angle))));
      // The pull toward v is 0.08 of the lines', in the doubled angle.
      assertEquals(angle, angleOf(lines, ""), 0.045);
      assertEquals(0, angleOf(lines, "'followMaps': 0"), Laws.EXACT);
    }
    assertEquals(PI / 6, angleOf(Vec3.ZERO, "'angle': 30"), Laws.EXACT);
  }

  @Test
  void strandsFallWhereAMapHasNoLinesButNotAcrossClearOnes() {
    Vec3 crossing = hairDoubled(new Vec2(cos(LEVEL + PI / 2), sin(LEVEL + PI / 2)));
    assertEquals(LEVEL, angleOf(Vec3.ZERO, "'fall': 0.35"), 0.1);
    assertEquals(LEVEL - PI / 2, angleOf(crossing, "'fall': 0.35"), 0.1);
    assertEquals(LEVEL, angleOf(crossing, "'fall': 1"), Laws.EXACT);
  }

  @Test
  void stripesRunAlongTheStrandsAndHaveNoSeams() {
    double sum = 0;
    for (double x = 0.3; x < 2000; x++) {
      Vec2 place = new Vec2(x, 7);
      double here = hairStripes(place, 0, 0);
      sum += here;
      assertEquals(here, hairStripes(new Vec2(x, 90), 0, 0), Laws.EXACT);
      assertEquals(hairStripes(place, 0.2, 1), hairStripes(place, 0.2, 1 - 1e-9), 1e-6);
      assertEquals(hairStripes(place, PI / 2, 0), hairStripes(place, -PI / 2, 0), 1e-6);
    }
    assertEquals(0, sum / 2000, 0.05);
  }

  private static double angleOf(Vec3 lines, String values) {
    Values p = values(Hair.PARAMS, values);
    return hairAngle(hairAcross(lines, hairDoubled(new Vec2(cos(LEVEL), sin(LEVEL))), p), p);
  }

  private static double glow(double fromView, double phase) {
    return hairGlow(hair(toward(fromView), DOWN, DEFAULTS), sun(phase), DEFAULTS).x();
  }

  /** The degrees above the view at which a function of them is greatest. */
  private static int peak(DoubleUnaryOperator f) {
    return IntStream.range(-40, 40)
        .boxed()
        .max(Comparator.comparingDouble(up -> f.applyAsDouble(up)))
        .orElseThrow();
  }

  private static Vec3 raised(double degrees) {
    return vec3(0, sin(toRadians(degrees)), cos(toRadians(degrees)));
  }

  private static Surface hair(Vec3 N, Vec3 along, Values p) {
    Surface raw = facing(0);
    raw.N = N;
    raw.albedo = BROWN;
    return hairWithStrands(hairSurface(raw, Vec3.ZERO, 0, p), along, 0, 0, p);
  }
}
