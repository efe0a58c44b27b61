package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.assertNear;
import static halflight.shading.reference.Laws.directions;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.Laws.values;
import static halflight.shading.reference.Laws.whiteSky;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.PlainGlsl.plainAmbient;
import static halflight.shading.reference.PlainGlsl.plainBase;
import static halflight.shading.reference.PlainGlsl.plainReflection;
import static halflight.shading.reference.PlainGlsl.plainSurface;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.param.Values;
import halflight.look.technique.Layer;
import halflight.look.technique.Plain;
import halflight.look.technique.Technique;
import halflight.look.technique.Techniques;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every layer of every technique, at its defaults. */
final class LayersTest {
  private record Term(Technique technique, Layer layer) {
    Vec3 shade(Surface raw, IncidentLight light) {
      String name = technique.params().name();
      Values p = Look.DEFAULT.get(technique.params());
      Twins twins = new Twins(name);
      return (Vec3)
          twins.call(
              layer.function(), twins.call(name + "Surface", raw, Vec3.ZERO, 0.0, p), light, p);
    }

    @Override
    public String toString() {
      return layer.function();
    }
  }

  static Stream<Term> terms() {
    return Techniques.ALL.stream()
        .flatMap(
            each ->
                each.layers().stream()
                    .filter(Layer::isPerLight)
                    .map(layer -> new Term(each, layer)));
  }

  @ParameterizedTest
  @MethodSource("terms")
  void isNeverNegativeAndScalesWithItsLight(Term term) {
    for (Vec3 direction : directions(40)) {
      IncidentLight light = lamp(direction);
      Vec3 once = term.shade(facing(35), light);
      assertTrue(largest(once.negated()) <= 0, once::toString);
      light.color = splat(3);
      assertNear(once.times(3), term.shade(facing(35), light), Laws.EXACT);
    }
  }

  @ParameterizedTest
  @MethodSource("terms")
  void isDarkBeyondALampsRange(Term term) {
    for (Vec3 direction : directions(40)) {
      IncidentLight light = lamp(direction);
      light.falloff = 0;
      assertNear(Vec3.ZERO, term.shade(facing(35), light), 0);
    }
  }

  @ParameterizedTest
  @MethodSource("terms")
  void isFiniteWithTheLightStraightBehindOrWithNoNormal(Term term) {
    Surface flat = facing(0);
    flat.N = Vec3.ZERO;
    for (Surface s : List.of(facing(0), facing(90), flat)) {
      for (IncidentLight light : List.of(sun(s.V), sun(s.V.negated()))) {
        assertTrue(Double.isFinite(length(term.shade(s, light))));
      }
    }
  }

  @Test
  void plainWhiteThatFacesASunOfIntensityOneShowsOne() {
    Values p = values(Plain.PARAMS, "'color': '#fff'");
    assertNear(
        Vec3.ONE, plainBase(plainSurface(facing(0), Vec3.ZERO, 0, p), sun(0), p), Laws.EXACT);
    assertNear(
        splat(0.5), plainBase(plainSurface(facing(0), Vec3.ZERO, 0, p), sun(60), p), Laws.EXACT);
  }

  @Test
  void plainMetalHasNoDiffuseTermAndReflectsItsOwnColour() {
    Values p = values(Plain.PARAMS, "'color': '#ff0', 'metallic': 1");
    Surface raw = facing(0);
    raw.metallic = 1;
    Surface s = plainSurface(raw, Vec3.ZERO, 0, p);
    assertNear(Vec3.ZERO, plainBase(s, sun(0), p).plus(plainAmbient(s, whiteSky(), p)), 0);
    assertNear(vec3(1, 1, 0), plainReflection(s, whiteSky(), p), Laws.EXACT);
  }

  private static IncidentLight lamp(Vec3 direction) {
    IncidentLight light = sun(direction);
    light.isLocal = 1;
    light.bounce = 0.1;
    light.radius = 0.1;
    return light;
  }
}
