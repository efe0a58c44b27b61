package halflight.build.generate;

import static halflight.build.generate.Solids.cornersOf;
import static halflight.build.generate.Solids.position;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.generate.plant.GrassClump;
import halflight.build.generate.plant.Meadow;
import halflight.build.generate.plant.Oak;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

final class ModelsTest {
  private static final Model OAK = Oak.model();

  @Test
  void spheresFaceOutwardAndFillTheUnitBox() {
    double volume = 4 * Math.PI / 3 / Math.pow(3, 1.5);
    assertEquals(volume, Solids.volume(Spheres.uvSphere(128, 64)), 0.002);
    assertEquals(volume, Solids.volume(Spheres.globe(32)), 0.002);
    Solids.assertClosed(Solids.ball(5));
  }

  @Test
  void aMapsMiddleFacesTheCameraWithEastToTheRight() {
    assertTrue(Spheres.direction(0.5, 0.5).equals(new Vector3d(0, 0, 1), 1e-12));
    assertTrue(Spheres.direction(0.75, 0.5).equals(new Vector3d(1, 0, 0), 1e-12));
    assertTrue(Spheres.direction(0.2, 0).equals(new Vector3d(0, 1, 0), 1e-12));
  }

  @Test
  void theOakIsTheSameEveryTime() {
    assertArrayEquals(OAK.mesh().positions(), Oak.model().mesh().positions());
  }

  @Test
  void theOakIsCentredAndScaled() {
    Vector3d highest = new Vector3d();
    for (int axis = 0; axis < 3; axis++) {
      DoubleSummaryStatistics range = range(OAK.mesh(), IntStream.of(OAK.mesh().indices()), axis);
      assertEquals(-range.getMin(), range.getMax(), 1e-6);
      highest.setComponent(axis, range.getMax());
    }
    assertEquals(1, highest.length(), 1e-6);
  }

  @Test
  void theOaksFootStandsStill() {
    Mesh mesh = OAK.mesh();
    double ground = range(mesh, IntStream.of(mesh.indices()), 1).getMin();
    int[] foot = cornersOf(OAK, "Bark").filter(v -> position(mesh, v).y < ground + 0.03).toArray();
    assertTrue(foot.length > 0);
    IntStream.of(foot).forEach(v -> assertEquals(List.of(0, 0), sway(mesh, v).subList(0, 2)));
  }

  @Test
  void everySprigMovesWithSomePieceOfWood() {
    Set<List<Integer>> wood = new HashSet<>();
    cornersOf(OAK, "Bark").forEach(v -> wood.add(sway(OAK.mesh(), v)));
    assertTrue(cornersOf(OAK, "Leaves").allMatch(v -> wood.contains(sway(OAK.mesh(), v))));
  }

  @Test
  void theMeadowIsLevelByTheTreeAndWithinItsBudget() {
    Model meadow = Meadow.scenery();
    Mesh mesh = meadow.mesh();
    DoubleSummaryStatistics soil =
        range(mesh, cornersOf(meadow, "Soil").filter(v -> position(mesh, v).length() < 3.5), 1);
    DoubleSummaryStatistics grass =
        range(mesh, cornersOf(meadow, "Grass").filter(v -> position(mesh, v).length() < 3.5), 1);
    assertEquals(0, soil.getMax() - soil.getMin(), 0);
    assertEquals(0, grass.getMin(), 0);
    assertTrue(grass.getMax() > 0.05 && grass.getMax() <= GrassClump.TALLEST);
    assertTrue(meadow.triangles() < 250_000);
  }

  @Test
  void thePlinthIsASolidUnderTheGround() {
    Model plinth = Plinth.scenery();
    assertEquals(0, range(plinth.mesh(), cornersOf(plinth, "Plinth"), 1).getMax());
    double box = plinth.size()[0] * plinth.size()[1] * plinth.size()[2];
    assertTrue(Solids.volume(plinth) > 0.6 * box && Solids.volume(plinth) < box);
  }

  /** The slow weight, the branch's weight and its phase. */
  private static List<Integer> sway(Mesh mesh, int vertex) {
    return IntStream.of(0, 1, 3).mapToObj(k -> mesh.sway()[4 * vertex + k] & 255).toList();
  }

  private static DoubleSummaryStatistics range(Mesh mesh, IntStream vertices, int axis) {
    return vertices.mapToDouble(v -> mesh.positions()[3 * v + axis]).summaryStatistics();
  }
}
