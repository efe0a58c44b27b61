package halflight.export.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import halflight.build.generate.Spheres;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.look.Look;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads the files by glTF's rules alone. Khronos's validator has them in {@code ExportIT}. */
final class GlbWriterTest {
  private record File(ByteBuffer bytes, JsonObject json, int binary) {
    static File of(byte[] glb) {
      ByteBuffer bytes = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN);
      String json = new String(glb, 20, bytes.getInt(12), StandardCharsets.UTF_8);
      return new File(bytes, JsonParser.parseString(json).getAsJsonObject(), 28 + bytes.getInt(12));
    }

    JsonElement at(Object... keys) {
      JsonElement node = json;
      for (Object key : keys) {
        node =
            key instanceof Integer index
                ? node.getAsJsonArray().get(index)
                : node.getAsJsonObject().get((String) key);
      }
      return node;
    }

    int whole(Object... keys) {
      return at(keys).getAsInt();
    }

    /** One component of an attribute, at a corner of a part's triangles. */
    float value(int part, String attribute, int corner, int component) {
      int indices = whole("meshes", part, "primitives", 0, "indices");
      int vertex = bytes.getInt(start(indices) + 4 * corner);
      int accessor = whole("meshes", part, "primitives", 0, "attributes", attribute);
      int stride = whole("bufferViews", whole("accessors", accessor, "bufferView"), "byteStride");
      return bytes.getFloat(start(accessor) + stride * vertex + 4 * component);
    }

    BufferedImage image(int texture) throws IOException {
      int view = whole("images", whole("textures", texture, "source"), "bufferView");
      byte[] png = new byte[whole("bufferViews", view, "byteLength")];
      bytes.get(binary + whole("bufferViews", view, "byteOffset"), png);
      return ImageIO.read(new ByteArrayInputStream(png));
    }

    private int start(int accessor) {
      return binary
          + whole("bufferViews", whole("accessors", accessor, "bufferView"), "byteOffset")
          + whole("accessors", accessor, "byteOffset");
    }
  }

  private static final Model BALL = Subjects.named(Subjects.HOSTILE).model();

  @Test
  void everyCornerHasItsPlaceInMetresAndItsBake() {
    ExportSubject subject = subject(BALL.mesh().uvs());
    File file = File.of(GlbWriter.forEngine(subject, done -> {}));
    for (int index = 0; index < 2; index++) {
      Part part = BALL.parts().get(index);
      assertEquals(subject.partIds().get(index), file.at("nodes", index, "name").getAsString());
      for (int corner = 0; corner < part.indexCount(); corner++) {
        int vertex = BALL.mesh().indices()[part.firstIndex() + corner];
        // The ball is 392 mm high, and its box is a cube.
        double y = 0.196 * Math.sqrt(3) * BALL.mesh().positions()[3 * vertex + 1];
        assertEquals(y, file.value(index, "POSITION", corner, 1), 1e-4);
        assertEquals(thickness(vertex), file.value(index, "TEXCOORD_1", corner, 0), 1e-4);
        assertEquals(occlusion(vertex), file.value(index, "TEXCOORD_1", corner, 1), 1e-4);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {0, -3})
  void theTexturesAgreeWithTheVertices(float shift) throws IOException {
    float[] uvs = BALL.mesh().uvs().clone();
    for (int i = 0; i < uvs.length; i++) {
      uvs[i] += shift;
    }
    ExportSubject subject = subject(uvs);
    File file = File.of(GlbWriter.standalone(subject, done -> {}));
    assertEquals(Subjects.HOSTILE, file.at("materials", 0, "name").getAsString());
    BufferedImage map = file.image(file.whole("materials", 0, "occlusionTexture", "index"));
    double fullGreen =
        file.at("materials", 0, "extensions", "KHR_materials_volume", "thicknessFactor")
                .getAsDouble()
            / (2 * subject.metresPerUnit());
    for (int corner = 0; corner < BALL.parts().get(0).indexCount(); corner++) {
      int vertex = BALL.mesh().indices()[corner];
      float u = BALL.mesh().uvs()[2 * vertex];
      float v = BALL.mesh().uvs()[2 * vertex + 1];
      if (u > 0.01 && u < 0.99 && v > 0.01 && v < 0.99) {
        int texel = map.getRGB((int) (u * map.getWidth()), (int) (v * map.getHeight()));
        // A vertex is up to a texel from the centre of its own.
        double step = 1.0 / map.getWidth();
        assertEquals(occlusion(vertex), ((texel >> 16) & 255) / 255.0, step);
        assertEquals(thickness(vertex), ((texel >> 8) & 255) / 255.0 * fullGreen, step);
      }
    }
  }

  @Test
  void aBuiltInTakesItsOwnCreditAlong() {
    for (String name : List.of("head", "bust", "alien", "mine.glb")) {
      ExportSubject subject =
          new ExportSubject("", Look.DEFAULT.withModel(name), BALL, null, Subjects::source);
      String asset = File.of(GlbWriter.forEngine(subject, done -> {})).at("asset").toString();
      assertEquals(!name.equals("mine.glb"), asset.contains("Lee Perry-Smith"), name);
      assertFalse(asset.contains("NASA"), asset);
    }
  }

  @Test
  void theFilesColourTintsALooksMapAsOnScreen() {
    Material tinted = new Material(new float[] {1, 0.5f, 0, 0.25f}, 0, 1, 1, 0, false, Map.of());
    File file = writtenWith(Look.DEFAULT.with("maps.color", "head-color"), tinted);
    assertEquals(
        "[1,0.5,0,0.25]",
        file.at("materials", 0, "pbrMetallicRoughness", "baseColorFactor").toString());
  }

  @Test
  void aNearestFilterIsKept() {
    Texture nearest = new Texture("pixels", new byte[1], Texture.CLAMP, Texture.CLAMP, true, 0);
    File file =
        writtenWith(
            Look.DEFAULT, new Material(new float[4], 0, 1, 1, 0, false, Map.of("color", nearest)));
    int texture = file.whole("materials", 0, "pbrMetallicRoughness", "baseColorTexture", "index");
    assertEquals(
        9728, file.whole("samplers", file.whole("textures", texture, "sampler"), "magFilter"));
  }

  @Test
  void aGlobeHasItsMapsWhereThePlanetFindsThem() {
    Model globe = Spheres.globe(8);
    Look look = Subjects.preset("earth");
    File file =
        File.of(
            GlbWriter.standalone(
                new ExportSubject("", look, globe, image -> new byte[1], Subjects::source),
                done -> {}));
    assertEquals(5, file.at("images").getAsJsonArray().size());
    assertEquals(
        0, file.whole("materials", 0, "pbrMetallicRoughness", "baseColorTexture", "index"));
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

  @Test
  void withoutUvsThereAreNoTextures() {
    assertFalse(
        File.of(GlbWriter.standalone(subject(new float[0]), done -> {})).json.has("textures"));
  }

  @ParameterizedTest
  @ValueSource(floats = {0, 1e30f, Float.NaN})
  void uvsOfNoUseStillGiveAMap(float scale) throws IOException {
    float[] uvs = BALL.mesh().uvs().clone();
    for (int i = 0; i < uvs.length; i++) {
      uvs[i] *= scale;
    }
    File file = File.of(GlbWriter.standalone(subject(uvs), done -> {}));
    assertEquals(0.5, ((file.image(0).getRGB(1, 1) >> 16) & 255) / 255.0, 0.3);
  }

  private static File writtenWith(Look look, Material material) {
    Model ball = Subjects.ball(List.of("Ball"), material);
    ExportSubject subject =
        new ExportSubject(
            "Ball",
            look,
            ball,
            image -> image.isModelsOwn() ? image.texture().file() : new byte[1],
            Subjects::source);
    return File.of(GlbWriter.standalone(subject, done -> {}));
  }

  private static double thickness(int vertex) {
    return 0.5 * BALL.mesh().uvs()[2 * vertex + 1];
  }

  private static double occlusion(int vertex) {
    return BALL.mesh().uvs()[2 * vertex];
  }

  private static ExportSubject subject(float[] uvs) {
    Mesh mesh = BALL.mesh();
    short[] bake = new short[Bake.STRIDE * mesh.vertexCount()];
    for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
      bake[Bake.STRIDE * vertex + Bake.THICKNESS] = (short) (Bake.ONE * thickness(vertex));
      bake[Bake.STRIDE * vertex + Bake.OCCLUSION] = (short) (Bake.ONE * occlusion(vertex));
    }
    Mesh mapped =
        new Mesh(mesh.positions(), mesh.normals(), uvs, mesh.colors(), mesh.sway(), mesh.indices());
    Model model =
        new Model(mapped, BALL.parts(), new Bake(bake), BALL.size(), BALL.triangles(), List.of());
    return new ExportSubject(
        "Ball", Look.DEFAULT, model, image -> image.texture().file(), Subjects::source);
  }
}
