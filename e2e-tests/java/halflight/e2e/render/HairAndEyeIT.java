package halflight.e2e.render;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.color.Srgb;
import halflight.e2e.support.Card;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the passes of hair and of the eye find in a card's UVs and maps. */
final class HairAndEyeIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 128;
  private static final String HAIR =
      """
      {'model': 'wall.gltf', 'technique': 'hair', 'hair': {'shift': 0, 'strands': 0},
       'display': {'layer': 'shine'}}""";
  private static final String EYES =
      """
      {'model': 'wall.gltf', 'technique': 'eye', 'eye': {'irisSize': 0.2},
       'maps': {'color': 'eyes.png'}}""";

  private static HalfLight view;

  @BeforeAll
  static void open() {
    tab.serve("wall.gltf", Card.gltf(List.of(Card.WALL)));
    tab.serve("no-uvs.gltf", Card.gltf(List.of(Card.WALL)).replace("TEXCOORD_0", "_UNUSED"));
    tab.serve(
        "cornea.glb",
        Glb.square()
            .write(
                "{'alphaMode': 'BLEND', 'pbrMetallicRoughness': {'baseColorFactor': [1, 1, 1, 0]}}"));
    tab.serve(
        "lines.png", Image.paint(256, 256, (x, y) -> Image.grey((x + y) % 8 < 4 ? 90 : 200)).png());
    // Two green irises with blue pupils, a quarter of the way in from each side.
    tab.serve(
        "eyes.png",
        Image.paint(
                256,
                256,
                (x, y) -> {
                  double away = Math.hypot(x % 128 - 63.5, y - 127.5);
                  return away < 8 ? 0xff000060 : away < 25.6 ? 0xff004000 : Image.grey(230);
                })
            .png());
    view = tab.openHidden(Looks.of(Card.HEAD_ON, HAIR));
  }

  @Test
  void strandsRunAlongVOrDownAndCanBeTurned() {
    for (String model : List.of("{'model': 'wall.gltf'}", "{'model': 'no-uvs.gltf'}")) {
      assertTrue(shine(40, 0, model) > 100 && shine(0, 40, model) < 5, model);
      String turned = "{'hair': {'angle': 90}}";
      assertTrue(shine(40, 0, model, turned) < 5 && shine(0, 40, model, turned) > 100, model);
    }
  }

  /** The lines rise to the right, so the band is of a light to the upper left. */
  @Test
  void strandsFollowTheLinesOfTheColourMap() {
    String mapped = "{'maps': {'color': 'lines.png'}}";
    assertTrue(shine(-30, 27, mapped) > 80);
    assertTrue(shine(30, 27, mapped) < 5);
    assertTrue(shine(-30, 27, mapped, "{'hair': {'followMaps': 0}}") < 40);
  }

  @Test
  void strandsThatFallIgnoreTheLines() {
    String falling = "{'maps': {'color': 'lines.png'}, 'hair': {'fall': 1}}";
    assertTrue(shine(40, 0, falling) > 80 && shine(0, 40, falling) < 5);
  }

  /** The front card's shadow falls on the wall, 0.385 to the left of its middle. */
  @Test
  void sparseHairShadesByItsAlphaAndCoversALittleMore() {
    tab.serve("wisps.gltf", Card.gltf(List.of(Card.WALL, Card.FRONT), vec3(0, 0, 1), "BLEND"));
    tab.serve("wisps.png", Image.paint(8, 8, (x, y) -> 0x4dffffff).png());
    String wisps =
        """
        {'model': 'wisps.gltf', 'technique': 'hair', 'hair': {'wrap': 0, 'strands': 0},
         'maps': {'color': 'wisps.png'}, 'display': {'layer': 'base'},
         'backdrop': {'type': 'color', 'color': '#000'},
         'lights': [{'azimuth': 30, 'elevation': 0, 'intensity': 1, 'size': 2}]}""";
    Image picture = view.look(Looks.of(Card.BASE_LOOK, wisps)).picture(SIDE);
    double lit = Srgb.decode(picture.crop(23, 20, 8, 8).mean(Image.GREEN) / 255);
    double shaded = Srgb.decode(picture.crop(23, 60, 8, 8).mean(Image.GREEN) / 255);
    assertEquals(0.7, shaded / lit, 0.1);
    assertEquals(0.45 * Math.cos(Math.PI / 6), lit, 0.04);
  }

  @Test
  void eachOfTwoFlatEyesGlintsOnItsIrisTowardTheLight() {
    Image picture = draw(EYES, light(30, 0), "{'display': {'layer': 'glint'}}");
    for (int left : new int[] {0, SIDE / 2}) {
      double glint = middle(picture, left, pixel -> (pixel & 255) > 200) - SIDE / 4.0;
      assertTrue(glint > 1 && glint < 0.1 * SIDE, () -> "the glint is at " + glint);
    }
  }

  /** At 40°, a ray goes 0.53 aside for each unit of depth: 6.8 pixels here, less foreshortening. */
  @Test
  void aPupilSlidesTowardTheCameraByItsDepth() {
    IntPredicate isPupil = pixel -> (pixel & 255) > 20 + (pixel >> 8 & 255);
    String aside = "{'camera': {'azimuth': 40}, 'display': {'layer': 'ramp'}}";
    double flat = middle(draw(EYES, aside, "{'eye': {'irisDepth': 0}}"), 0, isPupil);
    double deep = middle(draw(EYES, aside, "{'eye': {'irisDepth': 1}}"), 0, isPupil);
    // The iris is shallower toward its edge.
    assertEquals(4, deep - flat, 1.5);
  }

  @Test
  void aWhollyClearCorneaGlintsAndHidesNothing() {
    String cornea =
        "{'model': 'cornea.glb', 'technique': 'eye', 'backdrop': {'type': 'color', 'color': '#800000'}}";
    int glint = draw(cornea).at(SIDE / 2, SIDE / 2, Image.GREEN);
    assertTrue(glint > 150, () -> "the glint is " + glint);
    Image unlit = draw(cornea, light(50, 0));
    assertEquals(128, unlit.at(SIDE / 2, SIDE / 2, Image.RED), 1);
    assertEquals(0, unlit.at(SIDE / 2, SIDE / 2, Image.GREEN), 1);
  }

  @Test
  void theGuessReadsAColourMapInTheWorkerAndSetsUpAnElementThatNamesNoLook() {
    String material =
        "{'alphaMode': 'MASK', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}";
    for (int rgb : new int[] {0x408020, 0x204080}) {
      byte[] map = Image.paint(8, 8, (x, y) -> x < 4 ? rgb : 0xff000000 | rgb).png();
      tab.serve(rgb + ".glb", Glb.square().image(map).write(material));
      assertEquals(
          rgb == 0x408020 ? "plant" : "",
          view.eval("(await el.preloadModel('" + rgb + ".glb')).subject"));
    }
    String techniqueBeside =
        """
        await (async attributes => {
          const other = Object.assign(document.createElement('half-light'), attributes);
          other.style = 'width: 16px; height: 16px';
          document.body.append(other);
          other.set('camera.azimuth', 7);
          await other.ready;
          other.remove();
          const {technique, display, camera} = other.look;
          return [technique, display.ambient > 1, camera.distance > 4, camera.azimuth].join(' ');
        })({src: '%d.glb', samples: 1, %s})""";
    assertEquals("translucent true true 7", view.eval(techniqueBeside.formatted(0x408020, "")));
    assertEquals(
        "skin false false 7", view.eval(techniqueBeside.formatted(0x408020, "preset: 'skin'")));
  }

  @Test
  void anElementThatNamesNoLookTakesAllOfAFiguresSetup() {
    tab.serve("figure.glb", Glb.square().write("{'name': 'Hair', 'alphaMode': 'MASK'}"));
    assertEquals(
        List.of(2000, 0.5),
        view.eval(
            """
            await (async other => {
              document.body.append(other);
              await other.ready;
              other.remove();
              return [other.look.placement.heightMm, other.look.surface.occlusion];
            })(Object.assign(document.createElement('half-light'), {src: 'figure.glb', hidden: true}))"""));
  }

  private static double shine(int azimuth, int elevation, String... changes) {
    view.look(Looks.over(Looks.of(Card.HEAD_ON, HAIR, light(azimuth, elevation)), changes));
    return view.picture(16).crop(4, 4, 8, 8).mean(Image.GREEN);
  }

  private static Image draw(String... changes) {
    return view.look(Looks.over(Looks.of(Card.HEAD_ON), changes)).picture(SIDE);
  }

  private static String light(int azimuth, int elevation) {
    return "{'lights': [{'azimuth': %d, 'elevation': %d, 'shadow': false}]}"
        .formatted(azimuth, elevation);
  }

  /** The mean x of the pixels that pass a test, within the half that starts at {@code left}. */
  private static double middle(Image picture, int left, IntPredicate test) {
    double sum = 0;
    int count = 0;
    for (int i = 0; i < SIDE * SIDE / 2; i++) {
      if (test.test(picture.at(left + i / SIDE, i % SIDE))) {
        sum += Math.floorDiv(i, SIDE) + 0.5;
        count++;
      }
    }
    return sum / count;
  }
}
