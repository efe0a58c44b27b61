package halflight.e2e.render;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.SrgbGlsl.encodeSrgb;
import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.acos;
import static java.lang.Math.cos;
import static java.lang.Math.sin;
import static java.lang.Math.toDegrees;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ramps, maps, cut-outs and hard cases, on a flat wall whose right answers are known. */
final class MaterialsIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final List<Card> WALL = List.of(Card.WALL);
  private static final int WAVES = 16;

  /** The wall alone is scaled up a little, so it more than fills the picture. */
  private static final String WHITE_SKIN =
      """
      {'technique': 'skin', 'lights': [{'azimuth': 55, 'elevation': 0, 'shadow': false}],
       'skin': {'bareColor': '#fff', 'pores': 0, 'glow': 0, 'bounce': 0, 'rampBlend': 1,
         'flatStrength': 0, 'glancingStrength': 0, 'rimStrength': 0,
         'ramp': {'interpolation': 'linear', 'stops': [
           {'position': %d, 'color': '#000'}, {'position': 1, 'color': '#fff'}]}}}""";

  private static HalfLight view;

  @BeforeAll
  static void open() {
    tab.serve("cards.gltf", Card.gltf(WALL));
    tab.serve("no-normals.gltf", Card.gltf(WALL, Vec3.ZERO, "OPAQUE"));
    tab.serve("leaves.gltf", Card.gltf(WALL, vec3(0, 0, 1), "MASK"));
    tab.serve(
        "height.png",
        Image.paint(512, 4, (x, y) -> Image.pixel(splat(0.5 + 0.5 * sin(wave(x))))).png());
    // A height map rises by 0.004 of its width.
    tab.serve(
        "normal.png",
        Image.paint(
                512,
                4,
                (x, y) ->
                    Image.pixel(
                        unit(vec3(-0.004 * PI * WAVES * cos(wave(x)), 0, 1)).times(0.5).plus(0.5)))
            .png());
    tab.serve(
        "needles.png",
        Image.paint(512, 512, (x, y) -> (x + y / 3) % 23 < 6 ? Image.grey(255) : 0xffffff).png());
    view = tab.openHidden(Looks.of(Card.BASE_LOOK, WHITE_SKIN.formatted(-1)));
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, -0.99, -0.5, 0.96, 1})
  void aRampFromBlackToWhiteIsStraightToItsEnds(double cosine) {
    view.look(Looks.of(Card.BASE_LOOK, WHITE_SKIN.formatted(-1)));
    Image picture = view.set("lights.0.azimuth", toDegrees(acos(cosine))).picture(16);
    assertEquals(255 * encodeSrgb(splat(0.5 + 0.5 * cosine)).y(), picture.mean(Image.GREEN), 0.75);
  }

  /** NaN comes out black, whatever light was added to it. The middle pixel is exactly head-on. */
  @ParameterizedTest
  @MethodSource("halflight.look.technique.Techniques#names")
  void noPixelIsNanHeadOnOrBackLitOrWithNoNormal(String technique) {
    for (String model : List.of("cards.gltf", "no-normals.gltf")) {
      Image picture =
          view.look(
                  Looks.of(
                      Card.BASE_LOOK,
                      """
          {'model': '%s', 'technique': '%s', 'display': {'ambient': 1}, 'plain': {'specular': 1},
           'environment': {'zenith': '#ccc', 'horizon': '#ccc', 'ground': '#ccc'},
           'lights': [{'azimuth': 0, 'elevation': 0, 'size': 0, 'shadow': false},
                      {'azimuth': 180, 'elevation': 0, 'size': 0, 'shadow': false}],
           'skin': {'brightnessPower': 2.6, 'tintPower': 2.6, 'widthPower': 2.6, 'rimPower': 2.6},
           'translucent': {'thinness': 'fresnel', 'fresnelPower': 2.6, 'power': 2.6},
           'planet': {'rimPower': 2.6}}"""
                          .formatted(model, technique)))
              .picture(33);
      assertTrue(picture.levels(Image.GREEN).min().orElseThrow() > 60, model);
    }
  }

  @Test
  void aHeightMapAndItsNormalMapGiveOneBumpAtThreeStrengths() {
    Image byHeight = bumpAtThreeStrengths("height");
    new Comparison("bump", bumpAtThreeStrengths("normal"), byHeight).assertAlike(2, 0.99);
  }

  @Test
  void thinLeavesKeepTheirCoverageFromEightTimesAsFar() {
    view.look(
        Looks.of(
            Card.BASE_LOOK,
            "{'model': 'leaves.gltf', 'maps': {'color': 'needles.png'}, 'lights': []}"));
    for (int times : new int[] {1, 2, 3, 4, 8}) {
      // The wall's side is the root of 2, and the picture spans 1.6 at a distance of 10.
      view.set(
          "camera",
          "{distance: %d, fov: %s}".formatted(10 * times, toDegrees(2 * Math.atan(0.08))));
      double covered = view.picture(256).mean(Image.ALPHA) / 255 * square(times * 1.6) / 2;
      assertEquals(6.0 / 23, covered, 0.025, times + " times as far");
    }
  }

  /** Gives the ramp's picture. The ramp is Lambert's, so only strength tells it from the base. */
  private static Image bumpAtThreeStrengths(String slot) {
    view.look(
        Looks.of(
            Card.BASE_LOOK,
            WHITE_SKIN.formatted(0),
            "{'maps': {'%s': '%<s.png'}, 'skin': {'baseBump': 0.25, 'rampBump': 1, 'highlightBump': 0}}"
                .formatted(slot)));
    Image ramp = view.picture(128);
    Image base = view.set("skin.rampBlend", 0).picture(128);
    assertEquals(4, contrast(ramp) / contrast(base), 0.6, slot);

    view.set("skin.bareColor", "'#000'").set("skin.flatStrength", 8).set("lights.0.azimuth", 35);
    double smooth = contrast(view.picture(128));
    assertTrue(contrast(view.set("skin.highlightBump", 1).picture(128)) > 5 * smooth, slot);
    return ramp;
  }

  private static double contrast(Image picture) {
    double mean = picture.mean(Image.GREEN);
    return picture
        .levels(Image.GREEN)
        .mapToDouble(level -> abs(level - mean))
        .average()
        .orElseThrow();
  }

  private static double wave(int x) {
    return 2 * PI * WAVES * (x + 0.5) / 512;
  }
}
