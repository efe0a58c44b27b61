package halflight.studio.state.edit;

import static halflight.shading.reference.GlslBuiltins.length;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.color.Srgb;
import halflight.look.Look;
import halflight.look.param.ColorParam;
import halflight.look.param.Values;
import halflight.shading.reference.TonemapGlsl;
import halflight.shading.reference.Vec3;
import halflight.studio.state.edit.RampResponse.Limit;
import halflight.studio.text.Colors;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RampResponseTest {
  @ParameterizedTest
  @ValueSource(strings = {"neutral", "agx", "none"})
  void pixelTakesAnyColorThatSomeStopCouldGiveIt(String toneMap) {
    Random random = new Random(2);
    for (int i = 0; i < 60; i++) {
      Look look =
          Look.DEFAULT
              .with("display.toneMap", toneMap)
              .with("display.exposure", random.nextDouble(-1, 1));
      Values display = look.get(Look.DISPLAY);
      Function<double[], String> pixel =
          pixel(display, vector(random, 0, 0.1), vector(random, 0.1, 0.9));
      String wanted = pixel.apply(random.doubles(3, 0, 2).toArray());

      RampResponse response = calibrated(display, pixel);
      for (int refinement = 0; refinement < 2; refinement++) {
        response.add(response.stopFor(wanted), pixel.apply(response.stopFor(wanted)));
      }
      String got = pixel.apply(response.stopFor(wanted));
      // The stop and both measurements are rounded to 8 bits.
      assertTrue(Colors.distance(wanted, got) <= 2, wanted + " came out as " + got);
    }
  }

  @Test
  void stopGoesPastWhiteButNotBelowBlack() {
    Values display = Look.DEFAULT.with("display.toneMap", "none").get(Look.DISPLAY);
    RampResponse response =
        calibrated(display, pixel(display, new Vec3(0.1, 0.1, 0.1), new Vec3(0.3, 0.3, 0.3)));
    // #e0 is 0.745 in linear light.
    assertArrayEquals(new double[] {2.15, 0, 2.15}, response.stopFor("#e000e0"), 0.03);
  }

  @ParameterizedTest
  @ValueSource(strings = {"neutral", "agx", "none"})
  void colorOutOfReachComesAsNearAsAnyStopBringsIt(String toneMap) {
    Random random = new Random(3);
    Values display = Look.DEFAULT.with("display.toneMap", toneMap).get(Look.DISPLAY);
    for (String wanted :
        List.of("#ff0000", "#00ff00", "#0000ff", "#00ffff", "#ffff00", "#ff8000", "#000000")) {
      Function<double[], String> pixel =
          pixel(display, vector(random, 0, 0.05), vector(random, 0.1, 0.5));
      RampResponse response = calibrated(display, pixel);
      for (int refinement = 0; refinement < 2; refinement++) {
        response.add(response.stopFor(wanted), pixel.apply(response.stopFor(wanted)));
      }
      String got = pixel.apply(response.stopFor(wanted));
      for (int i = 0; i < 2000; i++) {
        String other = pixel.apply(random.doubles(3).map(x -> 32 * Math.pow(x, 6)).toArray());
        // Each of three channels is rounded to 8 bits, in the measurements and in both results.
        assertTrue(
            apart(wanted, got) <= apart(wanted, other) + 4,
            wanted + " came out as " + got + ", though " + other + " is within reach");
      }
    }
  }

  @Test
  void limitThatHoldsAColorBackIsNamed() {
    Values display = Look.DEFAULT.get(Look.DISPLAY);
    Vec3 half = new Vec3(0.5, 0.5, 0.5);
    RampResponse lit = calibrated(display, pixel(display, new Vec3(0.2, 0.2, 0.2), half));
    assertEquals(Limit.OTHER_LIGHT, lit.limit("#202020"));
    RampResponse blue = calibrated(display, pixel(display, Vec3.ZERO, new Vec3(0, 0.1, 0.5)));
    assertEquals(Limit.DARK_SURFACE, blue.limit("#c04040"));
    assertEquals(0, blue.stopFor("#c04040")[0]);
    RampResponse clear = calibrated(display, pixel(display, Vec3.ZERO, half));
    assertEquals(Limit.TONE_MAP, clear.limit("#ff0000"));
  }

  /** In levels of 255. */
  private static double apart(String one, String other) {
    return 255 * length(srgb(one).minus(srgb(other)));
  }

  private static Vec3 srgb(String color) {
    return Vec3.of(Srgb.encode(ColorParam.linear(color)));
  }

  private static RampResponse calibrated(Values display, Function<double[], String> pixel) {
    RampResponse response = new RampResponse(display);
    response.add(ColorParam.linear("#000000"), pixel.apply(ColorParam.linear("#000000")));
    response.add(ColorParam.linear("#ffffff"), pixel.apply(ColorParam.linear("#ffffff")));
    return response;
  }

  /** From the stop's light to the pixel's. */
  private static Function<double[], String> pixel(Values display, Vec3 otherLight, Vec3 gain) {
    return stop -> {
      Vec3 light = otherLight.plus(gain.times(Vec3.of(stop)));
      Vec3 shown = TonemapGlsl.toneMapped(light, display);
      return Colors.ofLinear(new double[] {shown.x(), shown.y(), shown.z()});
    };
  }

  private static Vec3 vector(Random random, double low, double high) {
    return Vec3.of(random.doubles(3, low, high).toArray());
  }
}
