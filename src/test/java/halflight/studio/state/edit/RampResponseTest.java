package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.param.ColorParam;
import halflight.look.param.Values;
import halflight.shading.reference.TonemapGlsl;
import halflight.shading.reference.Vec3;
import halflight.studio.text.Colors;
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
