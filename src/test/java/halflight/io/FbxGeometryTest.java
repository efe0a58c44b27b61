package halflight.io;

import static halflight.io.FbxSample.SQUARE;
import static halflight.io.FbxSample.TRIANGLE;
import static halflight.io.FbxSample.layer;
import static halflight.io.FbxSample.property;
import static halflight.io.Loads.assertRefused;
import static halflight.io.Loads.assertWarns;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import halflight.io.file.NamedBytes;
import halflight.mesh.Model;
import halflight.scene.Node;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The syntax of FBX, its meshes, and its refusals. */
final class FbxGeometryTest {
  /** Two triangles that meet at a right angle. */
  private static final String FOLD =
      "Vertices: [0,0,0, 1,0,0, 0,1,0, 0,0,1] PolygonVertexIndex: [0,1,-3, 0,2,-4] ";

  @ParameterizedTest
  @CsvSource({
    "7100, false, false",
    "7400, false, true",
    "7500, false, false",
    "7700, true, true",
    "7400, true, false"
  })
  void aBinaryFileReadsAsItsText(int version, boolean isBigEndian, boolean isDeflated) {
    FbxSample file = Samples.riggedFbx();
    Scene text = Loads.scene(file.text());
    Scene binary =
        Loads.scene(
            file.binary(
                version, isBigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN, isDeflated));
    assertEquals(
        text.nodes().stream().map(Node::name).toList(),
        binary.nodes().stream().map(Node::name).toList());
    Loads.assertCorners(
        Loads.corners(ClipPlayer.posed(text, 0, 0.4)), ClipPlayer.posed(binary, 0, 0.4));
  }

  @Test
  void idsThatDifferOnlyInTheirLowestBitsAreToldApart() {
    long id = Long.MAX_VALUE - 1;
    FbxSample file =
        new FbxSample().model(id, 0).model(id - 1, id, property("Lcl Translation", 5, 0, 0));
    file.object(2, "Geometry", "", "Mesh", TRIANGLE, id - 1);
    assertEquals(5, Loads.corners(Loads.scene(file.text())).get(0).x, 1e-5);
    assertEquals(5, Loads.corners(Loads.scene(file.binary())).get(0).x, 1e-5);
  }

  @Test
  void aConcavePolygonKeepsItsNotchAndLinesAreSkipped() {
    String arrow =
        "Vertices: [0,0,0, 2,1,0, 4,0,0, 2,3,0] PolygonVertexIndex: [0,-2, 0,1,2,-4, -1]";
    Model model = Loads.read(FbxSample.of(arrow).binary());
    assertEquals(2, model.triangles());
    Loads.assertFaces(model, 0, 0, 1);
  }

  /** The fold's six corners get these of the normals +x, +y and +z. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "AllSame | Normals: [0,1,0] | yyyyyy",
        "ByPolygon | Normals: [0,1,0, 1,0,0] | yyyxxx",
        "ByPolygon | Normals: [0,1,0, 1,0,0] NormalsIndex: [1,0] | xxxyyy",
        "ByVertice | Normals: [1,0,0, 0,1,0, 0,0,1, 0,1,0] | xyzxzy",
        "ByVertex | Normals: [1,0,0, 0,1,0] NormalsIndex: [1,0,0,1] | yxxyxy",
        "ByPolygonVertex | Normals: [1,0,0, 0,1,0, 0,0,1, 0,0,1, 0,1,0, 1,0,0] | xyzzyx",
        "ByPolygonVertex | Normals: [1,0,0, 0,1,0] NormalsIndex: [0,0,1,1,0,1] | xxyyxy",
        "ByPolygonVertex | Normals: [1,0,0] | zzzxxx"
      })
  void aLayerIsMappedAsItSays(String mapping, String content, String axes) {
    Model model = Loads.read(FbxSample.of(FOLD + layer("Normal", mapping, content)).text());
    for (int corner = 0; corner < 6; corner++) {
      assertEquals(1, Loads.normal(model.mesh(), corner).get(axes.charAt(corner) - 'x'), 1e-6);
    }
    assertEquals(
        axes.equals("zzzxxx"),
        model.warnings().toString().contains("LayerElementNormal is left out"));
  }

  @ParameterizedTest
  @CsvSource({
    "ByPolygon, '1,1', true",
    "ByPolygon, '1,2', false",
    "ByPolygon, '0,0', false",
    "ByEdge, '1,1,1,1,1', true"
  })
  void withoutNormalsTheSmoothingLayerDecides(String mapping, String flags, boolean isSmooth) {
    Model model =
        Loads.read(
            FbxSample.of(FOLD + layer("Smoothing", mapping, "Smoothing: [" + flags + "]")).text());
    Vector3f expected = new Vector3f(isSmooth ? 1 : 0, 0, 1).normalize();
    assertEquals(0, Loads.normal(model.mesh(), 0).distance(expected), 1e-6);
  }

  @Test
  void everySetOfUvsAndColorsIsKeptAndLikeCornersShareAVertex() {
    String sets =
        FbxSample.SQUARE_UVS
            + layer("UV", "AllSame", "UV: [0.5,0.25]")
            + layer("Color", "ByPolygonVertex", "Colors: [0.5,0,0,1] ColorIndex: [0,-1,0,0]")
            + layer("Color", "AllSame", "Colors: [0,1,0,0.5]");
    Primitive mesh =
        Loads.scene(FbxSample.of(SQUARE + sets).binary())
            .nodes()
            .get(1)
            .geometry()
            .primitives()
            .get(0);
    assertArrayEquals(
        new float[] {0, 1, 1, 1, 1, 0, 0, 0}, mesh.attributes().get("TEXCOORD_0").toFloats(2));
    assertEquals(0.75, mesh.attributes().get("TEXCOORD_1").get(3, 1));
    assertArrayEquals(
        new float[] {0.216f, 1, 0.216f, 0.216f},
        mesh.attributes().get("COLOR_0").toFloats(1),
        1e-3f);
    assertEquals(0.5, mesh.attributes().get("COLOR_1").get(0, 3));
  }

  @Test
  void instancesShareAMeshButHaveTheirOwnMaterials() {
    FbxSample file =
        FbxSample.of(FOLD + layer("Material", "ByPolygon", "Materials: [1,0]")).material();
    file.object(4, "Material", "second", "", "", 1).model(5, 0).connect(2, 5, "").connect(4, 5, "");
    List<Node> nodes = Loads.scene(file.binary()).nodes();
    assertSame(
        nodes.get(1).geometry().primitives().get(1).indices(),
        nodes.get(2).geometry().primitives().get(1).indices());
    Model model = Loads.read(file.binary());
    assertEquals(
        List.of("paint 3", "second 9"),
        model.parts().stream().map(part -> part.name() + " " + part.indexCount()).toList());
    assertEquals(1, Loads.normal(model.mesh(), 0).x, 1e-6);
  }

  @Test
  void aMeshFarFromTheOriginKeepsItsDetail() {
    String far =
        "Vertices: [9000000,0,0, 9000000.01,0,0, 9000000,0.01,0] PolygonVertexIndex: [0,1,-3]";
    assertArrayEquals(
        new double[] {0.01, 0.01, 0}, Loads.read(FbxSample.of(far).binary()).size(), 1e-7);
  }

  @Test
  void hiddenModelsAndLowerLevelsOfDetailAreNotDrawn() {
    FbxSample file = FbxSample.of(TRIANGLE).model(5, 0, property("Visibility", 0)).model(6, 5);
    file.object(7, "Model", "levels", "LodGroup", "", 0).model(8, 7).model(9, 7);
    IntStream.of(5, 6, 8, 9).forEach(model -> file.connect(2, model, ""));
    Model model = Loads.read(file.text());
    assertEquals(2, model.triangles());
    assertWarns("Levels of detail", model);
    assertRefused("hidden", FbxSample.of(TRIANGLE, property("Visibility", 0)).text());
  }

  @ParameterizedTest
  @CsvSource({
    "Geometry, NurbsSurface, NURBS",
    "Geometry, Line, Lines",
    "Deformer, VertexCacheDeformer, Vertex caches",
    "Constraint, Aim, Constraints"
  })
  void whatIsLeftOutIsNamed(String type, String subtype, String words) {
    assertWarns(
        words, Loads.read(FbxSample.of(TRIANGLE).object(9, type, "", subtype, "", 1).text()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "FBXVersion: 7400 | FBXVersion: 6100 | it is FBX 6.1, and only 7.x",
        "*9 { | *900000000 { | Vertices states more numbers than it holds",
        "*9 { | *10 { | Vertices states more numbers than it holds",
        "*9 { | *8 { | Vertices holds more numbers than it states",
        "0,1,-3 | 0,1,-4 | out of range",
        "0,0,0, 1 | 0,0,0, -1.#IND | NaN",
        "'C: \"OO\", 1, 0' | 'C: \"OO\", 1, 1' | cycle"
      })
  void aFaultInATextFileIsNamed(String sound, String faulty, String cause) {
    String text = new String(FbxSample.of(TRIANGLE).text().bytes(), StandardCharsets.UTF_8);
    assertRefused(cause, NamedBytes.ofText("a.fbx", text.replace(sound, faulty)));
  }

  @Test
  void aFileOfNurbsAloneSaysSo() {
    assertRefused(
        "NURBS",
        new FbxSample().model(1, 0).object(2, "Geometry", "", "NurbsSurface", "", 1).text());
  }

  @Test
  void aFileCutAnywhereIsRefused() {
    FbxSample file = FbxSample.of(TRIANGLE);
    for (NamedBytes whole : List.of(file.text(), file.binary())) {
      for (int length = 45; length < whole.bytes().length; length++) {
        assertRefused("cut short", new NamedBytes("a.fbx", Arrays.copyOf(whole.bytes(), length)));
      }
    }
  }

  /** The large array goes to the platform to be inflated, and the small one does not. */
  @ParameterizedTest
  @CsvSource({"0", "5000"})
  void aBinaryArrayThatLiesIsRefused(int moreVertices) {
    byte[] sound =
        FbxSample.of(TRIANGLE.replace("0,1,0]", "0,1,0" + ",1,2,3".repeat(moreVertices) + "]"))
            .binary()
            .bytes();
    assertEquals(1, Loads.read(new NamedBytes("a.fbx", sound)).triangles());
    int count = new String(sound, StandardCharsets.ISO_8859_1).indexOf("Verticesd") + 9;
    assertRefused("Vertices states more numbers", changed(sound, count, 1 << 28));
    assertRefused("Vertices does not unpack", changed(sound, count, 3));
    assertRefused("Vertices does not unpack", changed(sound, count, -3));
    assertRefused("Vertices does not unpack", changed(sound, count + 20, 1));
    assertRefused("it is FBX 6.4", changed(sound, 23, -1000));
  }

  @Test
  void limitsAreNamed() {
    FbxSample deep = FbxSample.of(TRIANGLE);
    IntStream.range(0, 1001).forEach(depth -> deep.model(depth + 10, depth + 9));
    assertRefused("limit of 1,000", deep.text());
    assertRefused("limit of 64", FbxSample.of("A: {".repeat(70) + "}".repeat(70)).text());
    FbxSample many = FbxSample.of(TRIANGLE.replace("-3]", "-3" + ",0,1,-3".repeat(10_000) + "]"));
    IntStream.range(10, 1010).forEach(id -> many.model(id, 0).connect(2, id, ""));
    assertRefused("10 million", many.text());
  }

  private static NamedBytes changed(byte[] sound, int at, int by) {
    ByteBuffer bytes = ByteBuffer.wrap(sound.clone()).order(ByteOrder.LITTLE_ENDIAN);
    return new NamedBytes("a.fbx", bytes.putInt(at, bytes.getInt(at) + by).array());
  }
}
