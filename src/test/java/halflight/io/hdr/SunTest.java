package halflight.io.hdr;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Directions;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.param.Values;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SunTest {
  private static final int WIDTH = 1024;
  private static final Look FOLLOWING =
      Look.DEFAULT.with("lights.0.fromPanorama", true).with("display.ambient", 1.0);

  /** On the seam, at the zenith, and half set. */
  @ParameterizedTest
  @CsvSource({"50, 35", "0, 20", "-120, 89.5", "170, 2"})
  void aDiscIsFoundWithItsDirectionStrengthColourAndSize(double azimuth, double elevation) {
    Vector3f toSun = direction(azimuth, elevation);
    Values sun = new Values(new Sun(sky(d -> disc(d, toSun, 3) * 2000)).json());
    Vector3f found = direction(sun.get(Light.AZIMUTH), sun.get(Light.ELEVATION));
    assertEquals(0, Math.toDegrees(found.distance(toSun)), 0.1);
    // A disc of radiance L and radius r gives L π r². Its edge falls between texels.
    double expected = 2000 * Math.pow(Math.toRadians(1.5), 2);
    assertEquals(expected, sun.get(Light.INTENSITY), 0.06 * expected);
    assertEquals(0.5, sun.get(Light.COLOR)[2], 0.01);
    assertEquals(3, sun.get(Light.SIZE), 0.4);
  }

  @Test
  void anOvercastSkyAWindowAndAGlintAreNoSun() {
    Vector3f toward = direction(30, 30);
    for (ToDoubleFunction<Vector3f> light :
        List.<ToDoubleFunction<Vector3f>>of(
            d -> 0,
            d -> 4 * Math.pow(Math.max(0, d.dot(toward)), 8),
            d -> 50 * disc(d, toward, 25),
            d -> 50 * disc(d, toward, 11),
            d -> 200 * disc(d, toward, 0.5))) {
      assertEquals(Map.of(), new Sun(sky(light)).json());
    }
    assertEquals(Map.of(), new Sun(new Panorama(64, 32)).json());
  }

  @Test
  void aHotPixelDoesNotOutshineTheSun() {
    Panorama sky = sky(d -> 2000 * disc(d, direction(50, 35), 3));
    sky.rgb()[3 * (400 * WIDTH + 7)] = 20_000;
    assertEquals(50, (Double) new Sun(sky).json().get("azimuth"), 0.1);
  }

  @Test
  void theLightAndTheSkyWithoutItGiveWhatTheWholePanoramaDid() {
    Vector3f toSun = direction(50, 35);
    Atlas atlas =
        new Atlas(sky(d -> 4000 * disc(d, toSun, 2) + 20 * Math.exp(-12 * d.distance(toSun))));
    Light light = new Light(FOLLOWING.withSun(atlas.sun.json()).lights().get(0));
    assertTrue(light.color[0] > 1);
    for (int y = 0; y < 128; y += 9) {
      for (int x = 0; x < 256; x += 13) {
        Vector3f normal = at(x / 255.0, y / 127.0);
        double facing = Math.max(0, normal.dot(light.directionAt(0, new Vector3f())));
        for (int channel = 0; channel < 3; channel++) {
          // The tiles are blurred at 64 texels round, which softens the terminator by a few
          // degrees.
          assertEquals(
              lambert(atlas, 0, x, y, channel),
              lambert(atlas, 1, x, y, channel) + facing * light.color[channel],
              (Math.abs(normal.dot(toSun)) < 0.2 ? 0.04 : 0.015) * light.color[0]);
        }
      }
    }
  }

  @Test
  void theLightFollowsTheEnvironmentAndIsDarkWithoutASun() {
    Map<String, Object> sun =
        Map.of(
            "azimuth", 170.0, "elevation", 30.0, "color", "#ff0000", "intensity", 4.0, "size", 1.0);
    Look look =
        FOLLOWING
            .with("environment.rotation", 300.0)
            .with("environment.brightness", 3.0)
            .with("display.ambient", 0.5)
            .with("lights.0.intensity", 0.25)
            .with("lights.0.type", "spot")
            .with("lights.1", Map.of("fromPanorama", true))
            .with("lights.2", Map.of("azimuth", 7.0));
    List<Values> lights = look.withSun(sun).lights();
    assertEquals(110, lights.get(0).get(Light.AZIMUTH));
    assertEquals(1.5, new Light(lights.get(0)).color[0]);
    assertEquals("directional", lights.get(0).get(Light.TYPE));
    assertEquals(2, lights.get(0).get(Light.SIZE));
    assertEquals(0, lights.get(1).get(Light.INTENSITY));
    assertEquals(look.lights().get(2).json(), lights.get(2).json());
    assertEquals(0, look.withSun(Map.of()).lights().get(0).get(Light.INTENSITY));
  }

  /** The roughest tile of a row. */
  private static double lambert(Atlas atlas, int row, int x, int y, int channel) {
    int texel = atlas.texels[(1024 + 128 * row + y) * Atlas.WIDTH + 256 * 7 + x];
    return Math.scalb((double) ((texel >> (9 * channel)) & 511), (texel >>> 27) - 24);
  }

  /** A grey sky over dark ground, and some light that is half as strong in blue. */
  private static Panorama sky(ToDoubleFunction<Vector3f> light) {
    Panorama sky = new Panorama(WIDTH, WIDTH / 2);
    for (int i = 0; i < WIDTH * WIDTH / 2; i++) {
      Vector3f toward = at((i % WIDTH + 0.5) / WIDTH, (Math.floorDiv(i, WIDTH) + 0.5) * 2 / WIDTH);
      double more = light.applyAsDouble(toward);
      for (int channel = 0; channel < 3; channel++) {
        sky.rgb()[3 * i + channel] =
            (float) ((toward.y > 0 ? 0.6 : 0.1) + (channel < 2 ? more : more / 2));
      }
    }
    return sky;
  }

  /** The middle of the image lies behind the model. */
  private static Vector3f at(double across, double down) {
    return direction(-360 * across, 90 - 180 * down);
  }

  private static double disc(Vector3f direction, Vector3f middle, double degreesWide) {
    return direction.distance(middle) < Math.toRadians(degreesWide / 2) ? 1 : 0;
  }

  private static Vector3f direction(double azimuth, double elevation) {
    return Directions.of(azimuth, elevation, new Vector3f());
  }
}
