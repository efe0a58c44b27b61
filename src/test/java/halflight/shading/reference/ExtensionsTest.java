package halflight.shading.reference;

import static halflight.shading.reference.ExtensionsGlsl.clearcoatLight;
import static halflight.shading.reference.ExtensionsGlsl.clearcoatShare;
import static halflight.shading.reference.ExtensionsGlsl.dielectricR0;
import static halflight.shading.reference.ExtensionsGlsl.extendedReflection;
import static halflight.shading.reference.ExtensionsGlsl.extendedSpecular;
import static halflight.shading.reference.ExtensionsGlsl.sheenAlbedo;
import static halflight.shading.reference.ExtensionsGlsl.sheenLight;
import static halflight.shading.reference.ExtensionsGlsl.underSheen;
import static halflight.shading.reference.Laws.EXACT;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.integral;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.whiteSky;
import static halflight.shading.reference.PlainGlsl.plainReflection;
import static halflight.shading.reference.PlainGlsl.plainSpecular;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.param.Values;
import halflight.look.technique.Plain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The laws of glTF's specular, IOR, sheen and clear coat. */
final class ExtensionsTest {
  private static final Values PLAIN = Laws.values(Plain.PARAMS, "");

  @ParameterizedTest
  @CsvSource({"0, 0", "30, 0.4", "70, 1"})
  void theDefaultsArePlain(double degrees, double metallic) {
    Surface s = facing(degrees);
    s.metallic = metallic;
    s.albedo = new Vec3(0.9, 0.5, 0.2);
    Extensions none = new Extensions();
    IncidentLight light = sun(2 * degrees);

    assertNear(plainSpecular(s, light, PLAIN), extendedSpecular(s, light, none, PLAIN), EXACT);
    assertNear(
        plainReflection(s, whiteSky(), PLAIN),
        extendedReflection(s, whiteSky(), none, PLAIN),
        EXACT);
    assertEquals(1, underSheen(s, none));
    assertEquals(0, clearcoatShare(s, none));
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 0", "1.5, 1, 0.04", "3, 1, 0.25", "3, 2, 0.5", "3, 10, 1", "0, 1, 1"})
  void reflectanceIsFresnelsTimesTheTintAndNeverOverOne(double ior, double tint, double r0) {
    Extensions e = new Extensions();
    e.ior = ior;
    e.specularColor = Vec3.ONE.times(tint);
    assertNear(Vec3.ONE.times(r0), dielectricR0(e), EXACT);
  }

  @Test
  void noSpecularLeavesNoHighlightEvenAtAGrazeButMetalKeepsIts() {
    Extensions e = new Extensions();
    e.specular = 0;
    Surface s = facing(80);
    assertNear(Vec3.ZERO, extendedSpecular(s, sun(160), e, PLAIN), EXACT);
    assertNear(Vec3.ZERO, extendedReflection(s, whiteSky(), e, PLAIN), EXACT);
    s.metallic = 1;
    assertNear(plainSpecular(s, sun(160), PLAIN), extendedSpecular(s, sun(160), e, PLAIN), EXACT);
  }

  /** 0.06 is the error of the fit that sheenAlbedo is. */
  @ParameterizedTest
  @CsvSource({"0.25, 20", "0.25, 75", "0.5, 0", "0.5, 60", "1, 0", "1, 80"})
  void whiteSheenOverWhiteNeitherMakesNorLosesLight(double roughness, double degrees) {
    Extensions e = new Extensions();
    e.sheenColor = Vec3.ONE;
    e.sheenRoughness = roughness;
    Surface s = facing(degrees);
    double reflected = integral(L -> sheenLight(s, sun(L), e).x()) / Math.PI;

    assertEquals(1, reflected + underSheen(s, e), 0.06);
    assertRisingWith(angle -> sheenAlbedo(facing(angle), e), 0, 30, 60, 85);
  }

  @ParameterizedTest
  @CsvSource({"0", "45", "80"})
  void aClearCoatReflectsNoMoreThanItTakesFromBelow(double degrees) {
    Extensions e = new Extensions();
    e.clearcoat = 0.5;
    Surface coat = facing(degrees);
    double taken = clearcoatShare(coat, e);
    double reflected = integral(L -> clearcoatLight(coat, sun(L), e).x()) / Math.PI;

    assertEquals(
        0.5 * (0.04 + 0.96 * Math.pow(1 - Math.cos(Math.toRadians(degrees)), 5)), taken, EXACT);
    assertTrue(reflected <= taken && reflected > 0.8 * taken, reflected + " of " + taken);
  }
}
