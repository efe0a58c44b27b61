package halflight.e2e.render;

import static java.lang.Math.abs;
import static java.lang.Math.cos;
import static java.lang.Math.max;
import static java.lang.Math.sin;
import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.generate.Spheres;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the planet's passes add to its pure functions: maps, displacement, layers and the shell. */
final class PlanetIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final double RADIUS = 1 / Math.sqrt(3);
  private static final int SIDE = 96;
  private static final String CLEAR = "{width: 96, height: 96, transparent: true}";

  /** The planet's radius in the picture, from the camera that {@link #planet} sets. */
  private static final double PIXELS = SIDE / 2.0 * RADIUS / (20 * Math.tan(toRadians(2)));

  @BeforeAll
  static void open() {
    tab.serve("east.png", map(up -> up.x > 0.97 ? 1 : 0));
    tab.serve("front.png", map(up -> up.z > 0.98 ? 1 : 0));
    tab.serve("white.png", map(up -> 1));
    tab.serve("cubic.png", map(up -> 0.5 + (cos(14 * up.x) + cos(14 * up.y) + cos(14 * up.z)) / 6));
    tab.openHidden(Looks.of("{'model': 'sphere', 'technique': 'planet'}"));
  }

  @Test
  void mountainsStandOnTheOutline() {
    HalfLight view = planet("displacement: 0.1, shellScale: 1", "height: 'east.png'");

    Image equator = view.picture(CLEAR).crop(0, SIDE / 2, SIDE, 1);

    assertEquals(PIXELS, width(equator.crop(0, 0, SIDE / 2, 1)), 0.5);
    assertEquals(1.1 * PIXELS, width(equator.crop(SIDE / 2, 0, SIDE / 2, 1)), 0.5);
  }

  @Test
  void pickFindsAMapsColorOnAGlobeThatHasNoUvs() {
    HalfLight view =
        planet("", "").set("model", "'globe'").set("maps.color", "'front.png'").ready();
    // A hidden element is picked as if it were one pixel.
    String red = "el.pick(0.5, 0.5).color[0]";

    assertEquals(1, view.number(red), 0.2);
    assertEquals(0, view.set("camera.azimuth", 60).number(red), 0.01);
  }

  @Test
  void theSunGlintsOnlyWhereTheMapHasWater() {
    HalfLight view = planet("glint: 4", "specular: 'front.png'").set("display.layer", "'glint'");

    Image glint = view.picture(SIDE);

    assertTrue(glint.at(SIDE / 2, SIDE / 2, Image.RED) > 100);
    assertEquals(0, glint.at(SIDE / 2 + 11, SIDE / 2, Image.RED));
  }

  @Test
  void cloudsDriftEastWithTheirShadowsCastAwayFromTheSun() {
    HalfLight view = planet("cloudHeight: 0.05, cloudDrift: 2", "clouds: 'front.png'");
    view.set("lights.0.azimuth", 50).set("display.layer", "'ground'");
    Image shaded = view.picture(SIDE);
    view.eval("void (el.time = 10)");
    Image later = view.picture(SIDE);
    Image sunny = view.set("planet.cloudShadow", 0).picture(SIDE);
    Image cloud = view.set("display.layer", "'clouds'").picture(SIDE);

    // A cloud that is a degrees from the sun shades the ground at asin(1.05 sin a) from it.
    assertEquals(
        PIXELS * sin(toRadians(50 - 53.5)), middle((x, y) -> darkened(sunny, shaded, x, y)), 0.7);
    assertEquals(
        PIXELS * sin(toRadians(50 - 31.7)), middle((x, y) -> darkened(sunny, later, x, y)), 0.7);
    assertEquals(
        1.05 * PIXELS * sin(toRadians(20)),
        middle((x, y) -> cloud.at(x, y, Image.RED) > 128 ? 1 : 0),
        0.7);
  }

  @Test
  void citiesShineAtNightExceptUnderCloud() {
    HalfLight view = planet("", "night: 'white.png', clouds: 'front.png'");

    Image night = view.set("lights.0.azimuth", 180).picture(SIDE);
    Image day = view.set("lights.0.azimuth", 0).set("display.layer", "'cities'").picture(SIDE);

    assertTrue(night.at(SIDE / 2 + 20, SIDE / 2, Image.RED) > 150);
    assertEquals(0, night.at(SIDE / 2, SIDE / 2, Image.RED));
    assertEquals(0, day.at(SIDE / 2 + 20, SIDE / 2, Image.RED));
  }

  /** So strong a sun ends the night within a pixel, in the middle of a column of quads. */
  @Test
  void citiesAtTheEdgeOfNightAreAsInItsMiddle() {
    HalfLight view = planet("", "night: 'cubic.png', clouds: 'front.png'");
    view.set("display.layer", "'cities'").set("lights.0.intensity", 100);

    Image midnight = view.set("lights.0.azimuth", 180).picture(SIDE);
    Image dawn = view.set("lights.0.azimuth", 99.3).picture(SIDE);

    assertEquals(0, dawn.crop(49, 44, 1, 8).mean(Image.RED));
    new Comparison("edge of night", midnight.crop(48, 44, 1, 8), dawn.crop(48, 44, 1, 8))
        .assertAlike(1, 1);
  }

  @Test
  void comingCloserAddsDetailAndKeepsThePicture() {
    HalfLight view =
        planet("detail: 1, erosion: 1", "color: 'earth-color', height: 'earth-height'");
    view.set("placement.rotation", "[0, -84, 0]");
    view.set("lights.0.azimuth", 50);
    for (double height : new double[] {0.4, 0.1, 0.027}) {
      view.set("camera", "{elevation: 29, fov: 10, distance: " + (RADIUS + height) + "}");
      Image before = view.picture(SIDE);
      // Smaller pixels bring in the octaves that coming closer would.
      Image finer = view.picture(SIDE + SIDE / 2);
      new Comparison("descent " + height, before.shrunk(4), finer.shrunk(6)).assertAlike(12, 0.95);
    }
    Image detailed = view.picture(SIDE);
    Image blurred = view.set("planet.detail", 0).set("planet.erosion", 0).picture(SIDE);
    assertTrue(
        sharpness(detailed) > 4 * sharpness(blurred),
        sharpness(detailed) + " " + sharpness(blurred));
  }

  /** The second radius is where the shell's far side takes over from its near side. */
  @ParameterizedTest
  @ValueSource(doubles = {0, 1})
  void theCameraEntersTheShellWithNoPop(double softness) {
    HalfLight view = planet("shellScale: 1.1, rimPower: 2, softness: " + softness, "");
    view.set("lights.0.elevation", 80);
    for (double radius : new double[] {1.1 * RADIUS, 1.1 * RADIUS + 0.05}) {
      Image above = level(view, radius + 1e-5);
      new Comparison("entering at " + radius, above, level(view, radius - 1e-5))
          .assertAlike(4, 0.97);
    }
    Image sky = level(view, 1.02 * RADIUS).crop(0, 0, SIDE, SIDE / 2);
    assertTrue(sky.mean(Image.BLUE) > max(20, sky.mean(Image.RED)), "the sky is blue from inside");
  }

  @Test
  void theShellStandsOffAnyMesh() {
    HalfLight view = planet("shellScale: 1.1, unshadowed: 1", "").set("model", "'bust'");
    view.set("camera.distance", 30);

    Image shelled = view.picture(CLEAR);
    Image bare = view.set("display.layer", "'ground'").picture(CLEAR);

    for (int i = 0; i < SIDE * SIDE; i++) {
      assertTrue(
          shelled.at(i % SIDE, i / SIDE, Image.ALPHA) >= bare.at(i % SIDE, i / SIDE, Image.ALPHA));
    }
    assertTrue(shelled.mean(Image.ALPHA) > 1.05 * bare.mean(Image.ALPHA));
  }

  @Test
  void aTransparentPictureKeepsItsGlowAndHasNoDarkFringe() {
    HalfLight view = planet("shellScale: 1.2, softness: 1, density: 0.5", "");
    Image onBlack = view.set("lights.0.azimuth", 70).picture(SIDE);
    Image clear = view.picture(CLEAR);

    new Comparison("over black", onBlack, over(clear, 0)).assertAlike(1, 1);
    Image onWhite = over(clear, 255);
    int glowing = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
      int x = i % SIDE;
      int y = i / SIDE;
      if (Math.hypot(x + 0.5 - SIDE / 2.0, y + 0.5 - SIDE / 2.0) > PIXELS + 1) {
        glowing += onBlack.at(x, y, Image.BLUE) > 40 ? 1 : 0;
        assertTrue(
            max(onWhite.at(x, y, Image.RED), onWhite.at(x, y, Image.BLUE)) >= 250, x + ", " + y);
      }
    }
    assertTrue(glowing > 200, glowing + " pixels glow");
  }

  /** The map looks the same down every axis, so the date line and the poles must too. */
  @Test
  void thereIsNoSeamAndNoPinch() {
    HalfLight view = planet("displacement: 0, bump: 8", "color: 'cubic.png', height: 'cubic.png'");
    // A pixel off centre, so that the date line splits the squares that derivatives are taken in.
    Image front =
        view.set("camera", "{distance: 20, fov: 1.5, target: [0.0055, 0.0055, 0]}").picture(SIDE);
    for (String rotation : new String[] {"[0, 180, 0]", "[90, 0, 0]", "[-90, 0, 0]"}) {
      new Comparison(
              "turned " + rotation, front, view.set("placement.rotation", rotation).picture(SIDE))
          .assertAlike(4, 1);
    }
  }

  /** Without dither, a row's mean would stand still and then jump by a whole level. */
  @Test
  void dimWideAirHasNoBands() {
    HalfLight view =
        planet("shellScale: 1.5, softness: 1, density: 0.04", "").set("lights.0.elevation", 90);
    Image air = view.set("camera", "{target: [0, 0.7, 0], distance: 1.2, fov: 1}").picture(SIDE);

    double[] rows = new double[SIDE];
    Arrays.setAll(rows, y -> air.crop(0, y, SIDE, 1).mean(Image.BLUE));

    assertTrue(rows[SIDE - 1] - rows[0] > 2, "the picture crosses several levels");
    for (int y = 1; y < SIDE; y++) {
      assertEquals(rows[y - 1], rows[y], 0.3, "row " + y);
    }
  }

  /** From far off, with the sun behind the camera. */
  private static HalfLight planet(String values, String maps) {
    HalfLight view = tab.element();
    view.eval("void (el.time = 0)");
    return view.look(
        """
        {model: 'sphere', technique: 'planet', planet: {%s}, maps: {%s},
         camera: {distance: 20, fov: 4}, lights: [{azimuth: 0, elevation: 0, shadow: false}],
         backdrop: {type: 'color', color: '#000000'}, display: {toneMap: 'none'}}"""
            .formatted(values, maps));
  }

  /** Looking level, from over the north pole. */
  private static Image level(HalfLight view, double radius) {
    return view.set("camera", "{target: [0, " + radius + ", -1], distance: 1, fov: 90}")
        .picture(SIDE);
  }

  private static byte[] map(ToDoubleFunction<Vector3d> field) {
    return Image.paint(
            512,
            256,
            (x, y) ->
                Image.grey(
                    (int)
                        Math.round(
                            255
                                * field.applyAsDouble(
                                    Spheres.direction((x + 0.5) / 512, (y + 0.5) / 256)))))
        .png();
  }

  private static double width(Image row) {
    return row.mean(Image.ALPHA) / 255 * row.width();
  }

  private static int darkened(Image a, Image b, int x, int y) {
    return b.at(x, y, Image.RED) < 0.75 * a.at(x, y, Image.RED) ? 1 : 0;
  }

  /** How far right of the picture's centre the weight lies. */
  private static double middle(IntBinaryOperator weight) {
    double moment = 0;
    double total = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
      int here = weight.applyAsInt(i % SIDE, i / SIDE);
      moment += here * (i % SIDE + 0.5);
      total += here;
    }
    return moment / total - SIDE / 2.0;
  }

  /** The mean second difference along rows, which is nearly 0 in a magnified map. */
  private static double sharpness(Image image) {
    return Image.paint(
            SIDE - 2,
            SIDE,
            (x, y) ->
                Image.grey(
                    Math.min(
                        255,
                        abs(
                            image.at(x, y, Image.GREEN)
                                - 2 * image.at(x + 1, y, Image.GREEN)
                                + image.at(x + 2, y, Image.GREEN)))))
        .mean(Image.GREEN);
  }

  /** As a page lays it over a grey. */
  private static Image over(Image image, int grey) {
    return Image.paint(
        SIDE,
        SIDE,
        (x, y) -> {
          int argb = Image.grey(0);
          for (int channel : new int[] {Image.RED, Image.GREEN, Image.BLUE}) {
            argb |=
                Math.round(
                        grey
                            + (image.at(x, y, channel) - grey) * image.at(x, y, Image.ALPHA) / 255f)
                    << channel;
          }
          return argb;
        });
  }
}
