package halflight.build.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.generate.sculpt.Cage;
import halflight.build.generate.sculpt.SculptMesh;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Shapes to start from, and measures of what is made of them. */
public final class Solids {
  private Solids() {}

  public static Cage cube() {
    List<Vector3d> points =
        IntStream.range(0, 8)
            .mapToObj(i -> new Vector3d(i % 2, i / 2 % 2, i >> 2).mul(2).sub(1, 1, 1))
            .toList();
    return new Cage(
        points, new int[] {0, 2, 3, 1, 4, 5, 7, 6, 0, 1, 5, 4, 2, 6, 7, 3, 0, 4, 6, 2, 1, 3, 7, 5});
  }

  /** Of radius 1. */
  public static SculptMesh ball(int cells) {
    Mesh mesh = Spheres.globe(cells).mesh();
    return new SculptMesh(
        IntStream.range(0, mesh.vertexCount())
            .mapToObj(v -> position(mesh, v).normalize())
            .toList(),
        IntStream.of(mesh.indices()).mapToObj(v -> new SculptMesh.Corner(v, 0.5, 0.5)).toList());
  }

  public static Vector3d position(Mesh mesh, int vertex) {
    float[] xyz = mesh.positions();
    return new Vector3d(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
  }

  public static IntStream cornersOf(Model model, String partName) {
    Part part =
        model.parts().stream().filter(p -> p.name().equals(partName)).findFirst().orElseThrow();
    return IntStream.of(model.mesh().indices()).skip(part.firstIndex()).limit(part.indexCount());
  }

  /** Negative if it is inside out. */
  public static double volume(List<Vector3d> corners) {
    double sum = 0;
    for (int i = 0; i < corners.size(); i += 3) {
      sum += new Vector3d(corners.get(i)).cross(corners.get(i + 1)).dot(corners.get(i + 2)) / 6;
    }
    return sum;
  }

  public static double volume(Model model) {
    return volume(
        IntStream.of(model.mesh().indices()).mapToObj(v -> position(model.mesh(), v)).toList());
  }

  public static double volume(SculptMesh mesh) {
    return volume(mesh.corners().stream().map(c -> mesh.points().get(c.point())).toList());
  }

  /** Each edge is walked once each way. */
  public static void assertClosed(SculptMesh mesh) {
    List<Edge> edges =
        new ArrayList<>(IntStream.range(0, mesh.corners().size()).mapToObj(mesh::edge).toList());
    Set<Edge> distinct = new HashSet<>(edges);
    assertEquals(edges.size(), distinct.size());
    assertTrue(edges.stream().allMatch(edge -> distinct.contains(edge.reversed())));
  }
}
