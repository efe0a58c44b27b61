package halflight.e2e.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A file's own material, as it is drawn on a square that faces the eye and the light. */
final class FileMaterialsIT {
  @RegisterExtension static final Tab tab = new Tab();

  private static final String MATTE = "'pbrMetallicRoughness': {'metallicFactor': 0%s}";
  private static final String PAINTED = MATTE.formatted(", 'baseColorTexture': {'index': 0}");
  private static final String BUMPED = MATTE.formatted("") + ", 'normalTexture': {'index': 0}";
  private static final byte[] LEFT_WHITE =
      Image.paint(2, 1, (x, y) -> Image.grey(255 - 255 * x)).png();

  private static HalfLight view;
  private static int files;

  @BeforeAll
  static void open() {
    tab.serve("first.glb", Glb.square().write("{" + MATTE.formatted("") + "}"));
    view = tab.openHidden(Looks.of(Card.HEAD_ON, "{'model': 'first.glb'}"));
  }

  @Test
  void emissionAndOcclusionLieOnUvsOfTheirOwn() {
    Glb file = Glb.square().image(LEFT_WHITE).edit("'source': 0", "'source': 0, 'sampler': 0");
    file.edit("'images'", "'samplers': [{'magFilter': 9728}], 'images'");
    file.attribute("TEXCOORD_1", 2, 1, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0);
    String material =
        PAINTED
            + ", 'emissiveFactor': [0.5, 0, 0], 'emissiveTexture': {'index': 0, 'texCoord': 1},"
            + " 'occlusionTexture': {'index': 0, 'extensions': {'KHR_texture_transform':"
            + " {'scale': [2, 1]}}}";
    Image lit = draw(file, material, "{}");
    assertEquals(
        List.of(255, 0), List.of(lit.at(14, 24, Image.GREEN), lit.at(17, 24, Image.GREEN)));
    assertEquals(188, lit.at(24, 8, Image.RED), 1);
    assertEquals(0, lit.at(24, 24, Image.RED), 1);
    Image ambient = view.set("lights", "[]").set("display.ambient", 1).picture(32);
    assertTrue(ambient.at(4, 24, Image.GREEN) > 50);
    assertEquals(0, ambient.at(12, 24, Image.GREEN), 1);
  }

  @Test
  void aBlendShowsWhatIsBehindItInAnyOrder() {
    // Three triangles over the middle: opaque green, then half-clear red behind and before it.
    float[] depths = {0, -0.1f, 0.1f};
    Glb file = new Glb();
    float[] positions = new float[27];
    float[] colors = new float[36];
    for (int i = 0; i < 9; i++) {
      colors[4 * i + (i < 3 ? 1 : 0)] = 1;
      colors[4 * i + 3] = i < 3 ? 1 : 0.5f;
      positions[3 * i] = i % 3 - 1;
      positions[3 * i + 1] = i % 3 == 1 ? -1 : 1;
      positions[3 * i + 2] = depths[i / 3];
    }
    file.attribute("POSITION", 3, positions).attribute("COLOR_0", 4, colors);
    Image picture = draw(file, MATTE.formatted("") + ", 'alphaMode': 'BLEND'", "{}");
    assertEquals(188, picture.at(16, 16, Image.RED), 1);
    assertEquals(188, picture.at(16, 16, Image.GREEN), 1);
    assertEquals(255, picture.at(16, 16, Image.ALPHA));
  }

  @Test
  void nothingGlowsWhenItsEmissionMapIsLost() {
    String material =
        MATTE.formatted("") + ", 'emissiveFactor': [1, 1, 1], 'emissiveTexture': {'index': 0}";
    Image picture = draw(Glb.square().image(new byte[9]), material, "{'lights': []}");
    assertEquals(Image.grey(0), picture.at(16, 16));
  }

  @Test
  void anUnlitMaterialNeedsNoLight() {
    String material =
        MATTE.formatted(", 'baseColorFactor': [0.5, 0.5, 0.5, 1]")
            + ", 'extensions': {'KHR_materials_unlit': {}}";
    assertEquals(188, draw(Glb.square(), material, "{'lights': []}").at(16, 16, Image.GREEN), 1);
  }

  @Test
  void aMirroredNodeShowsItsFrontAndHidesItsBack() {
    for (boolean isTwoSided : new boolean[] {false, true}) {
      String material = MATTE.formatted("") + ", 'doubleSided': " + isTwoSided;
      Glb file = Glb.square().edit("'mesh': 0", "'mesh': 0, 'scale': [-1, 1, 1]");
      assertEquals(Image.grey(255), draw(file, material, "{}").at(16, 16));
      int behind = view.set("camera.azimuth", 180).picture(32).at(16, 16, Image.ALPHA);
      assertEquals(isTwoSided ? 255 : 0, behind);
    }
  }

  /** The map leans toward +u on its left half, which is the outer half of each quad. */
  @Test
  void reliefFacesTheSameWayOnMirroredUvsWithOrWithoutTangents() {
    byte[] map = Image.paint(8, 1, (x, y) -> x < 4 ? 0xffda80da : 0xff2580da).png();
    for (boolean hasTangents : new boolean[] {false, true}) {
      float[] positions = new float[36];
      float[] uvs = new float[24];
      float[] tangents = new float[48];
      for (int i = 0; i < 12; i++) {
        int corner = new int[] {0, 1, 3, 0, 3, 2}[i % 6];
        int side = i < 6 ? 1 : -1;
        positions[3 * i] = (i < 6 ? 0 : 1) + (corner & 1);
        positions[3 * i + 1] = corner & 2;
        uvs[2 * i] = i < 6 ? corner % 2 : 1 - corner % 2;
        uvs[2 * i + 1] = 1 - (corner >> 1);
        tangents[4 * i] = tangents[4 * i + 3] = side;
      }
      Glb file = new Glb().attribute("POSITION", 3, positions).attribute("TEXCOORD_0", 2, uvs);
      file = hasTangents ? file.attribute("TANGENT", 4, tangents) : file;
      draw(file.image(map), BUMPED, "{}");
      Image picture = view.set("lights.0.azimuth", 45).picture(32);
      // Both quads are grooves: a left wall faces the light, and a right wall is edge-on to it.
      for (int quad = 0; quad < 2; quad++) {
        assertTrue(picture.at(16 * quad + 4, 16, Image.GREEN) > 250);
        assertTrue(picture.at(16 * quad + 12, 16, Image.GREEN) < 30);
      }
    }
  }

  @Test
  void aSixteenBitGreyIsTheSameAsAnEightBitOne() throws IOException {
    Image narrow = draw(Glb.square().image(grey(BufferedImage.TYPE_BYTE_GRAY, 100)), PAINTED, "{}");
    Image wide =
        draw(Glb.square().image(grey(BufferedImage.TYPE_USHORT_GRAY, 100 * 257)), PAINTED, "{}");
    assertEquals(100, narrow.mean(Image.GREEN), 0.5);
    new Comparison("sixteen-bits", narrow, wide).assertAlike(0, 1);
  }

  @Test
  void aFlatNormalMapWithAGammaChunkIsStillFlat() {
    byte[] png = Image.paint(2, 2, (x, y) -> 0xff8080ff).png();
    ByteBuffer file = ByteBuffer.allocate(png.length + 16).put(png, 0, 33);
    file.putInt(4).put(new byte[] {'g', 'A', 'M', 'A'}).putInt(100_000);
    CRC32 sum = new CRC32();
    sum.update(file.array(), 37, 8);
    file.putInt((int) sum.getValue()).put(png, 33, png.length - 33);
    draw(Glb.square().image(file.array()), BUMPED, "{}");
    // The cosine of 60° is a half.
    assertEquals(188, view.set("lights.0.azimuth", 60).picture(32).mean(Image.GREEN), 1.5);
  }

  @Test
  void aMapLargerThanOneStepOfAnUploadArrivesWhole() {
    byte[] tall = Image.paint(1024, 2500, (x, y) -> Image.grey(y / 625 * 60 + 40)).png();
    Image picture = draw(Glb.square().image(tall), PAINTED, "{}");
    for (int band = 0; band < 4; band++) {
      assertEquals(40 + 60 * band, picture.at(16, 4 + 8 * band, Image.GREEN), 1);
    }
  }

  private static byte[] grey(int type, int level) throws IOException {
    BufferedImage image = new BufferedImage(1, 1, type);
    image.getRaster().setSample(0, 0, 0, level);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(image, "png", file);
    return file.toByteArray();
  }

  private static Image draw(Glb file, String material, String changes) {
    String name = files++ + ".glb";
    tab.serve(name, file.write("{" + material + "}"));
    return view.look(Looks.of(Card.HEAD_ON, "{'model': '" + name + "'}", changes)).picture(32);
  }
}
