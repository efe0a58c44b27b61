package halflight.build.generate.sculpt;

import halflight.build.generate.Edge;
import halflight.build.generate.sculpt.SculptMesh.Corner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Collapses short edges, to remove the dense clusters of points left where features were smoothed
 * away.
 */
final class Coarsening {
  private final SculptMesh mesh;
  private final List<Set<Integer>> rings;

  /**
   * For each point, its corners with different UVs: more than one on a seam, which is left alone.
   */
  private final List<Set<Corner>> uvs;

  private final int[] mergedInto;
  private final boolean[] busy;

  private Coarsening(SculptMesh mesh) {
    this.mesh = mesh;
    int count = mesh.points().size();
    rings = Stream.<Set<Integer>>generate(HashSet::new).limit(count).toList();
    uvs = Stream.<Set<Corner>>generate(HashSet::new).limit(count).toList();
    mergedInto = IntStream.range(0, count).toArray();
    busy = new boolean[count];
    for (int corner = 0; corner < mesh.corners().size(); corner++) {
      Edge edge = mesh.edge(corner);
      rings.get(edge.from()).add(edge.to());
      uvs.get(edge.from()).add(mesh.corners().get(corner));
    }
  }

  /**
   * One pass, in which no two collapses touch. It removes about a quarter of a cluster's points.
   */
  static SculptMesh of(SculptMesh mesh, double shortestEdge) {
    Coarsening pass = new Coarsening(mesh);
    IntStream.range(0, mesh.corners().size())
        .mapToObj(mesh::edge)
        .filter(
            edge ->
                mesh.points().get(edge.from()).distance(mesh.points().get(edge.to()))
                    < shortestEdge)
        .forEach(edge -> pass.collapse(edge.from(), edge.to()));
    return pass.result();
  }

  private void collapse(int from, int to) {
    boolean free = !busy[from] && !busy[to] && uvs.get(from).size() + uvs.get(to).size() == 2;
    // With a third neighbour in common, the collapse would pinch the surface.
    if (free && rings.get(from).stream().filter(rings.get(to)::contains).count() == 2) {
      mergedInto[from] = to;
      busy[from] = true;
      rings.get(from).forEach(neighbour -> busy[neighbour] = true);
    }
  }

  private SculptMesh result() {
    List<Corner> corners = new ArrayList<>();
    for (int i = 0; i < mesh.corners().size(); i += 3) {
      List<Corner> triangle = mesh.corners().subList(i, i + 3).stream().map(this::merged).toList();
      if (Set.copyOf(triangle).size() == 3) {
        corners.addAll(triangle);
      }
    }
    return new SculptMesh(mesh.points(), corners).compacted();
  }

  private Corner merged(Corner corner) {
    int point = mergedInto[corner.point()];
    return point == corner.point() ? corner : uvs.get(point).iterator().next();
  }
}
