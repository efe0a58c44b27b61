package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.preset;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.Laws.warmth;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.SkinGlsl.skinBase;
import static halflight.shading.reference.SkinGlsl.skinBounce;
import static halflight.shading.reference.SkinGlsl.skinCrossFade;
import static halflight.shading.reference.SkinGlsl.skinFlat;
import static halflight.shading.reference.SkinGlsl.skinGlancing;
import static halflight.shading.reference.SkinGlsl.skinGlow;
import static halflight.shading.reference.SkinGlsl.skinRamped;
import static halflight.shading.reference.SkinGlsl.skinSurface;
import static halflight.shading.reference.SkinGlsl.skinTone;
import static java.lang.Math.cos;
import static java.lang.Math.toDegrees;
import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.param.Values;
import halflight.look.technique.Skin;
import java.io.IOException;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What Stahlberg's article says of skin, and what we add to it. */
final class SkinTest {
  private static final String BLACK_TO_WHITE =
      "'stops': [{'position': -1, 'color': '#000'}, {'position': 1, 'color': '#fff'}]";
  private static final String WARM_TERMINATOR =
      """
      'rampBlend': 1, 'shadowPosition': -0.6, 'ramp': {'interpolation': 'linear', 'stops': [
        {'position': -1, 'color': '#202020'}, {'position': -0.5, 'color': '#303030'},
        {'position': 0, 'color': '#a04030'}, {'position': 1, 'color': '#ffffff'}]}""";
  private static final String HIGHLIGHTS =
      """
      'fadeStart': 40, 'fadeEnd': 110, 'flatStrength': 1, 'glancingStrength': 1, 'rimStrength': 20,
      'glancingColor': '#ffffff', 'rimColor': '#80a0ff', 'glancingRoughness': 0.4,
      'rimRoughness': 0.7, 'pores': 0""";

  @Test
  void theRampStandsInForTheCosineOnBothSidesOfTheTerminator() {
    Values p = skin("'rampBlend': 1, 'ramp': {'interpolation': 'linear', " + BLACK_TO_WHITE + "}");
    for (int angle = 0; angle <= 180; angle += 15) {
      assertNear(splat(0.5 + 0.5 * cos(toRadians(angle))), diffuse(sun(angle), p), Laws.EXACT);
    }
  }

  @Test
  void theRampIsBlendedOverLambert() {
    String ramp = ", 'ramp': {'interpolation': 'linear', " + BLACK_TO_WHITE + "}";
    assertNear(splat(0.5), diffuse(sun(60), skin("'rampBlend': 0" + ramp)), Laws.EXACT);
    assertNear(
        splat(mix(0.5, 0.75, 0.4)), diffuse(sun(60), skin("'rampBlend': 0.4" + ramp)), Laws.EXACT);
    assertNear(Vec3.ZERO, diffuse(sun(120), skin("'rampBlend': 0" + ramp)), Laws.EXACT);
  }

  @Test
  void eachInterpolationMeetsTheStopsButGoesItsOwnWayBetween() {
    String ramp =
        """
        'rampBlend': 1, 'ramp': {'interpolation': '%s', 'stops': [{'position': -1, 'color': '#000'},
          {'position': 0, 'color': '#000'}, {'position': 1, 'color': '#fff'}]}""";
    List<Values> kinds =
        Stream.of("stepped", "smooth", "linear").map(kind -> skin(ramp.formatted(kind))).toList();
    kinds.forEach(p -> assertNear(Vec3.ONE, diffuse(sun(0), p), Laws.EXACT));
    assertEquals(0, diffuse(sun(60), kinds.get(0)).x(), Laws.EXACT);
    assertRising(kinds.stream().mapToDouble(p -> diffuse(sun(60), p).x()).toArray());
  }

  @Test
  void theSkinPresetIsCoolByDayAndWarmAtTheTerminatorAndByNight() throws IOException {
    Values p = preset("skin").get(Skin.PARAMS);
    assertRising(warmth(diffuse(sun(0), p)), 1, warmth(diffuse(sun(110), p)));
    Vec3 terminator = diffuse(sun(90), p);
    for (int angle : new int[] {0, 40, 130, 180}) {
      Vec3 elsewhere = diffuse(sun(angle), p);
      assertRising(elsewhere.x() - elsewhere.z(), terminator.x() - terminator.z());
    }
  }

  @Test
  void theHighlightsCrossFadeAsTheLightGoesRound() {
    Values p = skin(HIGHLIGHTS);
    for (int phase = 0; phase < 180; phase += 4) {
      Surface mirror = skinSurface(facing(phase / 2.0), Vec3.ZERO, 0, p);
      if (phase != 40) {
        assertEquals(phase > 40, largest(skinGlancing(mirror, sun(phase), p)) > 0, "at " + phase);
      }
      assertEquals(phase < 110, largest(skinFlat(mirror, sun(phase), p)) > 0, "at " + phase);
    }
    assertEquals(0.5, skinCrossFade(cos(toRadians(75)), p), Laws.EXACT);
  }

  @Test
  void inTheSkinPresetTheGlancingHighlightIsGoneWellBeforeNoon() throws IOException {
    Values p = preset("skin").get(Skin.PARAMS);
    for (int normal = -80; normal <= 80; normal += 10) {
      assertNear(
          Vec3.ZERO, skinGlancing(skinSurface(facing(normal), Vec3.ZERO, 0, p), sun(25), p), 0);
    }
  }

  @Test
  void withPhaseTheGlancingHighlightGrowsBrighterBluerAndWider() {
    Values p = skin(HIGHLIGHTS + ", 'rimPower': 0");
    Values neverStronger = skin(HIGHLIGHTS + ", 'rimPower': 0, 'rimStrength': 1");
    assertRisingWith(
        phase -> peak(phase, p).z() / peak(phase, neverStronger).z(), 110, 130, 150, 170);
    assertRisingWith(phase -> 1 / warmth(peak(phase, p)), 110, 130, 150, 170);
    assertRisingWith(phase -> width(phase, p), 110, 130, 150, 170);
  }

  @Test
  void eachFresnelPowerHoldsBackItsOwnChange() {
    assertRisingWith(power -> peak(130, with("brightnessPower", power)).z(), 8, 4, 1);
    assertRisingWith(power -> warmth(peak(130, with("tintPower", power))), 1, 4, 8);
    assertRisingWith(power -> width(130, with("widthPower", power)), 8, 4, 1);
  }

  @Test
  void theRimPowerDrawsTheHighlightToTheOutline() {
    assertRisingWith(
        power -> {
          Values p = with("rimPower", power);
          return glancing(facing(85), 150, p).z() / glancing(facing(65), 150, p).z();
        },
        0,
        2,
        6);
  }

  @Test
  void bothHighlightsTakeTheirTints() {
    Values p =
        skin(HIGHLIGHTS + ", 'flatColor': '#f0f', 'glancingColor': '#00f', 'rimColor': '#00f'");
    Vec3 flat = skinFlat(skinSurface(facing(0), Vec3.ZERO, 0, p), sun(0), p);
    Vec3 glancing = peak(120, p);
    assertNear(vec3(1, 0, 1), flat.over(largest(flat)), Laws.EXACT);
    assertNear(vec3(0, 0, 1), glancing.over(largest(glancing)), Laws.EXACT);
  }

  @Test
  void eachLayerTakesTheOneBumpAtItsOwnStrength() {
    Values p =
        skin(
            HIGHLIGHTS
                + ", 'baseBump': 0.2, 'rampBump': 0.6, 'highlightBump': 1.5, 'rampBlend': 0.5");
    Surface raw = facing(0);
    raw.bump = vec3(0.3, 0, 0);
    Surface s = skinSurface(raw, Vec3.ZERO, 0, p);
    DoubleFunction<Surface> leaning =
        strength -> skinSurface(facing(toDegrees(Math.atan(0.3 * strength))), Vec3.ZERO, 0, p);
    IncidentLight sun = sun(60);
    assertNear(skinBase(leaning.apply(0.2), sun, p), skinBase(s, sun, p), Laws.EXACT);
    assertNear(skinRamped(leaning.apply(0.6), sun, p), skinRamped(s, sun, p), Laws.EXACT);
    assertNear(skinFlat(leaning.apply(1.5), sun, p), skinFlat(s, sun, p), Laws.EXACT);
  }

  @Test
  void aShadowsEdgeIsWarmAndItsInsideIsNotBlack() {
    Values p = skin(WARM_TERMINATOR);
    DoubleFunction<Vec3> under =
        shadow -> {
          IncidentLight light = sun(30);
          light.shadow = shadow;
          return diffuse(light, p);
        };
    assertRising(1.3 * warmth(under.apply(1)), warmth(under.apply(0.35)));
    assertRising(1.3 * warmth(under.apply(0)), warmth(under.apply(0.35)));
    assertRising(0.01, under.apply(0).x(), under.apply(0.35).x(), under.apply(1).x());
  }

  @Test
  void falloffDimsTheRampWithoutMovingAlongIt() {
    Values p = skin(WARM_TERMINATOR);
    IncidentLight far = sun(30);
    far.falloff = 0.35;
    assertNear(diffuse(sun(30), p).times(0.35), diffuse(far, p), Laws.EXACT);
  }

  @Test
  void onlyWhatIsThinAndLitFromBehindGlowsAndItIsRed() {
    Values p = skin("'glow': 1, 'glowDepthMm': 4, 'glowColor': '#ff9470'");
    IncidentLight blocked = sun(180);
    blocked.entryShadow = 0;
    assertRising(0.1, glow(3, sun(180), p).x());
    assertRising(2, warmth(glow(3, sun(180), p)), warmth(glow(6, sun(180), p)));
    assertNear(Vec3.ZERO, glow(60, sun(180), p), 1e-4);
    assertNear(Vec3.ZERO, glow(3, sun(0), p), 0);
    assertNear(Vec3.ZERO, glow(3, blocked, p), 0);
  }

  @Test
  void aCreaseGetsBouncedLightThatIsWarmerThanTheSkin() {
    Values p = skin("'bounce': 1, 'bounceColor': '#fff'");
    Surface s = facing(0);
    s.albedo = vec3(0.6, 0.4, 0.3);
    IncidentLight light = sun(120);
    assertNear(Vec3.ZERO, skinBounce(s, light, p), 0);
    light.bounce = 0.2;
    light.shadow = 0;
    assertRising(warmth(s.albedo), warmth(skinBounce(s, light, p)));
  }

  @Test
  void poresTiltTheSurfaceAndFadeBeforeTheyWouldShimmer() {
    Values p = skin("'pores': 1, 'poreSizeMm': 1");
    Surface s = facing(30);
    Vec3 position = vec3(0.3, 0.7, 0.2);
    Vec3 bump = skinSurface(s, position, 0, p).bump;
    assertRising(0.01, length(bump));
    assertEquals(0, dot(bump, s.N), Laws.EXACT);
    assertNear(Vec3.ZERO, skinSurface(s, position, 0, skin("'pores': 0")).bump, 0);
    s.pixelSize = 2;
    assertNear(Vec3.ZERO, skinSurface(s, position, 0, p).bump, 0);
  }

  @Test
  void melaninDarkensAndWarmsAndNeverPassesWhite() {
    Vec3 albedo = vec3(0.6, 0.4, 0.3);
    assertNear(albedo, skinTone(albedo, 0), Laws.EXACT);
    assertRisingWith(melanin -> skinTone(albedo, melanin).y(), 1, 0.5, 0, -0.5, -1);
    assertRisingWith(melanin -> warmth(skinTone(albedo, melanin)), -1, 0, 1);
    assertNear(Vec3.ONE, skinTone(Vec3.ONE, -1), Laws.EXACT);
  }

  private static Values skin(String members) {
    return values(Skin.PARAMS, members);
  }

  private static Values with(String name, double value) {
    return skin(HIGHLIGHTS + ", '" + name + "': " + value);
  }

  private static Vec3 diffuse(IncidentLight light, Values p) {
    return skinBase(facing(0), light, p).plus(skinRamped(facing(0), light, p));
  }

  private static Vec3 glancing(Surface raw, double phase, Values p) {
    return skinGlancing(skinSurface(raw, Vec3.ZERO, 0, p), sun(phase), p);
  }

  private static Vec3 peak(double phase, Values p) {
    return glancing(facing(phase / 2), phase, p);
  }

  /** The share of the peak that is left a little way along the outline. */
  private static double width(double phase, Values p) {
    Surface beside = facing(phase / 2);
    beside.N = unit(beside.N.plus(vec3(0, 0.3, 0)));
    return glancing(beside, phase, p).z() / peak(phase, p).z();
  }

  private static Vec3 glow(double thicknessMm, IncidentLight light, Values p) {
    Surface s = facing(0);
    s.thicknessMm = thicknessMm;
    return skinGlow(s, light, p);
  }
}
