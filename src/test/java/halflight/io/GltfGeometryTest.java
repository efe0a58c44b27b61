package halflight.io;

import static halflight.io.Loads.assertFaces;
import static halflight.io.Loads.assertWarns;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.io.file.NamedBytes;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HexFormat;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class GltfGeometryTest {
  private static final String WITH_NORMALS = "{'attributes':{'POSITION':0,'NORMAL':1}}";

  @Test
  void aModelIsCentredAndScaledEvenMillionsOfUnitsOut() {
    Model model =
        new GltfSample().with("nodes", "[{'mesh':0,'translation':[4e8,-3e7,5e6]}]").read();
    float h = (float) Math.sqrt(0.5);
    assertArrayEquals(new float[] {-h, -h, 0, h, -h, 0, -h, h, 0}, model.mesh().positions(), 1e-6f);
    assertArrayEquals(new double[] {1, 1, 0}, model.size());
  }

  @ParameterizedTest
  @ValueSource(floats = {1e-30f, 1e30f})
  void aModelOfAnySizeIsFitted(float side) {
    GltfSample file = new GltfSample().floats("VEC3", 0, 0, 0, side, 0, 0, 0, side, 0);
    Model model = file.primitives("{'attributes':{'POSITION':1}}").read();
    assertArrayEquals(new GltfSample().read().mesh().positions(), model.mesh().positions(), 1e-6f);
  }

  @Test
  void aPrimitiveTakesOnlyTheVerticesThatItUses() {
    GltfSample file = new GltfSample().floats("VEC3", 9, 9, 9, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    file.floats("VEC3", 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1).indices(new byte[] {1, 2, 3, 3, 1, 2});
    Model model = file.primitives("{'attributes':{'POSITION':1,'NORMAL':2},'indices':3}").read();
    assertArrayEquals(new double[] {1, 1, 0}, model.size());
    assertFaces(model, 0, 0, 1);
  }

  @ParameterizedTest
  @CsvSource({
    "5121, 0, 000102",
    "5123, 0, 000001000200",
    "5123, 1, ff000001000200",
    "5125, 0, 000000000100000002000000",
    "5125, 2, ffff000000000100000002000000"
  })
  void indicesAreOfAnySizeAtAnyOffset(int type, int offset, String hex) {
    GltfSample file = new GltfSample().view("", HexFormat.of().parseHex(hex));
    file.accessor(
        "'bufferView':1,'componentType':" + type + ",'byteOffset':" + offset, "SCALAR", 3);
    assertFaces(file.primitives("{'attributes':{'POSITION':0},'indices':1}").read(), 0, 0, 1);
  }

  @Test
  void missingNormalsAreFlat() {
    GltfSample fold = new GltfSample().floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
    fold.indices(new byte[] {0, 1, 2, 0, 3, 1});
    Mesh mesh = fold.primitives("{'attributes':{'POSITION':1},'indices':2}").read().mesh();
    assertEquals(1, Loads.normal(mesh, 0).z);
    assertEquals(1, Loads.normal(mesh, 3).y);
  }

  @Test
  void zeroAndNanNormalsAreMended() {
    GltfSample file = new GltfSample().floats("VEC3", 0, 0, 0, Float.NaN, 0, 0, 0, 0, 5);
    assertFaces(file.primitives(WITH_NORMALS).read(), 0, 0, 1);
  }

  @Test
  void aMirroredNodeIsNotInsideOut() {
    assertFaces(new GltfSample().with("nodes", "[{'mesh':0,'scale':[-1,1,1]}]").read(), 0, 0, 1);
    assertFaces(new GltfSample().with("nodes", "[{'mesh':0,'scale':[1,1,-1]}]").read(), 0, 0, -1);
  }

  @Test
  void normalsFollowRotationAndAParentsUnevenScale() {
    GltfSample file =
        new GltfSample().floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1).primitives(WITH_NORMALS);
    file.with(
        "nodes",
        "[{'children':[1],'matrix':[2,0,0,0,0,5,0,0,0,0,1,0,9,9,9,1]},"
            + "{'mesh':0,'rotation':[0.1,0.5,-0.5,0.7]}]");
    Vector3f normal = new Vector3f(0, 0, 1).rotate(new Quaternionf(0.1f, 0.5f, -0.5f, 0.7f));
    normal.div(2, 5, 1).normalize();
    assertFaces(file.read(), normal.x, normal.y, normal.z);
  }

  @Test
  void theChosenSceneShowsAMeshOnceForEachNode() {
    GltfSample file =
        new GltfSample().with("scene", "1").with("scenes", "[{'nodes':[0]},{'nodes':[1,2]}]");
    Model model =
        file.with("nodes", "[{'mesh':0},{'mesh':0},{'mesh':0,'translation':[0,0,3]}]").read();
    assertEquals(2, model.triangles());
    assertEquals(1, model.parts().size());
    assertArrayEquals(new double[] {1, 1, 3}, model.size());
  }

  @Test
  void stripsAndFansKeepTheirWindingAndLinesAreLeftOut() {
    GltfSample file = new GltfSample().floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0);
    file.indices(new byte[] {0, 1, 3, 2})
        .primitives(
            "{'attributes':{'POSITION':1},'mode':5},{'attributes':{'POSITION':1},'mode':1},"
                + "{'attributes':{'POSITION':1},'mode':6,'indices':2}");
    assertEquals(5, file.read().triangles());
    assertFaces(file.read(), 0, 0, 1);
    assertWarns("lines", file.read());
  }

  @Test
  void interleavedQuantizedAttributesAreRead() {
    byte[] vertices = {
      -128, 0, 0, 0, -1, 0, 0, 51, 127, 0, 0, 0, 0, -1, 0, -1, 0, 127, 0, 0, 55, 55, 55, -1
    };
    GltfSample file = new GltfSample().view("'byteStride':8,", vertices);
    file.accessor("'bufferView':1,'componentType':5120,'normalized':true", "VEC3", 3);
    file.accessor(
        "'bufferView':1,'byteOffset':4,'componentType':5121,'normalized':true", "VEC4", 3);
    Model model = file.primitives("{'attributes':{'POSITION':1,'COLOR_0':2}}").read();
    assertArrayEquals(new double[] {2, 1, 0}, model.size(), 1e-6);
    // A linear 55 is 128 in sRGB; alpha stays linear.
    byte[] colors = {-1, 0, 0, 51, 0, -1, 0, -1, -128, -128, -128, -1};
    assertArrayEquals(colors, model.mesh().colors());
  }

  /** An offset of 2 is not valid glTF, but exporters write it. */
  @ParameterizedTest
  @ValueSource(ints = {0, 2, 4})
  void interleavedFloatsAreReadAtAnyOffset(int offset) {
    ByteBuffer vertices = ByteBuffer.allocate(offset + 72).order(ByteOrder.LITTLE_ENDIAN);
    vertices
        .position(offset)
        .asFloatBuffer()
        .put(new float[] {0, 0, 0, 1, 0, 0, 0, 2, 0, 1, 0, 0, 0, 0, 3, 1, 0, 0});
    String floats = "'bufferView':1,'componentType':5126,'byteOffset':";
    GltfSample file = new GltfSample().view("'byteStride':24,", vertices.array());
    file.accessor(floats + offset, "VEC3", 3).accessor(floats + (offset + 12), "VEC3", 3);
    Model model = file.primitives("{'attributes':{'POSITION':1,'NORMAL':2}}").read();
    assertArrayEquals(new double[] {0, 2, 3}, model.size());
    assertFaces(model, 1, 0, 0);
  }

  @Test
  void sparsePositionsNeedNoBufferView() {
    GltfSample file = new GltfSample().floats("VEC3", 4, 0, 0, 0, 3, 0).view("", new byte[] {1, 2});
    file.accessor(
        "'componentType':5126,'sparse':{'count':2,'values':{'bufferView':1},"
            + "'indices':{'bufferView':2,'componentType':5121}}",
        "VEC3",
        3);
    Model model = file.primitives("{'attributes':{'POSITION':2}}").read();
    assertArrayEquals(new double[] {4, 3, 0}, model.size());
    assertFaces(model, 0, 0, 1);
  }

  @Test
  void aBufferMayBeADataUriOrASideFile() {
    GltfSample file = new GltfSample();
    String base64 = Base64.getEncoder().encodeToString(file.binary());
    NamedBytes embedded = file.text("a.gltf", "data:application/octet-stream;base64," + base64);
    assertFaces(Loads.read(embedded), 0, 0, 1);
    NamedBytes side = new NamedBytes("Kopf/größe 1.bin", file.binary());
    assertFaces(Loads.read(side, file.text("Kopf/A.GLTF", "gr%C3%B6%c3%9fe%201.bin")), 0, 0, 1);
  }
}
