package halflight.e2e.render;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.color.Srgb;
import halflight.e2e.support.Card;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** How maps are read and filtered, on a square that fills the picture, within WebGL2's minimums. */
final class TexturesIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final String MATTE = "'pbrMetallicRoughness': {'metallicFactor': 0%s}";
  private static final String UNLIT = ", 'extensions': {'KHR_materials_unlit': {}}";
  private static final String ON_BLACK = "{'backdrop': {'type': 'color', 'color': '#000000'}}";
  private static final String BARE = MATTE.formatted("");
  private static final String PAINTED = MATTE.formatted(", 'baseColorTexture': {'index': 0}");

  /** While the page's {@code isSafari} is set, images are decoded as Safari decodes them. */
  private static final String LIKE_SAFARI =
      """
      addEventListener('DOMContentLoaded', () => useMinimumLimits());
      Object.defineProperty(navigator, 'vendor', {get: () => window.isSafari ? 'Apple' : ''});
      const decode = createImageBitmap;
      window.createImageBitmap = async (file, how) => window.isSafari && file instanceof Blob
          ? decode(await decode(file, {...how, premultiplyAlpha: 'premultiply'}), how)
          : decode(file, how);""";

  private static HalfLight view;
  private static int files;

  @BeforeAll
  static void open() {
    tab.watchGl(LIKE_SAFARI);
    tab.serve("first.glb", Glb.square().write("{" + BARE + "}"));
    view = tab.openHidden(Looks.of(Card.HEAD_ON, "{'model': 'first.glb'}"));
  }

  /** The map leans 30° up the image, which is +Y however far v is sheared toward +X. */
  @Test
  void aNormalMapLeansSquareToItsTangentInTheFileOrInTheLook() {
    byte[] map = Image.paint(1, 1, (x, y) -> 0xff80bfee).png();
    tab.serve("lean.png", map);
    for (boolean hasNormals : new boolean[] {false, true}) {
      Glb file =
          new Glb()
              .attribute("POSITION", 3, 0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 2, 0)
              .attribute("TEXCOORD_0", 2, 0, 1, 1, 1, 2, 0, 1, 0)
              .indices(0, 1, 2, 0, 2, 3)
              .image(map);
      if (hasNormals) {
        file.attribute("NORMAL", 3, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1);
      }
      show(file, BARE + ", 'normalTexture': {'index': 0}", "{}");
      assertLeansUp();
      show(file, BARE, "{'maps': {'normal': 'lean.png'}}");
      assertLeansUp();
    }
  }

  /** The map leans toward +u, and the file's tangents say that is +Y, against its UVs. */
  @Test
  void theFilesTangentsWin() {
    float[] normals = new float[18];
    float[] tangents = new float[24];
    for (int i = 0; i < 6; i++) {
      normals[3 * i + 2] = tangents[4 * i + 1] = tangents[4 * i + 3] = 1;
    }
    Glb file = Glb.square().attribute("NORMAL", 3, normals).attribute("TANGENT", 4, tangents);
    file.image(Image.paint(1, 1, (x, y) -> 0xffbf80ee).png());
    show(file, BARE + ", 'normalTexture': {'index': 0}", "{}");
    assertLeansUp();
  }

  /** Near white, where half floats alone would show terraces too. The light grazes it. */
  @Test
  void sixteenBitHeightsHaveNoTerraces() throws IOException {
    tab.serve("slope.png", wideGrey(2048, 2, (x, y) -> 49151 + 8 * x));
    for (int sign : new int[] {1, -1}) {
      String slot = "{'file': 'slope.png', 'channel': 'g', 'invert': " + (sign < 0) + "}";
      show(Glb.square(), BARE, "{'maps': {'height': " + slot + "}}");
      view.set("lights.0.azimuth", -89.8).set("lights.0.intensity", 10).set("display.exposure", 3);
      Image close = view.set("camera.fov", 1).picture("{width: 512, height: 512}");
      IntSummaryStatistics levels = close.levels(Image.GREEN).summaryStatistics();
      assertTrue(levels.getMax() - levels.getMin() <= 2, levels.toString());
      // It rises by a quarter of 0.004 of its width.
      double light = 80 * (Math.cos(Math.toRadians(89.8)) + sign * 0.001);
      assertEquals(255 * (1.055 * Math.pow(light, 1 / 2.4) - 0.055), levels.getAverage(), 2);
    }
  }

  @Test
  void aPlanetsSixteenBitHeightsShadeAsEightBitOnesDo() throws IOException {
    IntBinaryOperator hills =
        (x, y) -> (int) (128 + 60 * (Math.sin(x * Math.PI / 16) + Math.sin(y / 5.0)));
    tab.serve(
        "narrow.png", Image.paint(256, 128, (x, y) -> Image.grey(hills.applyAsInt(x, y))).png());
    tab.serve("wide.png", wideGrey(256, 128, (x, y) -> 257 * hills.applyAsInt(x, y)));
    view.look(
        "{technique: 'planet', model: 'globe', planet: {bump: 4}, maps: {height: 'narrow.png'}}");
    Image narrow = view.picture(128);
    Image wide = view.set("maps.height", "'wide.png'").picture(128);
    new Comparison("planet heights", narrow, wide).assertMeanWithin(0.5);
  }

  @Test
  void anOpaqueMapKeepsItsColourWhateverItsAlpha() {
    for (int width : new int[] {2, 4096}) {
      for (boolean isSafari : new boolean[] {false, true}) {
        view.eval("window.isSafari = " + isSafari);
        byte[] map = Image.paint(width, 2, (x, y) -> 0x00c08040).png();
        assertEquals(0xffc08040, show(Glb.square().image(map), PAINTED, "{}").picture(8).at(4, 4));
      }
    }
    view.eval("window.isSafari = false");
  }

  /** Gloss is in alpha, so a rough metal's specular colour lies under clear texels. */
  @Test
  void aConvertedMapKeepsTheColourOfClearTexels() {
    String material =
        "'extensions': {'KHR_materials_unlit': {}, 'KHR_materials_pbrSpecularGlossiness':"
            + " {'diffuseFactor': [0, 0, 0, 1], 'specularGlossinessTexture': {'index': 0}}}";
    Glb file = Glb.square().image(Image.paint(2, 2, (x, y) -> 0x00ffc040).png());
    file.edit("'scenes'", "'extensionsUsed': ['KHR_materials_pbrSpecularGlossiness'], 'scenes'");
    assertEquals(0xc0, show(file, material, "{}").picture(8).at(4, 4, Image.GREEN), 2);
  }

  @Test
  void mapsPastTheBudgetAreScaledDownWithAWarning() throws IOException {
    BufferedImage huge = new BufferedImage(16384, 8200, BufferedImage.TYPE_BYTE_BINARY);
    huge.createGraphics().fillRect(0, 0, 8192, 8200);
    tab.serve("huge.glb", Glb.square().image(png(huge)).write("{" + PAINTED + "}"));
    show(Glb.square(), BARE, "{}");
    assertEquals(
        "The maps pass the budget of 512 MB, so they are scaled down to 16256 pixels a side",
        view.eval("(await el.loadModel('huge.glb')).warnings.join()"));
    Image picture = view.picture(8);
    assertEquals(Image.grey(255), picture.at(2, 4));
    assertEquals(Image.grey(0), picture.at(6, 4));
  }

  /** The panes are of one mesh, in no order, and so close that their triangles' middles mislead. */
  @Test
  void blendedLayersAreInOrderFromEverySide() {
    float[] depths = {0.01f, -0.02f, 0.02f, 0, -0.01f};
    int[][] tints = {{0, 1, 0}, {1, 1, 1}, {1, 0, 0}, {0, 0, 1}, {0, 0, 0}};
    float[] positions = new float[18 * depths.length];
    float[] colors = new float[24 * depths.length];
    for (int i = 0; i < 6 * depths.length; i++) {
      int corner = new int[] {0, 1, 3, 0, 3, 2}[i % 6];
      positions[3 * i] = corner & 1;
      positions[3 * i + 1] = corner >> 1;
      positions[3 * i + 2] = depths[i / 6];
      for (int channel = 0; channel < 4; channel++) {
        colors[4 * i + channel] = channel < 3 ? tints[i / 6][channel] : 0.5f;
      }
    }
    Glb file = new Glb().attribute("POSITION", 3, positions).attribute("COLOR_0", 4, colors);
    show(file, BARE + UNLIT + ", 'alphaMode': 'BLEND', 'doubleSided': true", ON_BLACK);
    for (int azimuth : new int[] {0, 50, 180, -130}) {
      Image middle = view.set("camera.azimuth", azimuth).picture(128).crop(48, 32, 32, 64);
      // From the eye back, the panes have 16, 8, 4, 2 and 1 shares of the colour.
      int[] shares = Math.abs(azimuth) < 90 ? new int[] {17, 9, 5} : new int[] {17, 18, 20};
      for (int i = 0; i < 3; i++) {
        double level = 255 * Srgb.encode(shares[i] / 32.0);
        middle.levels(16 - 8 * i).forEach(each -> assertEquals(level, each, 3, "at " + azimuth));
      }
    }
    Image clear = view.set("backdrop.type", "'transparent'").picture(32);
    assertEquals(255 * 31 / 32.0, clear.at(16, 16, Image.ALPHA), 1.5);
  }

  /**
   * One column in four is faint, and the rest are fainter. The picture is far smaller than the map.
   */
  @Test
  void aCutoffHoldsAtAnyDistance() {
    byte[] map = Image.paint(512, 512, (x, y) -> x % 4 == 0 ? 0x59000000 : 0x26000000).png();
    show(
        Glb.square().image(map),
        PAINTED + UNLIT + ", 'alphaMode': 'MASK', 'alphaCutoff': 0.1",
        "{}");
    for (double[] kept : new double[][] {{0.1, 1}, {0.25, 0.25}, {0.5, 0}}) {
      view.set("surface.cutoff", kept[0]);
      for (int side : new int[] {16, 128}) {
        assertEquals(
            255 * kept[1], view.picture(side).mean(Image.ALPHA), 6, kept[0] + " at " + side);
      }
    }
  }

  /** A quarter of the card before the wall is strands, too fine for the shadow map. */
  @Test
  void fineStrandsCastTheirShareOfAShadow() {
    tab.serve("cards.gltf", Card.gltf(List.of(Card.WALL, Card.FRONT), vec3(0, 0, 1), "MASK"));
    tab.serve(
        "strands.png", Image.paint(2048, 2, (x, y) -> x % 4 == 0 ? 0xffffffff : 0xffffff).png());
    view.look(Looks.of(Card.BASE_LOOK, "{'maps': {'color': 'strands.png'}}", ON_BLACK));
    view.set("lights", "[{azimuth: 30, elevation: 0, intensity: 1}]");
    Image picture = view.picture(64);
    // The card's shadow falls 0.38 to its left.
    double shaded = Srgb.decode(picture.crop(12, 30, 4, 4).mean(Image.GREEN) / 255);
    double lit = Srgb.decode(picture.crop(48, 30, 4, 4).mean(Image.GREEN) / 255);
    assertEquals(0.75, shaded / lit, 0.1);
  }

  /** The alpha is first the colour map's own, and then that of a map given in the Look. */
  @Test
  void noColourBleedsInFromClearTexels() {
    byte[] map = Image.paint(256, 4, (x, y) -> x % 8 < 4 ? 0xff404040 : 0x00ffffff).png();
    tab.serve(
        "stripes.png", Image.paint(256, 4, (x, y) -> Image.grey(x % 8 < 4 ? 0x40 : 255)).png());
    tab.serve(
        "holes.png", Image.paint(256, 4, (x, y) -> x % 8 < 4 ? 0xff00ffff : 0xffff0000).png());
    String loose =
        "{color: 'stripes.png', opacity: {file: 'holes.png', channel: 'r', invert: true}}";
    show(Glb.square().image(map), PAINTED + UNLIT, ON_BLACK);
    for (String mode : List.of("blend", "cutout", "loose")) {
      if (mode.equals("loose")) {
        view.set("maps", loose);
      } else {
        view.set("surface.alpha", "'" + mode + "'");
      }
      for (int side : new int[] {8, 100}) {
        IntSummaryStatistics levels = view.picture(side).levels(Image.GREEN).summaryStatistics();
        assertTrue(levels.getMax() <= 0x41 && levels.getAverage() > 25, mode + " " + levels);
      }
    }
  }

  /** Lit from 30° up it is white, and from either side it is alike. */
  private static void assertLeansUp() {
    view.set("lights.0.elevation", 30);
    assertEquals(255, view.picture(8).mean(Image.GREEN), 1);
    double left = view.set("lights.0.azimuth", -60).picture(8).mean(Image.GREEN);
    assertEquals(left, view.set("lights.0.azimuth", 60).picture(8).mean(Image.GREEN), 1.5);
  }

  private static byte[] wideGrey(int width, int height, IntBinaryOperator levelAt)
      throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_USHORT_GRAY);
    for (int i = 0; i < width * height; i++) {
      image
          .getRaster()
          .setSample(i % width, i / width, 0, levelAt.applyAsInt(i % width, i / width));
    }
    return png(image);
  }

  private static byte[] png(BufferedImage image) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(image, "png", file);
    return file.toByteArray();
  }

  private static HalfLight show(Glb file, String material, String changes) {
    String name = files++ + ".glb";
    tab.serve(name, file.write("{" + material + "}"));
    return view.look(Looks.of(Card.HEAD_ON, "{'model': '" + name + "'}", changes));
  }
}
