package halflight.e2e.render;

import static halflight.shading.reference.MathGlsl.splat;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.SrgbGlsl.encodeSrgb;
import static java.lang.Math.PI;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What the renderer does around a model: antialiased edges, the floor's shadow, bloom, and
 * transparency.
 */
final class CompositingIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 128;

  /** The sphere's radius is 42 pixels. */
  private static final String BASE_LOOK =
      """
      {'model': 'sphere', 'technique': 'plain', 'camera': {'distance': 3.33, 'fov': 30},
       'lights': [{'azimuth': 70, 'elevation': 40}], 'backdrop': {'type': 'color', 'color': '#000'}}""";

  private static HalfLight view;

  @BeforeAll
  static void open() {
    view = tab.openHidden(Looks.of(BASE_LOOK));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'size': 0",
        "'size': 12",
        "'type': 'spot', 'intensity': 3",
        "'type': 'point', 'distance': 0.7"
      })
  void aSphereHasNoShadowAcne(String light) {
    Look look =
        Looks.of(BASE_LOOK, "{'lights': [{'azimuth': 70, 'elevation': 40, " + light + "}]}");
    Image unshadowed = Looks.drawnByReference(look, 0, SIDE);
    Image actual = view.look(look).picture(SIDE);
    // Right at the terminator a wide light has partly set, which is no acne.
    Image expected =
        Image.paint(
            SIDE,
            SIDE,
            (x, y) -> (unshadowed.at(x, y, Image.GREEN) > 64 ? unshadowed : actual).at(x, y));
    new Comparison("acne " + light, expected, actual).assertAlike(2, 0.998);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.01, 0.04, 0.08})
  void aNearMirrorHasNoBlownOrBlackPatch(double roughness) {
    // The sphere's own roughness is a half.
    Look look =
        Looks.of(
            BASE_LOOK,
            """
        {'plain': {'roughness': %s, 'color': '#808080'}, 'display': {'ambient': 1},
         'lights': [{'azimuth': 30, 'elevation': 20, 'size': 0}]}"""
                .formatted(2 * roughness));
    Image expected = Looks.drawnByReference(look, 0, SIDE).crop(36, 36, 56, 56);
    Comparison inside =
        new Comparison(
            "roughness " + roughness, expected, view.look(look).picture(SIDE).crop(36, 36, 56, 56));
    inside.assertAlike(2, 0.995);
    inside.assertAlike(32, 1);
  }

  @Test
  void theOutlineIsSmooth() {
    Image picture =
        view.look(Looks.of(BASE_LOOK)).picture("{width: 128, height: 128, transparent: true}");
    long partlyCovered =
        picture.levels(Image.ALPHA).filter(level -> level > 0 && level < 255).count();
    assertTrue(partlyCovered > 0.6 * 2 * PI * 42, partlyCovered + " pixels");
    assertTrue(picture.levels(Image.ALPHA).distinct().count() >= 5);
  }

  @Test
  void theFloorShowsOnlyAsTheShadowOnIt() {
    view.look(
        Looks.of(
            BASE_LOOK,
            "{'backdrop': {'color': '#ccc'}, 'camera': {'elevation': 90, 'distance': 6}, 'lights': [{'azimuth': 90, 'elevation': 35}]}"));
    Image bare = view.picture(SIDE);
    Image floored = view.set("backdrop.floor", 1).picture(SIDE);

    assertEquals(0xcc, bare.at(25, 64, Image.GREEN));
    assertTrue(floored.at(25, 64, Image.GREEN) < 0x40, "away from the light");
    assertEquals(0xcc, floored.at(103, 64, Image.GREEN), "toward the light");
    assertEquals(bare.at(70, 64), floored.at(70, 64), "on the sphere");
  }

  @Test
  void thereIsNoBloomUnlessTheLookAsksForIt() {
    view.look(Looks.of(BASE_LOOK, "{'lights': [{'azimuth': 70, 'elevation': 0, 'intensity': 4}]}"));
    assertEquals(0, view.picture(SIDE).crop(108, 56, 6, 16).mean(Image.GREEN));
    assertTrue(
        view.set("display.bloom", 1).picture(SIDE).crop(108, 56, 6, 16).mean(Image.GREEN) > 30);
  }

  @Test
  void anAliensWindowsShowWhatIsBehindItAndItsOtherSkinDoesNot() {
    view.look(
        Looks.of(BASE_LOOK, "{'technique': 'alien', 'alien': {'threshold': 0.5}, 'lights': []}"));
    Image overBlack = view.picture(SIDE).crop(36, 36, 56, 56);
    Image overRed = view.set("backdrop.color", "'#f00'").picture(SIDE).crop(36, 36, 56, 56);

    Comparison comparison = new Comparison("windows", overBlack, overRed);
    comparison.assertUnlike(60, 0.1);
    comparison.assertAlike(0, 0.1);
    // A window is not fully transparent: two of them pass at most the square of (1 - specular) *
    // transparency.
    assertTrue(
        overRed.levels(Image.RED).max().orElseThrow()
            < 255 * encodeSrgb(splat(square(0.75 * 0.75))).x());
  }

  @Test
  void againstTheLightAnEarGlowsRedAndTheNoseDoesNot() {
    Image picture =
        view.look(
                Looks.of(
                    BASE_LOOK,
                    """
        {'model': 'head', 'technique': 'skin', 'display': {'layer': 'glow'},
         'skin': {'glow': 1, 'glowDepthMm': 4, 'glowColor': '#ff9470'}, 'camera': {'distance': 2.2},
         'lights': [{'azimuth': 180, 'elevation': 0, 'intensity': 3}]}"""))
            .picture(SIDE);

    for (Image ear : List.of(picture.crop(30, 32, 8, 16), picture.crop(87, 32, 8, 16))) {
      assertTrue(ear.levels(Image.RED).max().orElseThrow() > 120);
      assertTrue(ear.mean(Image.RED) > 2 * ear.mean(Image.GREEN));
    }
    assertTrue(picture.crop(48, 28, 32, 40).levels(Image.RED).max().orElseThrow() < 8, "the face");
  }
}
