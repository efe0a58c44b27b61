package halflight.e2e.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.e2e.support.Card;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A moving frame on screen takes cheaper ways than a still, and must stay near it. */
final class DraftsIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 64;
  private static final String BALL = "{'model': 'sphere', 'camera': {'distance': 2.6, 'fov': 30}}";

  private static HalfLight view;

  @BeforeAll
  static void open() {
    tab.watchGl("window.resolves = 0; before('blitFramebuffer', () => resolves++);");
    tab.serve("cards.gltf", Card.gltf(List.of(Card.WALL, Card.FRONT)));
    view = tab.openElement("");
  }

  /** Pixels that were all or nothing would be wrong by 0.29 RMS. */
  @Test
  void aSmoothModelsOutlineIsSmoothedWithoutMultisampling() {
    Image draft = draft(Looks.of(Card.BASE_LOOK, BALL));
    assertEquals(0, resolvesInAFrame());
    Image still = view.picture("{width: 64, height: 64, samples: 32}");
    double sum = 0;
    int count = 0;
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        int alpha = still.at(x, y, Image.ALPHA);
        if (alpha > 0 && alpha < 255) {
          sum += Math.pow((draft.at(x, y, Image.ALPHA) - alpha) / 255.0, 2);
          count++;
        }
      }
    }
    assertEquals(0, Math.sqrt(sum / count), 0.18);
  }

  /** A light that casts keeps all of the globe's vertices, and this one adds nothing else. */
  @Test
  void theGlobeIsCoarserFromAfarAndLooksTheSame() {
    String globe =
        "{'model': 'globe', 'technique': 'planet', 'planet': {'shellScale': 1, 'airIntensity': 0, 'glint': 0},"
            + " 'maps': {'color': 'mars-color'}, 'camera': %s,"
            + " 'lights': [{'azimuth': 30, 'shadow': false}, {'intensity': 0, 'shadow': %b}]}";
    String far = "{'distance': 4, 'fov': 20}";
    String near = "{'target': [0.577, 0, 0], 'distance': 0.5, 'fov': 1}";
    Comparison fromAfar =
        new Comparison(
            "from afar",
            draft(Looks.of(globe.formatted(far, true))),
            draft(Looks.of(globe.formatted(far, false))));
    fromAfar.assertAlike(6, 0.98);
    fromAfar.assertUnlike(1, 0.0005);
    new Comparison(
            "its outline",
            draft(Looks.of(globe.formatted(near, true))),
            draft(Looks.of(globe.formatted(near, false))))
        .assertWorstWithin(1);
  }

  @Test
  void cardsAreMultisampled() {
    draft(Looks.of(Card.BASE_LOOK, "{}"));
    assertEquals(1, resolvesInAFrame());
  }

  @Test
  void theSkysCloudFollowsTheCameraAndTheLook() {
    Look sky =
        Looks.of(
            Card.BASE_LOOK,
            "{'model': 'sphere', 'backdrop': {'type': 'environment'},"
                + " 'environment': {'type': 'sky', 'clouds': 0.8, 'zenith': '#2050c0', 'horizon': '#ffffff'},"
                + " 'camera': {'distance': 3, 'elevation': -60, 'fov': 20, 'target': [3, 0, 0]}}");
    Image last = draft(sky);
    for (String edit : List.of("'camera.azimuth', 40", "'environment.rotation', 90")) {
      view.eval("el.set(%s)".formatted(edit));
      Image draft = onCanvas();
      new Comparison(edit, view.picture(SIDE), draft).assertMeanWithin(1);
      new Comparison(edit, last, draft).assertUnlike(5, 0.1);
      last = draft;
    }
  }

  @Test
  void aSoftLightsHalfSizeShadowMapCastsTheSameShadow() {
    Image draft = draft(Looks.of(Card.BASE_LOOK, "{'lights': [{'azimuth': 35, 'size': 6}]}"));
    new Comparison("half size", view.picture(SIDE), draft).assertMeanWithin(0.5);
  }

  private static double resolvesInAFrame() {
    return view.number("(resolves = 0, el.renderFrame(), resolves)");
  }

  private static Image draft(Look look) {
    view.look(look);
    return onCanvas();
  }

  private static Image onCanvas() {
    return view.ready()
        .png("(el.renderFrame(), new Promise(resolve => el.canvas.toBlob(resolve)))");
  }
}
