package halflight.io;

import static halflight.io.Loads.assertFaces;
import static halflight.io.Loads.assertWarns;
import static halflight.io.Loads.image;
import static halflight.io.file.NamedBytes.ofText;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import halflight.io.file.NamedBytes;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ObjTest {
  private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

  @Test
  void negativeIndicesCountBackFromWhereTheyStand() {
    Model model = obj(CORNERS + "f -3 -2 -1\nv 0 0 5\nv 1 0 5\nv 0 1 5\nf -3 -2 -1");
    assertEquals(2, model.triangles());
    assertArrayEquals(new double[] {1, 1, 5}, model.size());
  }

  @ParameterizedTest
  @CsvSource({
    "E\u0301CRU, 0.25, ''",
    "Wax, 0.5, ''",
    "(null), 1, ''",
    "ecru, 1, The material ecru is not in a.mtl"
  })
  void aMaterialIsFoundHoweverItsNameIsSpeltOrElseIsSaidToBeMissing(
      String name, float red, String warning) {
    Model model =
        Loads.read(
            ofText("a.obj", "mtllib a.mtl\n" + CORNERS + "usemtl " + name + "\nf 1 2 3"),
            ofText("a.mtl", "newmtl Écru\nKd 0.25 0 0\nnewmtl Wax\nKd 0.5 0 0\nnewmtl wax"));
    assertEquals(red, model.parts().get(0).material().baseColor()[0]);
    assertEquals(warning, String.join("", model.warnings()));
  }

  @Test
  void untidyTextLoadsLikeClean() {
    String untidy = "\uFEFFv\t0 0 0 1\r\n\r\n # v 9 9 9\r\n  v +.1e+1 -0. 0 # x\rv 0 10E-1 0\n";
    Model model = Loads.read(ofText("Köpfchen.OBJ", untidy + "f 1 \\\r\n 2\\\n3 \r\n"));
    assertArrayEquals(obj(CORNERS + "f 1 2 3").mesh().positions(), model.mesh().positions(), 0);
  }

  @Test
  void aDecimalCommaAndAPathInACommentDoNoHarm() {
    Model model = obj("# From C:\\scans\\\nv 0 0 0\nv 1,5 0 0\nv 0 0,25 0\nf 1 2\nf 1 2 3");
    assertArrayEquals(new double[] {1.5, 0.25, 0}, model.size());
    assertWarns("lines", model);
  }

  @Test
  void aRenamedPairAndAScansOnlyMaterialAreFound() {
    NamedBytes obj = ofText("new.obj", "mtllib old.mtl\nvt 0 0\n" + CORNERS + "f 1/1 2/1 3/1");
    Model model = Loads.read(obj, ofText("new.mtl", "newmtl m\nmap_Kd t.png"), image("t.png", 1));
    assertEquals(Set.of("color"), model.parts().get(0).material().maps().keySet());
    assertEquals(List.of(), model.warnings());
  }

  @Test
  void aScanMillionsOfUnitsOutKeepsItsMillimetres() {
    Model model = obj("v 5e6 4e6 0\nv 5000000.003 4e6 0\nv 5e6 4000000.004 0\nf 1 2 3");
    assertArrayEquals(new double[] {0.003, 0.004, 0}, model.size(), 1e-8);
  }

  @Test
  void concavePolygonsAreCutWithNoTriangleOutside() {
    Random random = new Random(4);
    for (int corners = 4; corners < 60; corners++) {
      StringBuilder star = new StringBuilder();
      StringBuilder face = new StringBuilder("f");
      for (int i = 0; i < corners; i++) {
        double radius = 0.1 + random.nextDouble();
        double angle = 2 * Math.PI * i / corners;
        star.append("v " + radius * Math.cos(angle) + " 0 " + radius * Math.sin(angle) + "\n");
        face.append(" " + (i + 1));
      }
      Model model = obj(star.append(face).toString());
      assertEquals(corners - 2, model.triangles());
      assertFaces(model, 0, -1, 0);
    }
  }

  @Test
  void aPolygonWithAHoleAndStraightCornersKeepsItsArea() {
    String outer = "v 0 0 0\nv 2 0 0\nv 3 0 0\nv 3 4 0\nv 0 4 0\n";
    String hole = "v 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\n";
    Model model = obj(outer + hole + "f 1 2 3 4 5 1 6 7 8 9 6");
    double area =
        IntStream.range(0, 9).mapToDouble(t -> Loads.area(model.mesh(), t).length()).sum();
    assertEquals(11, area * 2.5 * 2.5, 1e-4);
  }

  @ParameterizedTest
  @CsvSource({
    "0.2, '', '', 4",
    "9, '', '', 6",
    "9, s 1, '', 4",
    "0.2, s 1, s 2, 6",
    "0.2, s off, '', 6"
  })
  void aFoldIsSmoothedByItsGroupsOrElseByItsAngle(
      double rise, String first, String second, int vertices) {
    Model model =
        obj(CORNERS + "v 0 -1 " + rise + "\n" + first + "\nf 1 2 3\n" + second + "\nf 1 4 2");
    assertEquals(vertices, model.mesh().vertexCount());
  }

  @Test
  void givenNormalsAreKeptAndUvsAreTurnedOver() {
    Model model = obj(CORNERS + "vt 0.25 0.25\nvt 1 1 0\nvn 3 0 4\nf 1/1/1 2/2/1 3/1");
    assertArrayEquals(new float[] {0.25f, 0.75f, 1, 0, 0.25f, 0.75f}, model.mesh().uvs());
    float[] normals = {0.6f, 0, 0.8f, 0.6f, 0, 0.8f, 0, 0, 1};
    assertArrayEquals(normals, model.mesh().normals(), 1e-6f);
  }

  @ParameterizedTest
  @CsvSource({"1 0.2 0", "255 51 0"})
  void vertexColoursAreSrgbAndDefaultToWhite(String color) {
    Model model = obj("v 0 0 0\nv 1 0 0 " + color + "\nv 0 1 0\nf 1 2 3");
    byte[] colors = {-1, -1, -1, -1, -1, 51, 0, -1, -1, -1, -1, -1};
    assertArrayEquals(colors, model.mesh().colors());
  }

  @Test
  void materialsComeFromTheMtlAndMapsFromBesideIt() {
    String faces = "usemtl Red skin\nf 1 2 3\nusemtl Leaf\nf 1/1 2/1 3/1\nusemtl Red skin\nf 3 2 1";
    NamedBytes obj = ofText("a.obj", "mtllib gone.mtl m/my lib.mtl\nvt 1 1\n" + CORNERS + faces);
    NamedBytes mtl =
        ofText(
            "m/my lib.mtl",
            """
            newmtl Red skin
            Kd 0.5 0 0
            Ns 90
            newmtl Leaf
            map_Kd -s 2 3 1 -clamp on 1 leaf.png
            map_d 1 leaf.png
            map_Bump maps\\leaf_normal.png -bm 0.5
            """);
    NamedBytes leaf = image("m/1 leaf.png", 1);
    Model model =
        Loads.read(
            mtl, image("1 leaf.png", 2), leaf, Loads.png("leaf_normal.png", 0xff8080ff), obj);
    assertEquals(List.of("Red skin", "Leaf"), model.parts().stream().map(Part::name).toList());
    assertEquals(6, model.parts().get(0).indexCount());
    Material red = model.parts().get(0).material();
    assertArrayEquals(new float[] {0.5f, 0, 0, 1}, red.baseColor());
    assertEquals(0.7, red.roughness(), 1e-6);
    assertWarns("gone.mtl", model);
    Material green = model.parts().get(1).material();
    assertEquals(Set.of("color", "normal"), green.maps().keySet());
    assertSame(leaf.bytes(), green.maps().get("color").file());
    assertEquals(List.of(0.5f, 0.5f), List.of(green.alphaCutoff(), green.normalScale()));
    assertEquals(List.of("gone.mtl", "m/my lib.mtl"), Loads.sideFiles(obj));
    assertEquals(List.of("1 leaf.png", "maps/leaf_normal.png"), Loads.sideFiles(mtl));
  }

  private static Model obj(String text) {
    return Loads.read(ofText("model.obj", text));
  }
}
