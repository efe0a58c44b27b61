package halflight.e2e.render;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.color.Srgb;
import halflight.e2e.support.Card;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.shading.reference.Vec3;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A view at rest, and every picture, averages jittered frames. */
final class StillsIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 64;
  private static final Card SHADE = new Card(vec3(0.3, 0, 1.0 / 3), 0.3);

  /** The cards are dark, so that they bounce no light to speak of. */
  private static final String WIDE_SUN =
      "{'plain': {'color': '#383838'}, 'lights': [{'azimuth': 30, 'elevation': 0, 'size': 24, 'intensity': 25}]}";

  private static HalfLight view;

  @BeforeAll
  static void open() {
    tab.watchGl("");
    tab.serve("cards.gltf", Card.gltf(List.of(Card.WALL, SHADE), vec3(0, 0, 1), "OPAQUE"));
    view = tab.openElement("");
  }

  /** The penumbra is 0.38 wide here, several times what a moving frame's filter can reach. */
  @Test
  void aShadowIsAsSoftAsItsLightIsWide() {
    Image picture = show(WIDE_SUN, 24);
    Vec3 toSun = vec3(0.5, 0, Math.sqrt(0.75));
    for (int x = 0; x < SIDE / 2 - 2; x++) {
      Vec3 point = vec3((2 * (x + 0.5) / SIDE - 1) * Card.WALL.halfSide(), 0, -1.0 / 3);
      double lit = 0;
      int rays = 2000;
      for (int i = 0; i < rays; i++) {
        double radius = Math.sin(Math.toRadians(12)) * Math.sqrt((i + 0.5) / rays);
        Vec3 offset =
            vec3(toSun.z() * Math.cos(2.4 * i), Math.sin(2.4 * i), -toSun.x() * Math.cos(2.4 * i));
        lit += SHADE.hit(point, toSun.plus(offset.times(radius)), 9).isEmpty() ? 1.0 / rays : 0;
      }
      double shown = Srgb.decode(picture.at(x, SIDE / 2, Image.GREEN) / 255.0) / toSun.z();
      assertEquals(lit, shown, 0.08, "column " + x);
    }
  }

  @Test
  void theDefaultIsNearItsLimitAndTheSameEachTimeAndInTiles() {
    view.look(Looks.of(Card.BASE_LOOK, WIDE_SUN)).eval("el.samples = 0");
    Image usual = view.picture(SIDE);
    new Comparison("again", usual, view.picture(SIDE)).assertSame();
    Image tile =
        view.png(
            """
            el.toBitmap({width: 64, height: 64, tile: [16, 0, 32, 64]}).then(bitmap => {
              const canvas = new OffscreenCanvas(32, 64);
              canvas.getContext('2d').drawImage(bitmap, 0, 0);
              return canvas.convertToBlob();
            })""");
    new Comparison("tile", usual.crop(16, 0, 32, SIDE), tile).assertAlike(1, 0.995);
    view.eval("el.samples = 1");
    new Comparison("limit", show(WIDE_SUN, 160), usual).assertMeanWithin(1);
    assertEquals(
        "samples: expected a whole number from 1 to 4,096, found 1.5",
        view.eval("el.toBlob({samples: 1.5}).catch(error => error.message)"));
  }

  @Test
  void aViewAtRestBecomesItsStillAndThenDrawsNothing() {
    Image still = show(WIDE_SUN, 6);
    Image moving = onCanvas();
    view.eval("el.samples = 6");
    // At rest means no draw for longer than the pause before refining starts.
    view.eval(
        """
        (async () => {
          for (let seen = -1; seen < draws; ) {
            seen = draws;
            await new Promise(resolve => setTimeout(resolve, 300));
            for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
          }
        })()""");
    new Comparison("refined", still, onCanvas()).assertSame();
    view.picture("{width: 16, samples: 1}");
    new Comparison("after a picture", still, onCanvas()).assertSame();
    view.set("lights.0.size", 24);
    new Comparison("after an edit", moving, onCanvas()).assertSame();
    new Comparison("changed", moving, still).assertUnlike(10, 0.02);
    view.eval("el.samples = 1");
  }

  @Test
  void onlyWhatIsAtTheFocusStaysSharp() {
    String lit =
        "'lights': [{'type': 'spot', 'azimuth': 0, 'elevation': 0, 'shadow': false, 'intensity': 3}]";
    String camera =
        "{" + lit + ", 'camera': {'distance': 1.2, 'fov': 100, 'blur': 10, 'focus': [0, 0, %s]}}";
    // The wall's left edge lies against nothing.
    assertEquals(1, partlyCovered(show(camera.formatted(-1.0 / 3), 16)), 1);
    assertEquals(4, partlyCovered(show(camera.formatted(0.5), 16)), 1);
  }

  @Test
  void theModelDarkensTheFloorWhereItStandsOnIt() {
    String look =
        "{'model': 'sphere', 'lights': [], 'backdrop': {'floor': 1}, 'display': {'ambient': 1},"
            + " 'camera': {'elevation': 10, 'target': [0, -0.577, 0.35], 'fov': 1}}";
    double moving = show(look, 1).at(SIDE / 2, SIDE / 2, Image.ALPHA) / 255.0;
    double still = show(look, 8).at(SIDE / 2, SIDE / 2, Image.ALPHA) / 255.0;
    // A ball of radius r hides r³ / (r² + d²)^1.5 of the sky from the floor, at d from its foot.
    double hidden = Math.pow(1 + 3 * 0.35 * 0.35, -1.5);
    assertEquals(hidden, still, 0.08);
    assertTrue(still > moving + 0.08, still + " against " + moving);
  }

  private static double partlyCovered(Image picture) {
    return picture
        .crop(0, SIDE / 2, SIDE / 2, 1)
        .levels(Image.ALPHA)
        .filter(alpha -> alpha > 5 && alpha < 250)
        .count();
  }

  private static Image onCanvas() {
    return view.png("(el.renderFrame(), new Promise(resolve => el.canvas.toBlob(resolve)))");
  }

  private static Image show(String look, int samples) {
    view.look(Looks.of(Card.BASE_LOOK, look));
    return view.picture("{width: %d, height: %1$d, samples: %d}".formatted(SIDE, samples));
  }
}
