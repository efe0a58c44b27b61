package halflight.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.io.file.ModelFiles;
import halflight.io.file.NamedBytes;
import halflight.mesh.Mesh;
import halflight.mesh.SceneMerger;
import halflight.scene.FloatAttribute;
import halflight.scene.Geometry;
import halflight.scene.Node;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.Transform;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The tangents of a merged mesh: the file's own, or else MikkTSpace's. */
class TangentsTest {
  private static final float HALF = (float) Math.sqrt(0.5);
  private static final String ATTRIBUTES = "'POSITION':0,'NORMAL':1,'TEXCOORD_0':2";

  /**
   * An upright image on one triangle. Accessor 3 is a second set, turned; 4 is diagonal tangents.
   */
  private static GltfSample triangle(String attributes, String normalTexture) {
    return new GltfSample()
        .floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1)
        .floats("VEC2", 0, 1, 1, 1, 0, 0)
        .floats("VEC2", 0, 0, 0, 1, 1, 0)
        .floats("VEC4", HALF, HALF, 0, -1, HALF, HALF, 0, -1, HALF, HALF, 0, -1)
        .view("", Loads.png("normal.png", 0xff8080ff).bytes())
        .with("images", "[{'bufferView':5,'mimeType':'image/png'}]")
        .with("textures", "[{'source':0}]")
        .with("materials", "[{'normalTexture':{'index':0" + normalTexture + "}}]")
        .primitives("{'material':0,'attributes':{" + attributes + "}}");
  }

  @Test
  void anFbxsOwnAreKeptWithTheHandednessOfItsBinormals() {
    String mesh =
        FbxSample.SQUARE
            + FbxSample.SQUARE_UVS
            + FbxSample.layer("Normal", "AllSame", "Normals: [0,0,1]")
            + FbxSample.layer("Tangent", "AllSame", "Tangents: [0,1,0]")
            + FbxSample.layer("Binormal", "AllSame", "Binormals: [1,0,0]");
    float[] tangents = Loads.read(FbxSample.of(mesh).binary()).mesh().tangents();
    assertArrayEquals(new float[] {0, 1, 0, -1}, Arrays.copyOf(tangents, 4), 1e-6f);
  }

  private static void assertTangent(Mesh mesh, int corner, float... expected) {
    int at = 4 * mesh.indices()[corner];
    assertArrayEquals(expected, Arrays.copyOfRange(mesh.tangents(), at, at + 4), 1e-4f);
  }

  @Test
  void aFilesOwnAreKeptAndMoveWithTheirNode() {
    GltfSample sample = triangle(ATTRIBUTES + ",'TANGENT':4", "");
    assertTangent(sample.read().mesh(), 0, HALF, HALF, 0, -1);
    sample.with("nodes", "[{'mesh':0,'scale':[-3,4,1],'translation':[9,9,9]}]");
    assertTangent(sample.read().mesh(), 0, -0.6f, 0.8f, 0, 1);
  }

  @Test
  void withoutNormalsAFilesOwnAreIgnored() {
    Mesh mesh = triangle("'POSITION':0,'TEXCOORD_0':2,'TANGENT':4", "").read().mesh();
    assertEquals(0, mesh.tangents().length);
  }

  @Test
  void foundOnesFollowTheNormalMapsOwnUvs() {
    assertTangent(triangle(ATTRIBUTES, "").read().mesh(), 0, 1, 0, 0, 1);
    GltfSample second = triangle(ATTRIBUTES + ",'TEXCOORD_1':3", ",'texCoord':1");
    second.with(
        "materials",
        "[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}},"
            + "'normalTexture':{'index':0,'texCoord':1}}]");
    assertTangent(second.read().mesh(), 0, 0, 1, 0, 1);
    String flipped = ",'extensions':{'KHR_texture_transform':{'scale':[-2,1]}}";
    assertTangent(triangle(ATTRIBUTES, flipped).read().mesh(), 0, -1, 0, 0, -1);
    GltfSample mirrored = triangle(ATTRIBUTES, "").with("nodes", "[{'mesh':0,'scale':[-1,1,1]}]");
    assertTangent(mirrored.read().mesh(), 0, -1, 0, 0, -1);
  }

  /** Four triangles round a vertex, with the image mirrored both ways about it. */
  @Test
  void aVertexIsSplitForEachFanOfOneHandedness() {
    Mesh mesh =
        obj(
            """
            v 0 0 0\nv 1 0 0\nv 0 1 0\nv -1 0 0\nv 0 -1 0
            vt 0 0\nvt 1 0\nvt 0 1\nvn 0 0 1
            f 1/1/1 2/2/1 3/3/1\nf 1/1/1 3/3/1 4/2/1\nf 1/1/1 4/2/1 5/3/1\nf 1/1/1 5/3/1 2/2/1""");
    assertEquals(12, mesh.vertexCount());
    for (int corner = 0; corner < 3; corner++) {
      assertTangent(mesh, corner, 1, 0, 0, 1);
      assertTangent(mesh, 3 + corner, -1, 0, 0, -1);
      assertTangent(mesh, 6 + corner, -1, 0, 0, 1);
      assertTangent(mesh, 9 + corner, 1, 0, 0, -1);
    }
  }

  /**
   * The triangles have angles of 90° and 45° at the origin, where u runs along +X in the first and
   * along (1, -1) in the second. They share equal vertices, but no index.
   */
  @Test
  void neighboursAreWeldedAndWeighedByTheirAngles() {
    float[] positions = {0, 0, 0, 1, 0, 0, 0, 1, 0, -0f, 0, 0, 0, 1, 0, -1, 1, 0};
    float[] uvs = {0, 0, 1, 0, 0, -1, 0, 0, 0, -1, -1, 0};
    Mesh mesh = flat(positions, uvs, new int[] {0, 1, 2, 3, 4, 5});
    float length = (float) Math.hypot(2 + HALF, HALF);
    assertTangent(mesh, 0, (2 + HALF) / length, -HALF / length, 0, 1);
    assertTangent(mesh, 3, (2 + HALF) / length, -HALF / length, 0, 1);
  }

  @Test
  void aTriangleWithNoAreaInTheImageTakesItsNeighboursOrNone() {
    float[] positions = {0, 0, 0, 1, 0, 0, 0, 1, 0, -1, 1, 0};
    float[] uvs = {0, 0, 1, 0, 0, -1, 0, Float.NaN};
    Mesh mesh = flat(positions, uvs, new int[] {0, 1, 2, 0, 2, 3});
    assertTangent(mesh, 3, 1, 0, 0, 1);
    assertTangent(mesh, 5, 0, 0, 0, 1);
  }

  @Test
  void aLargeModelThatHasNoUseForThemGetsNone() {
    int[] indices = new int[3 * 100_000];
    Arrays.setAll(indices, corner -> corner % 3);
    Mesh mesh = flat(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new float[6], indices);
    assertEquals(0, mesh.tangents().length);
  }

  private static Mesh obj(String text) {
    return Loads.read(NamedBytes.ofText("model.obj", text)).mesh();
  }

  /** Facing +Z, with no maps. */
  private static Mesh flat(float[] positions, float[] uvs, int[] indices) {
    float[] normals = new float[positions.length];
    for (int i = 2; i < normals.length; i += 3) {
      normals[i] = 1;
    }
    Primitive primitive =
        new Primitive(
            Map.of(
                Primitive.POSITION,
                new FloatAttribute(positions, 3),
                Primitive.NORMAL,
                new FloatAttribute(normals, 3),
                Primitive.TEXCOORD + 0,
                new FloatAttribute(uvs, 2)),
            indices,
            0,
            List.of());
    Scene scene = new GltfSample().scene();
    scene
        .nodes()
        .set(0, new Node("", Node.NONE, Transform.IDENTITY, new Geometry("", List.of(primitive))));
    return SceneMerger.merge(scene, ModelFiles.NONE).mesh();
  }
}
