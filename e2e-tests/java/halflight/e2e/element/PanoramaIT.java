package halflight.e2e.element;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import halflight.io.hdr.Exr;
import halflight.io.hdr.ExrCodec;
import halflight.io.hdr.ExrFile;
import halflight.io.hdr.Radiance;
import halflight.look.Look;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** OpenEXR with its library, and a panorama's sun as a light. */
final class PanoramaIT {
  private static final int SIDE = 48;

  private static final Look BALL =
      Look.DEFAULT
          .withModel("sphere")
          .with("technique", "plain")
          .with("maps.color", "none")
          .with("lights", List.of())
          .with("backdrop.type", "environment")
          .with("display.ambient", 1.0)
          .with("display.toneMap", "none");

  private static final String DECOMPRESS =
      """
      async ([compression, packed, types, names, width, height]) => {
        const {decompress} = await import('./decoders/exr.js');
        const channels = names.map((name, i) => ({name, pixelType: types[i], pLinear: 0, xSampling: 1, ySampling: 1}));
        const block = decompress(compression, Uint8Array.fromBase64(packed), channels, width, height);
        return Uint8Array.from(block).toBase64();
      }""";

  @RegisterExtension static final Tab tab = new Tab();

  @Test
  void everyCompressionAndLayoutGivesThePictureThatWasWritten() {
    tab.openHidden(BALL);
    ExrCodec library =
        (header, packed, width, height) -> {
          List<Object> arguments =
              List.of(
                  header.compression,
                  Base64.getEncoder().encodeToString(packed),
                  header.channels.stream().map(channel -> channel.type()).toList(),
                  header.channels.stream().map(channel -> channel.name()).toList(),
                  width,
                  height);
          return Base64.getDecoder().decode((String) tab.page().evaluate(DECOMPRESS, arguments));
        };
    for (String name : Exr.sampleNames()) {
      float[] rgb = new ExrFile(Exr.sample(name)).read(library, 64, 40).rgb();
      // B44 and DWA are lossy, by up to a fiftieth of the brightest channel.
      double tolerance = name.matches("(b44|dwa).*") ? 0.05 : 0;
      for (int i = 0; i < 3 * 64 * 40; i++) {
        assertEquals(Exr.sampleLight(i / 3 % 64, i / 3 / 64)[i % 3], rgb[i], tolerance, name);
      }
    }
  }

  @Test
  void anExrIsKnownByItsBytesAndShowsWhatARadianceFileDoes() {
    byte[] exr = Exr.sample("piz-float-tiles.exr");
    byte[] damaged = exr.clone();
    Arrays.fill(damaged, exr.length - 300, exr.length, (byte) -1);
    tab.serve("sky.hdr", Radiance.file(64, 40, true, Exr::sampleLight));
    tab.serve("sky.download", exr);
    tab.serve("Sky.EXR", exr);
    tab.serve("damaged.exr", damaged);
    HalfLight view = tab.openHidden(BALL.with("environment.brightness", 0.3));
    List<String> fetched = new ArrayList<>();
    tab.page().context().onRequest(request -> fetched.add(request.url()));
    view.eval("el.loadMap('environment', 'sky.hdr')");
    Image expected = view.picture(SIDE);
    assertFalse(fetched.toString().contains("exr.js"));

    view.eval("el.loadMap('environment', 'sky.download')");
    assertTrue(fetched.toString().contains("exr.js"));
    assertArrayEquals(expected.argb(), view.picture(SIDE).argb());
    view.set("environment.map", "'Sky.EXR'");
    assertArrayEquals(expected.argb(), view.picture(SIDE).argb());

    Object look = view.look();
    assertEquals(
        "damaged.exr: its pixels are damaged",
        view.eval("el.loadMap('environment', 'damaged.exr').catch(e => e.message)"));
    assertEquals(look, view.look());
  }

  @Test
  void theSunAsALightGivesTheSameLightHoweverTheEnvironmentIsSet() {
    double[] sky = {0.1, 0.15, 0.2};
    double[] sun = {2000, 1600, 1200};
    tab.serve("noon.hdr", Radiance.file(256, 128, true, (x, y) -> x == 30 && y == 45 ? sun : sky));
    Look matte =
        BALL.with("plain.specular", 0.0)
            .with("environment.map", "noon.hdr")
            .with("environment.rotation", 70.0)
            .with("environment.brightness", 2.0)
            .with("display.ambient", 0.75);
    Look lit = matte.with("lights.0", Map.of("fromPanorama", true, "shadow", false));
    HalfLight view = tab.openHidden(matte);
    Image whole = view.picture(SIDE);
    new Comparison("sun", whole, view.look(lit).picture(SIDE)).assertAlike(4, 0.99);
    Image shade = view.look(lit.with("lights.0.intensity", 0.0)).picture(SIDE);
    assertTrue(shade.mean(Image.RED) < whole.mean(Image.RED) - 5, "the sun has left the sky");

    view.set("plain", "{color: '#000000', roughness: 0, specular: 4}");
    view.set("backdrop.type", "'transparent'");
    // What is left of the sun is twice the sky's blue, at a strength of 1.5: 0.6, or 204 in sRGB.
    assertTrue(brightest(view) <= 204, "a mirror does not show the sun twice");
    assertEquals(255, brightest(view.set("lights", "[]")));
  }

  private static int brightest(HalfLight view) {
    return view.picture(4 * SIDE).levels(Image.RED).max().orElseThrow();
  }
}
