package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.assertRisingWith;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.PlainGlsl.plainBase;
import static halflight.shading.reference.PlainGlsl.plainSurface;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.param.Values;
import halflight.look.technique.Plain;
import org.junit.jupiter.api.Test;

/** What changes the colour of a plain surface. */
final class PlainColorTest {
  private static final Vec3 DYE = vec3(0.3, 0.02, 0.02);

  @Test
  void fuzzPalesRoughClothTowardItsOutlineButNotMetal() {
    assertRisingWith(degrees -> albedo(cloth(degrees), "'fuzz': 1").y(), 0, 40, 80);
    assertNear(DYE, albedo(cloth(0), "'fuzz': 1"), Laws.EXACT);
    Surface metal = cloth(80);
    metal.metallic = 1;
    assertNear(DYE, albedo(metal, "'fuzz': 1"), Laws.EXACT);
  }

  @Test
  void fibresCatchAGrazingLightInTheirOwnColourButNotOneThatHasSet() {
    Vec3 smooth = lit(cloth(70), 155, "'fuzz': 0");
    Vec3 fuzzy = lit(cloth(70), 155, "'fuzz': 1");
    assertTrue(fuzzy.x() > 3 * smooth.x(), fuzzy + " against " + smooth);
    assertTrue(fuzzy.x() > 4 * fuzzy.y(), fuzzy.toString());
    assertNear(Vec3.ZERO, lit(cloth(70), 165, "'fuzz': 1"), 0);
  }

  @Test
  void satinShinesInItsOwnColourOnlyWhereItMirrorsTheLight() {
    Vec3 shine = lit(cloth(20), 40, "'satin': 1").minus(lit(cloth(20), 40, "'satin': 0"));
    assertTrue(shine.x() > DYE.x() && shine.x() > 5 * shine.y(), shine.toString());
    assertNear(lit(cloth(50), 0, "'satin': 0"), lit(cloth(50), 0, "'satin': 1"), 1e-4);
  }

  @Test
  void theBareColourGoesOnceThereIsAMap() {
    Surface s = cloth(0);
    s.painted = 0;
    assertNear(Vec3.ZERO, albedo(s, "'bareColor': '#000'"), 0);
    s.painted = 1;
    assertNear(DYE, albedo(s, "'bareColor': '#000'"), Laws.EXACT);
  }

  private static Surface cloth(double degreesFromView) {
    Surface s = facing(degreesFromView);
    s.albedo = DYE;
    s.roughness = 1;
    s.metallic = 0;
    return s;
  }

  private static Vec3 lit(Surface raw, double sunDegrees, String members) {
    Values p = values(Plain.PARAMS, members);
    return plainBase(plainSurface(raw, Vec3.ZERO, 0, p), sun(sunDegrees), p);
  }

  private static Vec3 albedo(Surface raw, String members) {
    return plainSurface(raw, Vec3.ZERO, 0, values(Plain.PARAMS, members)).albedo;
  }
}
