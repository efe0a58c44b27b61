package halflight.export.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.generate.Spheres;
import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.export.mesh.BuiltInScene;
import halflight.export.mesh.SourceModel;
import halflight.io.Loads;
import halflight.io.file.ModelFiles;
import halflight.io.file.NamedBytes;
import halflight.look.Look;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.RigBuilder;
import halflight.scene.Material;
import halflight.scene.Scene;
import halflight.scene.Texture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bakes, maps and the Look in the file, against {@code exports/layout.md}. */
final class GlbWriterTest {
  private static final Material WHITE =
      new Material(new float[] {1, 1, 1, 1}, 0, 1, 1, 0, false, Map.of());
  private static final Model BALL = Subjects.ball(List.of(Subjects.HOSTILE), WHITE);
  private static final float[] UVS = BALL.mesh().uvs();

  @ParameterizedTest
  @ValueSource(floats = {0, -3})
  void goodUvsTakeTheBakeInMapsAndTheMeshGainsNothing(float shift) throws IOException {
    ExportSubject subject = baked(Look.DEFAULT, i -> 0.98 * UVS[i] + 0.01 + shift);
    GlbFile file = GlbFile.of(GlbWriter.standalone(subject, done -> {}));
    assertEquals(Subjects.HOSTILE, file.at("materials", 0, "name").getAsString());
    assertFalse(file.text("meshes").contains("TEXCOORD_1"));
    assertEveryCornerHasItsBake(subject, file, "TEXCOORD_0");

    assertTrue(bakedMap(subject).getWidth() <= 3 * 32, "no larger than its vertices need");

    BufferedImage map = file.image(file.whole("materials", 0, "occlusionTexture", "index"));
    double fullGreen =
        file.at("materials", 0, "extensions", "KHR_materials_volume", "thicknessFactor")
                .getAsDouble()
            / (2 * subject.sceneUnit());
    for (int vertex = 0; vertex < BALL.mesh().vertexCount(); vertex++) {
      double u = 0.98 * UVS[2 * vertex] + 0.01;
      double v = 0.98 * UVS[2 * vertex + 1] + 0.01;
      if (u > 0.02 && u < 0.98 && v > 0.02 && v < 0.98) {
        int texel = map.getRGB((int) (u * map.getWidth()), (int) (v * map.getHeight()));
        // A vertex is up to a texel from the centre of its own.
        double step = 1.0 / map.getWidth();
        assertEquals(baked(vertex, Bake.OCCLUSION), ((texel >> 16) & 255) / 255.0, step);
        assertEquals(baked(vertex, Bake.THICKNESS), ((texel >> 8) & 255) / 255.0 * fullGreen, step);
      }
    }
  }

  /** Mirrored, tiled, all at one point, huge and NaN. */
  @ParameterizedTest
  @ValueSource(floats = {-1, 3.1f, 0, 1e30f, Float.NaN})
  void otherUvsLeaveTheBakeToVertexData(float scale) throws IOException {
    ExportSubject subject =
        baked(Look.DEFAULT, i -> scale < 0 ? Math.abs(2 * UVS[i] - 1) : scale * UVS[i]);
    GlbFile file = GlbFile.of(GlbWriter.standalone(subject, done -> {}));
    assertFalse(file.json().has("textures"));
    assertEveryCornerHasItsBake(subject, file, "TEXCOORD_1");
    for (int corner = 0; corner < file.corners(0); corner++) {
      int vertex = BALL.mesh().indices()[corner];
      assertEquals(baked(vertex, Bake.THICKNESS), file.value(0, "TEXCOORD_2", corner, 0), 1e-4);
      assertEquals(baked(vertex, Bake.OCCLUSION), file.value(0, "TEXCOORD_2", corner, 1), 3e-3);
    }
    assertArrayEquals(new int[3], bytes(bakedMap(subject), 0, 0, 0), "a mesh without the set");
  }

  @Test
  void theHeightIsAValueAndLeavesTheMesh() {
    List<ExportSubject> subjects =
        List.of(
            baked(Look.DEFAULT.with("placement.heightMm", 100.0), i -> UVS[i]),
            baked(Look.DEFAULT.with("placement.heightMm", 900.0), i -> UVS[i]));
    assertEquals(9, subjects.get(1).metresPerUnit() / subjects.get(0).metresPerUnit(), 1e-9);
    List<String> bounds =
        subjects.stream()
            .map(each -> GlbFile.of(GlbWriter.standalone(each, done -> {})).text("accessors"))
            .toList();
    assertEquals(bounds.get(0), bounds.get(1));
  }

  @Test
  void withoutWeightsItBendsByHeightOrByItsVertexColors() throws IOException {
    assertEquals(255, swayAtTop(Look.DEFAULT));
    assertEquals(0, swayAtTop(Look.DEFAULT.with("placement.rotation.0", 180.0)));
    assertEquals(128, swayAtTop(Look.DEFAULT.with("vertexColor", "wind")));
  }

  @Test
  void aPlantsOwnWeightsComeBackWhenItIsOpened() {
    Mesh own = BALL.mesh();
    byte[] sway = new byte[4 * own.vertexCount()];
    new Random(1).nextBytes(sway);
    Mesh plant = new Mesh(own.positions(), own.normals(), UVS, new byte[0], sway, own.indices());
    ExportSubject subject =
        new ExportSubject("", Look.DEFAULT, BALL.withMesh(plant), null, Subjects::source);
    Scene file = Loads.scene(new NamedBytes("a.glb", GlbWriter.standalone(subject, done -> {})));
    Mesh back = RigBuilder.merge(file, ModelFiles.NONE).mesh();
    for (int i = 0; i < 4 * back.indices().length; i++) {
      assertEquals(
          sway[4 * own.indices()[i / 4] + i % 4], back.sway()[4 * back.indices()[i / 4] + i % 4]);
    }
  }

  @Test
  void aBuiltInTakesItsOwnCreditAlong() {
    for (String name : List.of("head", "bust", "alien", "mine.glb")) {
      ExportSubject subject =
          new ExportSubject("", Look.DEFAULT.withModel(name), BALL, null, Subjects::source);
      String asset = GlbFile.of(GlbWriter.forEngine(subject, done -> {})).text("asset");
      assertEquals(!name.equals("mine.glb"), asset.contains("Lee Perry-Smith"), name);
      assertFalse(asset.contains("NASA"), asset);
    }
  }

  @Test
  void theFilesColourTintsALooksMapAsOnScreen() {
    Material tinted = new Material(new float[] {1, 0.5f, 0, 0.25f}, 0, 1, 1, 0, false, Map.of());
    GlbFile file = writtenWith(Look.DEFAULT.with("maps.color", "head-color"), tinted);
    assertEquals(
        "[1,0.5,0,0.25]", file.text("materials", 0, "pbrMetallicRoughness", "baseColorFactor"));
  }

  @Test
  void aNearestFilterIsKept() {
    Texture nearest = new Texture("pixels", new byte[1], Texture.CLAMP, Texture.CLAMP, true, 0);
    GlbFile file =
        writtenWith(
            Look.DEFAULT, new Material(new float[4], 0, 1, 1, 0, false, Map.of("color", nearest)));
    int texture = file.whole("materials", 0, "pbrMetallicRoughness", "baseColorTexture", "index");
    assertEquals(
        9728, file.whole("samplers", file.whole("textures", texture, "sampler"), "magFilter"));
  }

  @Test
  void aSpecularMapIsLinearAndItsNeutralIsGltfs() {
    Look look = Look.DEFAULT.with("maps.specular", "head-specular");
    Object[] path = {"materials", 0, "extensions", "KHR_materials_specular"};
    assertEquals(
        "{'specularTexture':{'index':1},'specularColorFactor':[2,2,2]}",
        writtenWith(look, WHITE).text(path));
    assertEquals(
        "{'specularTexture':{'index':1}}",
        writtenWith(look.with("technique", "plain"), WHITE).text(path));
  }

  @Test
  void aUsersMapThatIsPackedWithABuiltInOneIsReadFromTheModel() {
    Look look =
        Look.DEFAULT
            .with("maps.color", "head-color")
            .with("maps.opacity", "holes.png")
            .with("maps.roughness", "none")
            .with("maps.metallic", "rivets.png");
    assertEquals(
        "{'color':'model','roughness':'model'}",
        writtenWith(look, WHITE).text("extras", "halflight", "parts", "Ball", "maps"));
  }

  @Test
  void aHiddenPartStaysInTheFileButDoesNotShowInAnEngine() {
    ExportSubject subject =
        new ExportSubject(
            "",
            Look.DEFAULT.with("parts.B.surface.visible", false),
            Subjects.ball(List.of("A", "B"), WHITE),
            null,
            Subjects::source);
    assertEquals(List.of("B"), subject.hiddenMaterials());
    assertEquals(List.of("A"), subject.materials().stream().map(EngineMaterial::id).toList());
    Object[] color = {"materials", 1, "pbrMetallicRoughness", "baseColorFactor"};
    assertEquals("[1,1,1,1]", GlbFile.of(GlbWriter.standalone(subject, done -> {})).text(color));
    assertEquals("[0,0,0,0]", GlbFile.of(GlbWriter.forEngine(subject, done -> {})).text(color));
  }

  @Test
  void aGlobeHasItsMapsWhereThePlanetFindsThem() {
    Model globe = Spheres.globe(8);
    Look look = Subjects.preset("earth");
    GlbFile file =
        GlbFile.of(
            GlbWriter.standalone(
                new ExportSubject("", look, globe, image -> new byte[1], Subjects::source),
                done -> {}));
    assertEquals(5, file.at("images").getAsJsonArray().size());
    assertEquals(
        "{'index':0}", file.text("materials", 0, "pbrMetallicRoughness", "baseColorTexture"));
    for (int corner = 0; corner < globe.mesh().indices().length; corner++) {
      float u = file.value(0, "TEXCOORD_0", corner, 0);
      Vector3d direction = Spheres.direction(u, file.value(0, "TEXCOORD_0", corner, 1));
      for (int axis = 0; axis < 3; axis++) {
        assertEquals(0.196 * direction.get(axis), file.value(0, "POSITION", corner, axis), 1e-5);
      }
      // No triangle wraps round the map.
      assertEquals(file.value(0, "TEXCOORD_0", corner - corner % 3, 0), u, 0.26);
    }
  }

  private static void assertEveryCornerHasItsBake(ExportSubject subject, GlbFile file, String set)
      throws IOException {
    assertEquals(set, "TEXCOORD_" + subject.surfaces().get(0).mesh().bakeUvSet());
    BufferedImage map = bakedMap(subject);
    assertTrue(file.corners(0) > 100);
    for (int corner = 0; corner < file.corners(0); corner++) {
      int vertex = BALL.mesh().indices()[corner];
      float u = file.value(0, set, corner, 0);
      float v = file.value(0, set, corner, 1);
      int[] body = bytes(map, u, v, 0);
      assertEquals(baked(vertex, Bake.OCCLUSION), body[0] / 255.0, 3e-3);
      assertEquals(baked(vertex, Bake.THICKNESS), (256 * body[1] + body[2]) / 65535.0, 1e-4);
      for (int factor = 0; factor < 9; factor++) {
        double root = (bytes(map, u, v, 1 + factor / 3)[factor % 3] - 128) / 127.0;
        assertEquals(baked(vertex, factor), root * Math.abs(root), 6e-3);
      }
    }
  }

  private static int swayAtTop(Look look) throws IOException {
    ExportSubject subject = baked(look, i -> 0);
    GlbFile file = GlbFile.of(GlbWriter.forEngine(subject, done -> {}));
    int top = 0;
    while (file.value(0, "POSITION", top, 1) < 0.1959) {
      top++;
    }
    float u = file.value(0, "TEXCOORD_1", top, 0);
    return bytes(bakedMap(subject), u, file.value(0, "TEXCOORD_1", top, 1), 4)[0];
  }

  private static BufferedImage bakedMap(ExportSubject subject) throws IOException {
    byte[] png = subject.surfaces().get(0).maps().get(0).image().bytes();
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  /** Of a map of square tiles. */
  private static int[] bytes(BufferedImage map, float u, float v, int tile) {
    int width = map.getWidth() / 3;
    int height = width;
    int x = (int) ((u - Math.floor(u)) * width) + tile % 3 * width;
    int y = (int) ((v - Math.floor(v)) * height) + tile / 3 * height;
    return map.getRaster().getPixel(x, y, (int[]) null);
  }

  private static GlbFile writtenWith(Look look, Material material) {
    Model ball = Subjects.ball(List.of("Ball"), material);
    ExportSubject subject =
        new ExportSubject(
            "Ball",
            look,
            ball,
            image -> image.isModelsOwn() ? image.texture().file() : new byte[1],
            Subjects::source);
    return GlbFile.of(GlbWriter.standalone(subject, done -> {}));
  }

  private static double baked(int vertex, int place) {
    double u = UVS[2 * vertex];
    double v = UVS[2 * vertex + 1];
    return place == Bake.THICKNESS ? 0.5 * v : place == Bake.OCCLUSION ? u : 0.1 * (place - 4) * u;
  }

  /** The ball with a bake that varies, half-red vertex colours, and other UVs. */
  private static ExportSubject baked(Look look, IntToDoubleFunction uv) {
    Mesh mesh = BALL.mesh();
    short[] bake = new short[Bake.STRIDE * mesh.vertexCount()];
    for (int i = 0; i < bake.length; i++) {
      bake[i] = (short) (Bake.ONE * baked(i / Bake.STRIDE, i % Bake.STRIDE));
    }
    float[] uvs = new float[UVS.length];
    byte[] colors = new byte[2 * uvs.length];
    for (int i = 0; i < uvs.length; i++) {
      uvs[i] = (float) uv.applyAsDouble(i);
      colors[2 * i] = (byte) 188;
    }
    Mesh mapped =
        new Mesh(mesh.positions(), mesh.normals(), uvs, colors, new byte[0], mesh.indices());
    SourceModel made =
        BuiltInScene.of("", BALL.withMesh(mapped).withBake(new Bake(bake)), List.of());
    SourceModel asOfAFile =
        new SourceModel(
            made.model(),
            made.scene(),
            made.toModel(),
            made.parts(),
            List.of(),
            made.original(),
            true);
    return new ExportSubject("Ball", look, asOfAFile, null, Subjects::source);
  }
}
