package halflight.shading.reference;

import static halflight.shading.reference.AlienGlsl.alienBase;
import static halflight.shading.reference.AlienGlsl.alienBaseAmbient;
import static halflight.shading.reference.AlienGlsl.alienCoat;
import static halflight.shading.reference.AlienGlsl.alienCoatAmbient;
import static halflight.shading.reference.AlienGlsl.alienCoatWeight;
import static halflight.shading.reference.AlienGlsl.alienFlecks;
import static halflight.shading.reference.AlienGlsl.alienFlecksAmbient;
import static halflight.shading.reference.AlienGlsl.alienOpening;
import static halflight.shading.reference.AlienGlsl.alienSpecular;
import static halflight.shading.reference.AlienGlsl.alienSpecularAmbient;
import static halflight.shading.reference.AlienGlsl.alienSurface;
import static halflight.shading.reference.AlienGlsl.alienWindow;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.directions;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.integral;
import static halflight.shading.reference.Laws.preset;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.toward;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.Laws.whiteSky;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.SimplexGlsl.usimplex;
import static java.lang.Math.PI;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.param.Values;
import halflight.look.technique.Alien;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the article's shader does, and what we add to it. {@link TruthTest} has its numbers. */
final class AlienTest {
  private static final List<Vec3> POINTS = directions(2000).stream().map(d -> d.times(3)).toList();

  @Test
  void theDefaultsAndTheArticlePresetAreTheArticles() throws IOException {
    Values p = alien("");
    assertNear(vec3(0, 1, 0), rgb(p, Alien.BASE_COLOR), 0);
    // As near as 8 bits of sRGB come.
    assertNear(vec3(0.336, 0, 1), rgb(p, Alien.FLECK_COLOR), 0.002);
    assertEquals(
        List.of(0.2, 0.75, 0.25, 1.6, 1.0, 1.0),
        Stream.of(
                Alien.ROUGHNESS,
                Alien.TRANSPARENCY,
                Alien.SPECULAR,
                Alien.IOR,
                Alien.CLEAR_COAT,
                Alien.THRESHOLD)
            .map(p::get)
            .toList());
    assertEquals(p.json(), preset("alien-article").get(Alien.PARAMS).json());
  }

  @Test
  void theTermsAreWeightedBySpecularAndTransparency() {
    Values p = alien("'clearCoat': 0, 'specular': 0.3, 'transparency': 0.6, 'roughness': 0.25");
    Surface s = alienSurface(facing(0), Vec3.ZERO, 0, p);
    assertEquals(0.7 * 0.4, alienBase(s, sun(0), p).y(), Laws.EXACT);
    assertEquals(0.7 * 0.6 * 0.3 * s.pattern.x(), alienFlecks(s, sun(180), p).z(), Laws.EXACT);
    // The peak of GGX, times pi, is 1 / (4 alpha^2).
    assertEquals(0.3 / (4 * 0.25 * 0.25), alienSpecular(s, sun(0), p).x(), Laws.EXACT);
  }

  @Test
  void withEverythingWhiteItNeitherMakesNorLosesLight() {
    Values p = alien("'baseColor': '#fff', 'fleckColor': '#fff', 'translucency': 1");
    for (double open : new double[] {0, 0.4, 1}) {
      for (int angle = 0; angle < 90; angle += 11) {
        Surface s = alienSurface(facing(angle), Vec3.ZERO, 0, p);
        s.pattern = new Vec2(1, open);
        Ambient sky = whiteSky();
        Vec3 sum =
            alienBaseAmbient(s, sky, p)
                .plus(alienFlecksAmbient(s, sky, p))
                .plus(alienSpecularAmbient(s, sky, p))
                .plus(alienCoatAmbient(s, sky, p));
        assertNear(Vec3.ONE, sum.plus(alienWindow(s, p)), Laws.EXACT);
      }
    }
  }

  @Test
  void flecksStickToTheModelHoweverItIsTurned() {
    Values p = alien("'fleckScale': 5");
    for (Vec3 point : POINTS.subList(0, 20)) {
      Surface turned = facing(40);
      turned.axisX = toward(130);
      turned.axisZ = toward(40);
      assertEquals(
          usimplex(point.times(5)), alienSurface(turned, point, 7, p).pattern.x(), Laws.EXACT);
    }
  }

  @Test
  void aWindowOpensWhereTheUnscaledNoisePassesTheThreshold() {
    Values p = alien("'threshold': 0.75, 'clearCoat': 0");
    int open = 0;
    for (Vec3 point : POINTS) {
      Surface s = at(point, p);
      boolean isOpen = usimplex(point.times(2)) > 0.75;
      open += isOpen ? 1 : 0;
      // It takes the translucent term's weight and its place, and leaves the diffuse term alone.
      assertEquals(isOpen ? 0.75 * 0.75 : 0, alienWindow(s, p), Laws.EXACT);
      assertEquals(isOpen, largest(alienFlecks(s, sun(180), p)) == 0);
      assertEquals(0.75 * 0.25, alienBase(s, sun(0), p).y(), Laws.EXACT);
    }
    assertRising(0.02, (double) open / POINTS.size(), 0.3);
  }

  @Test
  void atThresholdOneNothingOpensAWindow() {
    Values p = alien("'threshold': 1, 'windowSoftness': 0.5, 'thinWindows': 1, 'crownWindows': 1");
    POINTS.forEach(point -> assertEquals(0, alienWindow(at(point, p), p), 0));
  }

  @Test
  void softWindowsOpenByDegrees() {
    Values p = alien("'threshold': 0.6, 'windowSoftness': 0.1");
    assertRisingWith(
        noise -> alienOpening(facing(0), Vec3.ZERO, noise, p), 0.5, 0.55, 0.6, 0.65, 0.7);
  }

  @Test
  void theCoatGoesFromItsIorsReflectanceToAWholeMirror() {
    Values p = alien("'ior': 1.5");
    assertEquals(0.04, alienCoatWeight(facing(0), p), Laws.EXACT);
    assertEquals(1, alienCoatWeight(facing(90), p), Laws.EXACT);
    assertEquals(0, alienCoatWeight(facing(60), alien("'clearCoat': 0")), 0);
  }

  @Test
  void theFresnelPowerShapesTheCoatBetweenItsEnds() {
    // At 60 degrees, 1 - N.V is a half.
    assertEquals(0.04 + 0.96 / 32, alienCoatWeight(facing(60), alien("'ior': 1.5")), Laws.EXACT);
    Values p = alien("'ior': 1.5, 'fresnelPower': 2");
    assertEquals(0.04 + 0.96 / 4, alienCoatWeight(facing(60), p), Laws.EXACT);
    assertEquals(0.04, alienCoatWeight(facing(0), p), Laws.EXACT);
    assertEquals(1, alienCoatWeight(facing(90), p), Laws.EXACT);
  }

  @Test
  void theCoatShowsNothingOfALightWithNoSize() {
    assertNear(Vec3.ZERO, alienCoat(facing(20), sun(40), alien("")), 0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.15, 0.25})
  void theCoatReflectsJustItsShareOfALightWithASize(double radius) {
    Values p = alien("");
    Surface s = facing(20);
    s.normalVariance = 1e-4;
    double reflected =
        integral(
            direction -> {
              IncidentLight light = sun(direction);
              light.radius = radius;
              return alienCoat(s, light, p).x() / PI;
            });
    assertEquals(1, reflected / alienCoatWeight(s, p), 0.02);
  }

  @Test
  void ripplesMoveTheCoatAsTimePassesAndLeaveTheSkinUnderIt() {
    Values p = alien("'ripple': 1, 'rippleSizeMm': 1, 'rippleSpeed': 1");
    Surface raw = facing(0);
    Vec3 position = vec3(0.3, 0.7, 0.2);
    Surface before = alienSurface(raw, position, 0, p);
    Surface after = alienSurface(raw, position, 0.5, p);
    assertRising(0.01, length(before.glossN.minus(raw.N)));
    assertRising(0.01, length(before.glossN.minus(after.glossN)));
    assertNear(raw.N, after.N, 0);
  }

  @Test
  void withDepthThickFleshPassesLessLight() {
    Values p = alien("'depth': 1, 'depthMm': 20, 'fleckColor': '#fff', 'thinColor': '#fff'");
    assertRisingWith(mm -> through(mm, p), 80, 20, 2);
    assertEquals(through(2, alien("")), through(80, alien("")), Laws.EXACT);
  }

  @Test
  void aClearWindowHasNoDiffuseLightInItsMiddleAndClosesAtTheOutline() {
    String open = "'threshold': 0, 'clearCoat': 0, 'specular': 0, 'clarity': ";
    Values clear = alien(open + 1);
    Surface middle = at(POINTS.get(0), clear);
    assertEquals(1, alienWindow(middle, clear), Laws.EXACT);
    assertEquals(0, alienBase(middle, sun(0), clear).y(), Laws.EXACT);
    assertEquals(0.75, alienWindow(middle, alien(open + 0)), Laws.EXACT);
    assertEquals(
        0, alienWindow(alienSurface(facing(88), POINTS.get(0), 0, clear), clear), Laws.EXACT);
  }

  @Test
  void wrappedLightPassesTheTerminatorInTheThinColour() {
    Values p = alien("'wrap': 1, 'baseColor': '#fff', 'thinColor': '#f00'");
    Vec3 past = alienBase(at(Vec3.ZERO, p), sun(100), p);
    assertTrue(past.x() > 0 && past.y() == 0);
    assertEquals(0, alienBase(at(Vec3.ZERO, p), sun(150), p).x(), 0);
  }

  @Test
  void slimeRoughensTheBodyAsWellAsTheCoat() {
    Vec3 point = POINTS.get(7);
    assertNear(Vec3.ZERO, at(point, alien("'ripple': 1")).bump, 0);
    assertTrue(length(at(point, alien("'ripple': 1, 'slime': 1")).bump) > 0.01);
  }

  @Test
  void theAlienPresetIsRippledDeepAndSoftlyWindowed() throws IOException {
    Values p = preset("alien").get(Alien.PARAMS);
    Stream.of(Alien.RIPPLE, Alien.RIPPLE_SPEED, Alien.DEPTH, Alien.WINDOW_SOFTNESS)
        .forEach(param -> assertTrue(p.get(param) > 0, param.name()));
    assertRising(p.get(Alien.THRESHOLD), 1);
  }

  private static Values alien(String members) {
    return values(Alien.PARAMS, members);
  }

  private static Surface at(Vec3 position, Values p) {
    return alienSurface(facing(0), position, 0, p);
  }

  private static double through(double thicknessMm, Values p) {
    Surface raw = facing(0);
    raw.thicknessMm = thicknessMm;
    return alienFlecks(alienSurface(raw, Vec3.ZERO, 0, p), sun(180), p).z();
  }
}
