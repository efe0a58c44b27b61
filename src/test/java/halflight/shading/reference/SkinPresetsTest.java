package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.Laws.assertRising;
import static halflight.shading.reference.Laws.facing;
import static halflight.shading.reference.Laws.preset;
import static halflight.shading.reference.Laws.sun;
import static halflight.shading.reference.SkinGlsl.skinBase;
import static halflight.shading.reference.SkinGlsl.skinFlat;
import static halflight.shading.reference.SkinGlsl.skinGlancing;
import static halflight.shading.reference.SkinGlsl.skinRamped;
import static halflight.shading.reference.SkinGlsl.skinSurface;
import static java.lang.Math.cos;
import static java.lang.Math.min;
import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.look.param.Values;
import halflight.look.technique.Skin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The presets that stand for a feature of the skin technique do have it. */
final class SkinPresetsTest {
  @Test
  void skinsHighlightsAreBluish() throws IOException {
    for (Vec3 highlight : highlights("skin")) {
      assertRising(highlight.x(), highlight.y(), highlight.z());
    }
  }

  @Test
  void greenerysHighlightsAreMagenta() throws IOException {
    for (Vec3 highlight : highlights("greenery")) {
      assertRising(highlight.y(), min(highlight.x(), highlight.z()));
    }
  }

  @Test
  void oneRigIsEightSpotsInTwoOpposedClustersOfFour() throws IOException {
    List<PlacedLight> lamps = lamps("skin-eight-spots");
    assertEquals(8, lamps.stream().filter(lamp -> lamp.light().isSpot).count());
    for (PlacedLight lamp : lamps) {
      double[] cosines =
          lamps.stream()
              .mapToDouble(other -> dot(lamp.direction(), other.direction()))
              .sorted()
              .toArray();
      assertRising(cosines[3], cos(toRadians(90)), cos(toRadians(45)), cosines[4]);
    }
  }

  @Test
  void theOtherRigIsTwoLightsOneOfThemBehind() throws IOException {
    Vec3 toEye = Vec3.of(new Camera(preset("skin").get(Look.CAMERA)).back);
    assertEquals(
        List.of(true, false),
        lamps("skin").stream().map(lamp -> dot(lamp.direction(), toEye) > 0).toList());
  }

  @Test
  void fiveTonesRunFromVeryDarkToVeryLight() throws IOException {
    List<Double> albedos = new ArrayList<>();
    for (String tone : List.of("very-dark", "dark", "medium", "light", "very-light")) {
      Surface raw = facing(0);
      raw.albedo = vec3(0.55, 0.33, 0.25);
      albedos.add(
          skinSurface(raw, Vec3.ZERO, 0, preset("skin-" + tone).get(Skin.PARAMS)).albedo.y());
    }
    assertRising(albedos.stream().mapToDouble(each -> each).toArray());
    assertRising(5 * albedos.get(0), albedos.get(4));
  }

  @Test
  void toonHasOnlyAFewFlatBands() throws IOException {
    Values p = preset("toon").get(Skin.PARAMS);
    long bands =
        IntStream.rangeClosed(0, 180)
            .mapToObj(
                angle ->
                    skinBase(facing(0), sun(angle), p).plus(skinRamped(facing(0), sun(angle), p)))
            .distinct()
            .count();
    assertRising(1, (double) bands, 7);
  }

  private static List<Vec3> highlights(String preset) throws IOException {
    Values p = preset(preset).get(Skin.PARAMS);
    return List.of(
        skinFlat(skinSurface(facing(0), Vec3.ZERO, 0, p), sun(0), p),
        skinGlancing(skinSurface(facing(70), Vec3.ZERO, 0, p), sun(140), p));
  }

  private static List<PlacedLight> lamps(String preset) throws IOException {
    return preset(preset).lights().stream().map(light -> PlacedLight.of(light, 0)).toList();
  }
}
