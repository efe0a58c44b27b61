package halflight.e2e.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.color.Srgb;
import halflight.e2e.support.Card;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The Look's surface settings and slots, and glTF's extensions, on a square that faces the eye. */
final class SurfaceMapsIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final int SIDE = 32;
  private static final String GREY =
      "'pbrMetallicRoughness': {'metallicFactor': 0, 'roughnessFactor': 0.6, 'baseColorFactor': [0.2, 0.2, 0.2, 1]}";
  private static final String SHINY = "{'plain': {'specular': 1}}";

  private static HalfLight view;

  @BeforeAll
  static void open() {
    tab.serve("card.glb", Glb.square().write("{'name': 'Card', " + GREY + "}"));
    tab.serve("left.png", halves(Image.grey(255), Image.grey(0)));
    tab.serve("leaf.png", halves(0xffffffff, 0x00ffffff));
    tab.serve("solid.png", halves(0xffffffff, 0xffffffff));
    view = tab.openHidden(Looks.of(Card.HEAD_ON, "{'model': 'card.glb'}"));
  }

  @Test
  void alphaCutsOutWithNoFurtherStepUnlessThePartIsSetOpaque() {
    assertEquals(List.of(255, 0), alphas("{'maps': {'color': 'leaf.png'}}"));
    assertNull(view.eval("el.pick(0.75 * el.clientWidth, 0.5 * el.clientHeight)"));
    assertEquals(
        List.of(255, 255),
        alphas("{'maps': {'color': 'leaf.png'}, 'surface': {'alpha': 'opaque'}}"));
    assertEquals(List.of(255, 0), alphas("{'maps': {'opacity': 'leaf.png'}}"));
    assertEquals(
        List.of(0, 255),
        alphas("{'maps': {'color': 'leaf.png', 'opacity': {'file': 'left.png', 'invert': true}}}"));
    assertEquals(List.of(0, 0), alphas("{'parts': {'Card': {'surface': {'visible': false}}}}"));
  }

  @Test
  void oneFileFeedsMetalAndEmissionToAPartThatHadNeither() {
    tab.serve("packed.png", halves(0xffff0000, 0xff000000));
    Image metal = draw("{'maps': {'metallic': {'file': 'packed.png', 'channel': 'r'}}}");
    Image glow = draw("{'lights': [], 'maps': {'emission': 'packed.png'}}");

    // Head-on, metal shows its colour times 1 / (4 alpha²), and the rest its colour.
    assertEquals(255 * Srgb.encode(0.2 / (4 * Math.pow(0.6, 4))), metal.at(8, 16, Image.BLUE), 2);
    assertEquals(124, metal.at(24, 16, Image.BLUE), 1);
    assertEquals(List.of(0xffff0000, 0xff000000), List.of(glow.at(8, 16), glow.at(24, 16)));
  }

  @Test
  void whereAMaskIsBlackThePartIsPlainWithItsMetal() {
    String maps = "'metallic': 'solid.png', 'specular': 'solid.png'";
    String tint = "{'plain': {'color': '#ffc040'}, 'display': {'ambient': 1}}";
    Image plain = draw(tint, "{'maps': {" + maps + "}}");
    Image skin = draw(tint, "{'technique': 'skin', 'maps': {" + maps + "}}");
    Image both = draw(tint, "{'technique': 'skin', 'maps': {'mask': 'left.png', " + maps + "}}");

    new Comparison("unmasked", skin, plain).assertUnlike(20, 0.5);
    new Comparison("white", skin.crop(2, 2, 10, 28), both.crop(2, 2, 10, 28)).assertWorstWithin(1);
    new Comparison("black", plain.crop(20, 2, 10, 28), both.crop(20, 2, 10, 28))
        .assertWorstWithin(1);
  }

  @Test
  void plainHonoursTheSpecularMapAndTheFilesExtensions() {
    int matte = draw("{}").at(16, 16, Image.RED);
    int usual = draw(SHINY).at(8, 16, Image.RED);
    Image mapped = draw(SHINY, "{'maps': {'specular': 'left.png'}}");

    assertTrue(usual > matte + 10);
    assertEquals(
        List.of(usual, matte), List.of(mapped.at(8, 16, Image.RED), mapped.at(24, 16, Image.RED)));
    assertEquals(matte, extended("specular': {'specularFactor': 0}").at(8, 16, Image.RED), 1);
    assertEquals(matte, extended("ior': {'ior': 1}").at(8, 16, Image.RED), 1);
    Image coat =
        extended(
            "clearcoat': {'clearcoatFactor': 1, 'clearcoatRoughnessFactor': 0.4, 'clearcoatTexture': {'index': 0}}");
    assertTrue(coat.at(8, 16, Image.RED) > usual + 40);
    assertEquals(usual, coat.at(24, 16, Image.RED), 1);
  }

  @Test
  void aHiddenOrCutOutPartLeavesNoShadowAndNoOcclusion() {
    Glb file =
        Glb.square()
            .edit("'nodes': [0]", "'nodes': [0, 1]")
            .edit("[{'mesh': 0}]", "[{'mesh': 0}, {'mesh': 1, 'translation': [0, 0, 0.1]}]")
            .edit(
                "'material': 0}]}",
                "'material': 0}]}, {'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'material': 1}]}");
    tab.serve("covered.glb", file.write("{'name': 'Wall', " + GREY + "}, {'name': 'Lid'}"));
    tab.serve("black.png", halves(Image.grey(0), Image.grey(0)));
    String lit =
        "{'display': {'ambient': 1}, 'lights': [{'azimuth': 20, 'elevation': 0, 'intensity': 0.3}]}";
    int alone = draw(lit).at(16, 16, Image.GREEN);

    for (String lid :
        List.of("'surface': {'visible': false}", "'maps': {'opacity': 'black.png'}")) {
      draw(lit, "{'model': 'covered.glb'}");
      view.set("parts.Lid", "{" + lid + "}");
      assertEquals(alone, view.picture(SIDE).at(16, 16, Image.GREEN), 2, lid);
    }

    view.set("parts.Lid", "{}").ready();
    assertTrue(view.number("el.bakedMesh().then(mesh => mesh.occlusion[0])") < 0.6);
  }

  private static Image extended(String extension) {
    String name = "extended" + extension.length() + ".glb";
    Glb file = Glb.square().image(halves(Image.grey(255), Image.grey(0)));
    tab.serve(name, file.write("{" + GREY + ", 'extensions': {'KHR_materials_" + extension + "}}"));
    return draw(SHINY, "{'model': '" + name + "'}");
  }

  private static List<Integer> alphas(String look) {
    Image picture = draw(look);
    return List.of(picture.at(8, 16, Image.ALPHA), picture.at(24, 16, Image.ALPHA));
  }

  private static Image draw(String... layers) {
    return view.look(Looks.over(Looks.of(Card.HEAD_ON, "{'model': 'card.glb'}"), layers))
        .picture(SIDE);
  }

  private static byte[] halves(int left, int right) {
    return Image.paint(64, 4, (x, y) -> x < 32 ? left : right).png();
  }
}
