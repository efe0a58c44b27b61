package halflight.build.assets;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.generate.Spheres;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.PackedModel;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.Texture;
import halflight.scene.geometry.Normals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ModelPackerTest {
  private static final Material LEAF =
      new Material(
          new float[] {0.25f, 0.5f, 1, 1},
          0.125f,
          0.75f,
          2,
          0.5f,
          true,
          Map.of("color", Texture.builtIn("leaves-oak")));

  /** Few vertices make shared, doubled and non-manifold edges; many make loose triangles. */
  @ParameterizedTest
  @ValueSource(ints = {4, 12, 40, 250})
  void everyTriangleComesBackInItsPartWithItsWinding(int vertices) {
    Model model = tangle(vertices);
    Model back = new PackedModel(ModelPacker.pack(model)).model();
    for (int part = 0; part < 2; part++) {
      assertEquals(triangles(model, part), triangles(back, part));
    }
  }

  @Test
  void attributesComeBackWithinHalfAStep() {
    Model model = tangle(60);
    Model back = new PackedModel(ModelPacker.pack(model)).model();
    for (int v = 0; v < back.mesh().vertexCount(); v++) {
      int was = tag(back, v);
      // The last term is a float's own rounding, out at 60 units.
      assertNear(
          model.mesh().positions(),
          was,
          back.mesh().positions(),
          v,
          3,
          ModelPacker.POSITION_STEP / 2 + 4e-6);
      // Scaling back to unit length can move a component by as much again.
      assertNear(model.mesh().normals(), was, back.mesh().normals(), v, 3, ModelPacker.NORMAL_STEP);
      assertNear(model.mesh().uvs(), was, back.mesh().uvs(), v, 2, ModelPacker.UV_STEP / 2);
      for (int k = 0; k < 4; k++) {
        assertEquals(model.mesh().sway()[4 * was + k], back.mesh().sway()[4 * v + k]);
      }
      for (int k = 0; k < Bake.STRIDE; k++) {
        int step = k == Bake.THICKNESS ? ModelPacker.THICKNESS_STEP : ModelPacker.BAKE_STEP;
        assertEquals(
            model.bake().values()[Bake.STRIDE * was + k],
            back.bake().values()[Bake.STRIDE * v + k],
            step / 2.0);
      }
    }
  }

  @Test
  void partsKeepTheirMaterials() {
    Model back = new PackedModel(ModelPacker.pack(tangle(12))).model();
    Material leaf = back.parts().get(1).material();
    assertEquals(List.of("Écorce", "Leaves"), back.parts().stream().map(Part::name).toList());
    assertArrayEquals(LEAF.baseColor(), leaf.baseColor());
    assertArrayEquals(
        new float[] {0.125f, 0.75f, 2, 0.5f},
        new float[] {leaf.metallic(), leaf.roughness(), leaf.normalScale(), leaf.alphaCutoff()});
    assertTrue(leaf.doubleSided());
    assertEquals("leaves-oak", leaf.maps().get("color").name());
    assertArrayEquals(new double[] {1, 20, 0.5}, back.size());
  }

  @Test
  void absentAttributesStayAbsent() {
    Model back = new PackedModel(ModelPacker.pack(Spheres.globe(2))).model();
    Mesh mesh = back.mesh();
    assertEquals(
        0,
        mesh.uvs().length
            + mesh.colors().length
            + mesh.sway().length
            + back.bake().values().length);
  }

  @Test
  void aSmoothSurfaceTakesUnderTwoBytesAVertex(@TempDir Path folder) throws IOException {
    Model globe = Spheres.globe(64);
    ModelPacker.save(globe, folder, "globe");
    assertTrue(Files.size(folder.resolve("globe.mesh")) < 2L * globe.mesh().vertexCount());
  }

  /**
   * Random triangles. Each vertex stores its index in its red channel, to identify it after
   * packing.
   */
  private static Model tangle(int vertices) {
    Random random = new Random(vertices);
    byte[] colors = new byte[4 * vertices];
    byte[] sway = new byte[4 * vertices];
    random.nextBytes(sway);
    short[] bake = new short[Bake.STRIDE * vertices];
    for (int i = 0; i < bake.length; i++) {
      bake[i] = (short) random.nextInt(-32767, 32768);
      colors[i / Bake.STRIDE * 4] = (byte) (i / Bake.STRIDE);
    }
    int[] indices = random.ints(300, 0, vertices).toArray();
    float[] positions = floats(random, 3 * vertices, 60);
    float[] normals = Normals.smooth(positions, indices);
    Mesh mesh =
        new Mesh(positions, normals, floats(random, 2 * vertices, 4), colors, sway, indices);
    List<Part> parts =
        List.of(new Part("Écorce", 0, 120, LEAF), new Part("Leaves", 120, 180, LEAF));
    return new Model(mesh, parts, new Bake(bake), new double[] {1, 20, 0.5}, 100, List.of());
  }

  private static float[] floats(Random random, int count, float range) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextFloat(-range, range);
    }
    return values;
  }

  private static int tag(Model model, int vertex) {
    return model.mesh().colors()[4 * vertex] & 255;
  }

  private static List<String> triangles(Model model, int partIndex) {
    Part part = model.parts().get(partIndex);
    List<String> triangles = new ArrayList<>();
    for (int i = part.firstIndex(); i < part.firstIndex() + part.indexCount(); i += 3) {
      List<Integer> tags =
          new ArrayList<>(
              IntStream.range(i, i + 3)
                  .mapToObj(c -> tag(model, model.mesh().indices()[c]))
                  .toList());
      List<String> turns = new ArrayList<>();
      for (int turn = 0; turn < 3; turn++) {
        Collections.rotate(tags, 1);
        turns.add(tags.toString());
      }
      triangles.add(Collections.min(turns));
    }
    triangles.sort(Comparator.naturalOrder());
    return triangles;
  }

  private static void assertNear(
      float[] expected, int was, float[] actual, int is, int stride, double tolerance) {
    for (int k = 0; k < stride; k++) {
      assertEquals(expected[stride * was + k], actual[stride * is + k], tolerance);
    }
  }
}
