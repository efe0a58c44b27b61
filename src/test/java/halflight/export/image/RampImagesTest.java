package halflight.export.image;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.param.Ramp;
import halflight.look.technique.Skin;
import halflight.shading.reference.SrgbGlsl;
import halflight.shading.reference.Vec3;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class RampImagesTest {
  @Test
  void everyTexelIsTheRampAtItsCentre() throws IOException {
    RampStrip strip = RampImages.of(Look.DEFAULT.shading(""));
    Ramp ramp = Look.DEFAULT.get(Skin.PARAMS).ramp(Skin.RAMP);
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(RampImages.png(strip)));
    assertEquals(1, strip.scale());
    for (int x = 0; x < 1024; x++) {
      for (int channel = 0; channel < 3; channel++) {
        double level =
            255 * SrgbGlsl.encodeSrgb(new Vec3(ramp.at(x / 511.5 - 1, channel), 0, 0)).x();
        assertEquals(level, (image.getRGB(x, x % 32) >> (16 - 8 * channel)) & 255, 0.501);
      }
    }
  }

  @Test
  void oneThatIsBrighterThanWhiteSaysByHowMuch() {
    List<Object> stops =
        List.of(Map.of("position", -1.0), Map.of("position", 1.0, "intensity", 1.35));
    assertEquals(
        1.35, RampImages.of(Look.DEFAULT.with("skin.ramp.stops", stops).shading("")).scale());
  }

  @ParameterizedTest
  @ValueSource(strings = {"alien", "translucent", "plain"})
  void withoutARampItIsTheLightOnAThinSurface(String technique) {
    double[] light = RampImages.of(Look.DEFAULT.with("technique", technique).shading("")).light();
    assertTrue(light[3 * 1023 + 1] > light[3 * 512 + 1], "it is brighter facing the sun");
    assertEquals(
        !technique.equals("plain"),
        light[0] + light[1] + light[2] > 0.001,
        "whether it glows from behind");
  }
}
