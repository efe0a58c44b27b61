package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.export.Subjects;
import halflight.export.shader.HlslScene;
import halflight.look.Light;
import halflight.look.Look;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The Unity and Unreal exports with maps, bakes and wind, against the viewer. It is slow, so it
 * runs only by name. The pictures are left in {@code target/engines}.
 */
final class HlslPresets {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 256;
  private static final double SECONDS = 1.5;

  private static HalfLight view;

  @BeforeAll
  static void open() {
    view = tab.openHidden(Looks.of("{'model': 'sphere'}"));
    view.eval("el.time = " + SECONDS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"skin", "alien", "foliage", "lantern", "earth"})
  void bothDrawAsTheViewerDoes(String preset) {
    Look look =
        withPlainLights(
            Looks.bare(Subjects.preset(preset))
                .with("display.toneMap", "none")
                .with("display.exposure", 0.0));
    HlslScene scene = new HlslScene(Subjects.builtIn(preset, look), SECONDS, SIDE);
    Image expected = view.look(look).picture(SIDE);
    expected.save(Path.of("target", "engines", preset + ".png"));

    for (HlslEngine engine : HlslEngine.values()) {
      Image actual = engine.draw(tab, scene, "_FORWARD_PLUS");
      actual.save(Path.of("target", "engines", preset + "-" + engine + ".png"));
      double difference = new Comparison(preset, expected, actual).meanDifference();
      System.out.printf("%s in %s: a mean of %.2f levels%n", preset, engine, difference);
      assertTrue(difference < 2, engine + " is off by a mean of " + difference);
    }
  }

  /** Unity's lights share one size, and Unreal's stand still. */
  private static Look withPlainLights(Look look) {
    Look plain = look;
    for (int i = 0; i < look.lights().size(); i++) {
      plain = plain.with("lights." + i + ".orbit", 0.0);
      plain = plain.with("lights." + i + ".size", look.lights().get(0).get(Light.SIZE));
    }
    return plain;
  }
}
