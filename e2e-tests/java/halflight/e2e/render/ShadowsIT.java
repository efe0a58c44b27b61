package halflight.e2e.render;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.SrgbGlsl.decodeSrgb;
import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.cos;
import static java.lang.Math.sin;
import static java.lang.Math.toDegrees;
import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.Card;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.look.Look;
import halflight.shading.reference.PlacedLight;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cast shadows, on a wall behind a few cards. */
final class ShadowsIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 128;

  /** The low ones ring the middle, so that a lamp there casts through five faces of its cube. */
  private static final List<Card> CARDS =
      List.of(
          Card.WALL,
          Card.FRONT,
          low(0.25, 0),
          low(-0.25, 0),
          low(0, 0.25),
          low(0, -0.25),
          low(0.12, 0.12));

  private static final String SUN = "{'lights': [{'azimuth': 30, 'elevation': 25, 'size': 0}]}";

  private static HalfLight view;

  @BeforeAll
  static void open() {
    tab.serve("cards.gltf", Card.gltf(CARDS));
    view = tab.openHidden(Looks.of(Card.BASE_LOOK, SUN));
  }

  @ParameterizedTest
  @ValueSource(strings = {"directional", "point", "spot"})
  void eachTypeOfLightCastsThemWhereARayFindsThem(String type) {
    assertTraced(
        type,
        """
        {'type': '%s', 'azimuth': -20, 'elevation': 15, 'distance': 2, 'cone': 35, 'size': 0,
         'intensity': %d}"""
            .formatted(type, type.equals("directional") ? 1 : 5));
  }

  /** On a model 1.8 m high, a row of 5 mm casters lies 2 cm off the skin, as glasses do. */
  @Test
  void aThinCastersShadowOnAFigureHasNoLitDots() {
    List<Card> cards = new ArrayList<>(List.of(Card.WALL, Card.FRONT));
    for (int i = -12; i <= 12; i++) {
      cards.add(new Card(Card.WALL.center().plus(vec3(0.4 + 0.0037 * i, 0, 0.015)), 0.0019));
    }
    tab.serve("glasses.gltf", Card.gltf(cards));
    String look =
        """
        {'model': 'glasses.gltf', 'technique': 'skin', 'placement': {'heightMm': 1800},
         'skin': {'bareColor': '#fff', 'rampBlend': 0}, 'display': {'layer': 'base'},
         'camera': {'target': [0.4, -0.015, 0], 'fov': 1, 'distance': 3},
         'lights': [{'azimuth': 0, 'elevation': 45, 'size': 12}]}""";
    Image picture = view.look(Looks.of(Card.BASE_LOOK, look)).picture(SIDE);
    int lit = picture.at(SIDE / 2, SIDE - 1, Image.GREEN);
    long dots =
        picture
            .crop(0, SIDE / 2 - 2, SIDE, 4)
            .levels(Image.GREEN)
            .filter(level -> level > lit - 4)
            .count();
    assertTrue(dots < 8, dots + " pixels are lit");
  }

  @Test
  void aPointLightAmongTheCastersThrowsThemAllRound() {
    assertTraced("among", "{'type': 'point', 'distance': 0, 'center': [0, 0, -0.05], 'size': 0}");
  }

  @Test
  void eightLightsCastAtOnce() {
    List<String> types = List.of("directional", "point", "spot");
    assertTraced(
        "eight",
        IntStream.range(0, 8)
            .mapToObj(
                i ->
                    "{'type': '%s', 'azimuth': %s, 'elevation': %s, 'distance': 3, 'size': 0, 'intensity': %s}"
                        .formatted(
                            types.get(i % 3),
                            28 * cos(i * PI / 4),
                            28 * sin(i * PI / 4),
                            i % 3 == 0 ? 0.12 : 1.6))
            .collect(Collectors.joining(", ")));
  }

  @Test
  void aLargerLightCastsASofterShadow() {
    view.look(Looks.of(Card.BASE_LOOK, SUN));
    // A penumbra spans the light's angle at the card's distance, of which 0.6 at most counts.
    // Its two ends are too faint to see, and a pixel or so is the filter's own.
    double pixelsPerDegree = toRadians(1) * 0.6 / cos(toRadians(30)) * SIDE / (4.0 / 3);
    for (int size : new int[] {0, 4, 8}) {
      Image leftEdge = view.set("lights.0.size", size).picture(SIDE).crop(4, 95, 24, 6);
      double width =
          leftEdge.levels(Image.GREEN).filter(level -> level > 5 && level < 226).count() / 6.0;
      double whole = size * pixelsPerDegree;
      assertTrue(width >= 0.6 * whole && width <= whole + 1.5, size + "° spans " + width);
    }
  }

  /** These pixels are about as small as the map's texels, so they pool their taps. */
  @Test
  void closeUpAPenumbraIsSmoothAndNearlyAsWideAsItsLightMakesIt() {
    double pixel = 0.0014;
    // On the left edge of the shadow of the topmost low card.
    String camera =
        "{'camera': {'target': [-0.1277, 0.173, -0.3333], 'distance': 1, 'fov': %s}}"
            .formatted(toDegrees(16 * pixel));
    view.look(Looks.of(Card.BASE_LOOK, SUN, camera));
    double gap = (1.0 / 3 - 0.19) / (cos(toRadians(30)) * cos(toRadians(25)));
    for (int size : new int[] {8, 14}) {
      Image edge = view.set("lights.0.size", size).picture("{width: 64, height: 16}");
      IntToDoubleFunction lit =
          i -> decodeSrgb(splat(edge.at(i % 64, i / 64, Image.GREEN) / 255.0)).y();
      double full = lit.applyAsDouble(0);
      double width = 0;
      double grain = 0;
      for (int x = 0; x < 64; x++) {
        int column = x;
        double[] shares =
            IntStream.range(0, 16)
                .mapToDouble(y -> lit.applyAsDouble(64 * y + column) / full)
                .toArray();
        double mean = DoubleStream.of(shares).average().orElseThrow();
        width += mean > 0.1 && mean < 0.9 ? 1 : 0;
        grain += DoubleStream.of(shares).map(share -> abs(share - mean)).average().orElseThrow();
      }
      // The middle 80% of a disc's area spans 1.37 radii. The filter leans toward the middle.
      double traced = 1.37 * sin(toRadians(size / 2.0)) * gap / cos(toRadians(30)) / pixel;
      assertEquals(0.95, width / traced, 0.15, size + "°: width");
      // It is 0.021 when pooled, and 0.037 from each pixel's own taps alone.
      assertTrue(grain / width < 0.027, size + "°: the grain is " + grain / width);
    }
  }

  @Test
  void onSkinTheirEdgesAreWarmAndTheirInsidesAreNotBlack() {
    Image picture =
        view.look(
                Looks.of(
                    Card.BASE_LOOK,
                    """
        {'technique': 'skin', 'display': {'layer': 'ramp'},
         'lights': [{'azimuth': 30, 'elevation': 25, 'size': 8}],
         'skin': {'bareColor': '#fff', 'rampBlend': 1, 'shadowPosition': -0.6,
           'ramp': {'interpolation': 'linear', 'stops': [{'position': -0.5, 'color': '#303030'},
             {'position': 0, 'color': '#a04030'}, {'position': 0.6, 'color': '#ffffff'}]}}}"""))
            .picture(SIDE);

    // From the middle of the front card's shadow, leftward into the light.
    Image across = picture.crop(4, 94, 24, 1);
    IntUnaryOperator warmth = x -> across.at(x, 0, Image.RED) - across.at(x, 0, Image.BLUE);
    assertEquals(0x30, across.at(23, 0, Image.RED), 2);
    assertEquals(0, warmth.applyAsInt(23), 2);
    assertEquals(0, warmth.applyAsInt(0), 2);
    assertTrue(IntStream.range(0, 24).map(warmth).max().orElseThrow() > 50);
  }

  @Test
  void aTechniqueGetsShadowAndFalloffApart() {
    view.look(
        Looks.of(
            Card.BASE_LOOK,
            """
        {'technique': 'translucent', 'display': {'layer': 'glow'}, 'camera': {'azimuth': 180},
         'translucent': {'shadowAmount': 0, 'thinness': 'none', 'pointGlow': 0, 'power': 1},
         'lights': [{'type': 'point', 'azimuth': 0, 'elevation': 0, 'intensity': 3}]}"""));
    Image ignoringShadows = view.picture(SIDE);
    Image shadowed = view.set("translucent.shadowAmount", 1).picture(SIDE);
    Image outOfRange =
        view.set("translucent.shadowAmount", 0).set("lights.0.range", 1).picture(SIDE);

    assertTrue(ignoringShadows.at(64, 64, Image.GREEN) > 100);
    assertEquals(0, shadowed.at(64, 64, Image.GREEN));
    assertEquals(ignoringShadows.at(20, 20), shadowed.at(20, 20));
    assertEquals(0, outOfRange.mean(Image.GREEN));
  }

  private static void assertTraced(String name, String lights) {
    Look look = Looks.of(Card.BASE_LOOK, "{'lights': [" + lights + "]}");
    TracedCards traced =
        new TracedCards(
            CARDS, look.lights().stream().map(light -> PlacedLight.of(light, 0)).toList(), SIDE);
    for (int i = 0; i < look.lights().size(); i++) {
      assertTrue(traced.shadedBy(i) > 100, "light " + i + " casts too little to test");
    }
    Image actual = view.look(look).picture(SIDE);
    new Comparison("shadows " + name, traced.picture(actual), actual).assertAlike(2, 0.999);
  }

  private static Card low(double x, double y) {
    return new Card(vec3(x, y, -0.19), 0.045);
  }
}
