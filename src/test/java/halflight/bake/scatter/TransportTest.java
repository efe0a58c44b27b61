package halflight.bake.scatter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.bake.scatter.PatchLevel.Patch;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.shading.reference.Prisms;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/**
 * One bake of a hard case: a cube that lacks its underside, with one triangle wound the wrong way.
 */
class TransportTest {
  private static final Vec3 COLOR = new Vec3(0.1, 0.4, 0.7);
  private static final Medium MEDIUM = Medium.of(COLOR, Vec3.ONE, new Vec3(0.02, 0.02, 0.02));
  private static final double HALF_SIDE = 1 / Math.sqrt(3);
  private static final List<Double> PROGRESS = new ArrayList<>();
  private static final TransportBaker BAKED =
      new TransportBaker(new PartMedia(openCube(), List.of(MEDIUM)), 0.3, PROGRESS::add);

  @Test
  void inEvenLightTheMiddleOfAFaceReturnsTheColour() {
    float[] deep = deepLight(patch -> true);
    for (int channel = 0; channel < 3; channel++) {
      double share =
          mean(
              deep,
              channel,
              patch -> patch.center[1] > 0.5 && Math.hypot(patch.center[0], patch.center[2]) < 0.3);
      // The noise of the darkest channel's 2,000 walks.
      assertEquals(1, share + MEDIUM.shallow()[channel], 0.1);
    }
  }

  @Test
  void noPatchGivesMoreThanTheLightThatThereIs() {
    float[] deep = deepLight(patch -> true);
    for (int at = 0; at < deep.length; at++) {
      assertTrue(COLOR.at(at % 3) * (deep[at] + MEDIUM.shallow()[at % 3]) <= 1, "at " + at);
    }
  }

  @Test
  void lightGoesRoundAnEdgeAndFadesFastestInTheDarkestChannel() {
    float[] deep = deepLight(patch -> patch.normal[1] > 0.9);
    double[] fades = new double[3];
    for (int channel = 0; channel < 3; channel++) {
      double near = mean(deep, channel, patch -> isBelowTop(patch, 0.02, 0.05));
      fades[channel] = mean(deep, channel, patch -> isBelowTop(patch, 0.1, 0.2)) / near;
      assertTrue(near > 0.03, "only " + near);
    }
    assertTrue(
        fades[0] < fades[1] && fades[1] < fades[2] && fades[2] < 0.6, Arrays.toString(fades));
  }

  @Test
  void theInsideIsKnownDespiteTheHole() {
    Lattice lattice = BAKED.tree.lattice;
    float[] inside = Interior.of(BAKED.body, lattice);
    int middle = lattice.counts()[0] / 2;
    assertEquals(1, inside[lattice.node(middle, middle, middle)]);
    assertEquals(0, inside[lattice.node(0, middle, middle)]);
    assertEquals(0, inside[lattice.node(middle, lattice.counts()[1] - 1, middle)]);
  }

  @Test
  void aDarkSurfaceDimsItsBouncesAndLeavesItsMediumAlone() {
    Medium dark = Medium.of(COLOR, Vec3.ZERO, Vec3.ONE);
    assertEquals(COLOR, Vec3.of(dark.color()));
    assertEquals(Vec3.ZERO, Vec3.of(dark.albedo()));
  }

  @Test
  void progressRisesFromNothingToAll() {
    assertEquals(PROGRESS.stream().sorted().toList(), PROGRESS);
    assertEquals(List.of(0.0, 1.0), List.of(PROGRESS.get(0), PROGRESS.get(PROGRESS.size() - 1)));
  }

  @Test
  void aLongRowIsCutShortAndKeepsItsSumAndItsLargeEntry() {
    SparseMatrix matrix = new SparseMatrix(1);
    for (int column = 0; column < 1000; column++) {
      matrix.add(0, column, column == 0 ? 500 : 1);
    }
    SparseMatrix thinned = matrix.thinned();
    assertTrue(thinned.entryCount <= 65);
    assertEquals(500, thinned.entries[0]);
    assertEquals(1499, thinned.rowSums()[0], 10);
  }

  private static boolean isBelowTop(Patch patch, double least, double most) {
    double depth = HALF_SIDE - patch.center[1];
    return depth > least
        && depth < most
        && patch.normal[2] > 0.9
        && Math.abs(patch.center[0]) < 0.4;
  }

  private static float[] deepLight(Predicate<Patch> isLit) {
    float[] lit = new float[3 * BAKED.table.rowCount(0)];
    for (int at = 0; at < lit.length / 2; at++) {
      lit[at] = isLit.test(BAKED.tree.finest.get(at / 3)) ? 1 : 0;
    }
    return BAKED.table.deepLight(lit);
  }

  private static double mean(float[] light, int channel, Predicate<Patch> counts) {
    List<Patch> patches = BAKED.tree.finest.stream().filter(counts).toList();
    return patches.stream()
            .mapToDouble(patch -> patch.points * light[3 * patch.numbers[0] + channel])
            .sum()
        / patches.stream().mapToInt(patch -> patch.points).sum();
  }

  private static Model openCube() {
    Mesh cube = Prisms.cube();
    int[] indices =
        Arrays.stream(cube.indices())
            .filter(vertex -> cube.normals()[3 * vertex + 1] > -0.5)
            .map(vertex -> vertex < 3 ? 2 - vertex : vertex)
            .toArray();
    Material material = new Material(new float[] {1, 1, 1, 1}, 0, 1, 1, 0, true, Map.of());
    Mesh mesh =
        new Mesh(cube.positions(), cube.normals(), cube.uvs(), cube.colors(), cube.sway(), indices);
    return new Model(
        mesh,
        List.of(new Part("cube", 0, indices.length, material)),
        Bake.NONE,
        new double[] {1, 1, 1},
        10,
        List.of());
  }
}
