package halflight.io;

import static halflight.io.Loads.assertRefused;
import static halflight.io.ScanSamples.binaryStl;
import static halflight.io.ScanSamples.ply;
import static halflight.io.ScanSamples.textStl;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.io.file.Bytes;
import halflight.io.file.NamedBytes;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PLY and STL. */
final class ScanTest {
  private static final String XYZ = "property float x;property float y;property float z;";
  private static final String FACES = "property list uchar int vertex_indices";
  private static final String TRIANGLE = "element vertex 3;" + XYZ + "element face 1;" + FACES;
  private static final float[] SQUARE = {0, 0, 0, 2, 0, 0, 2, 1, 0, -0f, 0, 0, 2, 1, 0, 0, 1, 0};

  @ParameterizedTest
  @ValueSource(strings = {"ascii", "binary_little_endian", "binary_big_endian"})
  void aPlyIsReadWhateverItsTypesAndTheirOrder(String format) {
    String header =
        "comment any;element camera 1;property list ushort short junk;"
            + "element face 1;property char flag;property list uint16 uint vertex_index;"
            + "element vertex 4;property short z;property double x;property float32 y;"
            + "property uchar red;property uchar green;property uchar blue;property float s;property float t";
    NamedBytes file =
        ply(
            format,
            header,
            "sss" + "bsiiii" + "sdfbbbff".repeat(4),
            2,
            -1,
            -1,
            -5,
            4,
            0,
            1,
            2,
            3, //
            -2,
            -9e6,
            0,
            255,
            128,
            0,
            0,
            0.25,
            -2,
            -9e6 + 0.02,
            0.01,
            0,
            0,
            0,
            0,
            0, //
            -2,
            -9e6 + 0.04,
            0,
            0,
            0,
            0,
            0,
            0,
            -2,
            -9e6 + 0.02,
            0.03,
            0,
            0,
            0,
            0,
            0);
    Model model = Loads.read(file);
    assertArrayEquals(new double[] {0.04, 0.03, 0}, model.size(), 1e-7);
    Loads.assertFaces(model, 0, 0, 1);
    assertEquals(
        -2, Loads.scene(file).nodes().get(0).geometry().primitives().get(0).positions().get(0, 2));
    int first = IntStream.range(0, 4).filter(v -> model.mesh().colors()[4 * v] != 0).sum();
    assertEquals(
        "ff8000ff", HexFormat.of().formatHex(model.mesh().colors(), 4 * first, 4 * first + 4));
    assertEquals(0.75, model.mesh().uvs()[2 * first + 1]);
  }

  @Test
  void stripsAlternateTheirWindingAndRestart() {
    String header =
        "element vertex 5;" + XYZ + "element tristrips 1;property list int int vertex_indices";
    Model model =
        Loads.read(
            ply(
                "ascii", header, "", 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 2, 1, 0, 9, 0, 1, 2, 3, 3,
                -1, 2, 3, 4));
    assertEquals(3, model.triangles());
    Loads.assertFaces(model, 0, 0, 1);
  }

  @Test
  void aPlyHasUvsAtItsFacesAndNamesItsTexture() {
    String header =
        "comment TextureFile my map.png;" + TRIANGLE + ";property list uchar float texcoord";
    NamedBytes file =
        ply("ascii", header, "", 0, 0, 0, 1, 0, 0, 0, 1, 0, 3, 0, 1, 2, 6, 0, 0, 0.5, 0, 0, 1);
    assertEquals(List.of("my map.png"), Loads.sideFiles(file));
    Model model = Loads.read(file, Loads.png("my map.png", -1));
    assertArrayEquals(new float[] {0, 1, 0.5f, 1, 0, 0}, model.mesh().uvs());
    assertEquals("my map.png", model.parts().get(0).material().maps().get("color").name());
  }

  @ParameterizedTest
  @CsvSource({"float, 1, 0.2", "float, 255, 51", "ushort, 65535, 13107"})
  void aFacesColorIsScaledByItsType(String type, double full, double fifth) {
    String header =
        TRIANGLE + ";property T red;property T green;property T blue".replace("T", type);
    Mesh mesh =
        Loads.read(ply("ascii", header, "", 0, 0, 0, 1, 0, 0, 0, 1, 0, 3, 0, 1, 2, full, fifth, 0))
            .mesh();
    assertEquals("ff3300ff".repeat(3), HexFormat.of().formatHex(mesh.colors()));
  }

  @ParameterizedTest
  @CsvSource({
    "vertex 3, vertex 2000000000, cut short",
    "face 1, face 99999999999, cut short",
    "vertex 3, vertex -3, line 3: an element needs",
    "float y, half y, line 5: a property needs",
    "float y, float w, no x",
    "ascii, morse, none of PLY's formats",
    "3 0 1 2, 3 0 1 3, out of range",
    "3 0 1 2, 3 0 1 x, out of range",
    "3 0 1 2, 2000000000 0 1 2, cut short",
    "face 1, face 0, point cloud",
    "0 0 0 1, 0 0 0 nan, NaN"
  })
  void aFaultInAPlyIsNamed(String sound, String faulty, String cause) {
    String text = new String(triangle("ascii").bytes(), UTF_8);
    assertRefused(cause, NamedBytes.ofText("a.ply", text.replace(sound, faulty)));
  }

  @Test
  void aFileCutAnywhereIsRefused() {
    for (NamedBytes whole :
        List.of(
            triangle("ascii"),
            triangle("binary_big_endian"),
            textStl(SQUARE),
            binaryStl("solid", SQUARE))) {
      for (int length = 5; length < whole.bytes().length; length++) {
        assertRefused(
            "cut short", new NamedBytes(whole.name(), Arrays.copyOf(whole.bytes(), length)));
      }
    }
  }

  @Test
  void anStlIsKnownByItsContentAndItsCornersAreJoined() {
    for (NamedBytes file :
        List.of(textStl(SQUARE), binaryStl("solid part", SQUARE), binaryStl("", SQUARE))) {
      Model model = Loads.read(new NamedBytes("download", file.bytes()));
      assertArrayEquals(new double[] {2, 1, 0}, model.size());
      assertEquals(4, model.mesh().vertexCount());
      Loads.assertFaces(model, 0, 0, 1);
    }
  }

  @Test
  void anStlThatLiesIsRefused() {
    NamedBytes file = binaryStl("", SQUARE);
    Bytes.put(file.bytes(), 80, 4, -1);
    assertRefused("lacks triangles that it states", file);
    assertRefused(
        "line 2: a vertex position", NamedBytes.ofText("a.stl", "solid\nvertex 1 x 3\nendsolid"));
    assertRefused(
        "has 1 vertices", NamedBytes.ofText("a.stl", "solid\nvertex 1 2 3\nendloop\nendsolid"));
  }

  @ParameterizedTest
  @CsvSource({"COLOR=, 0x001f, 0x8000, ff0000ff", "any, 0x801f, 0, 0000ffff"})
  void anStlsFaceColorsAreReadInEitherConvention(
      String header, int colored, int plain, String color) {
    NamedBytes file = binaryStl(header, SQUARE);
    Bytes.put(file.bytes(), 132, 2, colored);
    Bytes.put(file.bytes(), 182, 2, plain);
    assertEquals(
        color.repeat(3) + "ffffffff".repeat(3),
        HexFormat.of().formatHex(Loads.read(file).mesh().colors()));
  }

  /** A roof of two slopes, each at this angle to the ground. */
  @ParameterizedTest
  @CsvSource({"20, true", "40, false"})
  void aGentleEdgeIsSmoothAndASharpOneIsHard(double degrees, boolean isSmooth) {
    float drop = (float) -Math.tan(Math.toRadians(degrees));
    Mesh mesh =
        Loads.read(binaryStl("", 0, 0, 0, 1, 0, drop, 0, 1, 0, 0, 0, 0, 0, 1, 0, -1, 0, drop))
            .mesh();
    Vector3f expected = isSmooth ? new Vector3f(0, 0, 1) : Loads.area(mesh, 1).normalize();
    assertEquals(0, Loads.normal(mesh, 3).distance(expected), 1e-6);
    assertEquals(isSmooth ? 4 : 6, mesh.vertexCount());
  }

  @Test
  void anyTrianglesComeBackAsTheyWent() {
    Random random = new Random(1);
    float[] corners = new float[9 * 500];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = random.nextInt(8) / 4f;
    }
    List<Vector3d> expected =
        IntStream.range(0, 1500)
            .mapToObj(i -> new Vector3d(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]))
            .toList();
    Loads.assertCorners(expected, Loads.scene(binaryStl("", corners)));
    Loads.assertCorners(expected, Loads.scene(textStl(corners)));
  }

  private static NamedBytes triangle(String format) {
    return ply(format, TRIANGLE, "fffffffffbiii", 0, 0, 0, 1, 0, 0, 0, 1, 0, 3, 0, 1, 2);
  }
}
