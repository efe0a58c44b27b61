package halflight.build.generate.sculpt;

import halflight.build.generate.Edge;
import halflight.build.generate.sculpt.SculptMesh.Corner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;

/**
 * Removes the cavities behind the scan's lips and eyelids, each of which is a separate UV island.
 */
final class Pockets {
  private Pockets() {}

  /** Keeps the island at the middle of the map, and closes the holes that the others leave. */
  static SculptMesh sealed(SculptMesh scan) {
    Set<Corner> island = mainIsland(scan.corners());
    SculptMesh open =
        new SculptMesh(scan.points(), scan.corners().stream().filter(island::contains).toList());
    List<Vector3d> points = new ArrayList<>(open.points());
    List<Corner> corners = new ArrayList<>(open.corners());
    Map<Integer, List<Corner>> rims = rimsByStart(open);
    while (!rims.isEmpty()) {
      List<List<Corner>> loop = new ArrayList<>();
      for (var edge = rims.remove(rims.keySet().iterator().next());
          edge != null;
          edge = rims.remove(edge.get(1).point())) {
        loop.add(edge);
      }
      Corner hub = hub(loop.stream().map(edge -> edge.get(0)).toList(), points);
      loop.forEach(edge -> corners.addAll(List.of(edge.get(1), edge.get(0), hub)));
    }
    return new SculptMesh(points, corners).compacted();
  }

  private static Set<Corner> mainIsland(List<Corner> corners) {
    Map<Corner, List<Corner>> neighbours = new HashMap<>();
    for (int i = 0; i < corners.size(); i++) {
      neighbours
          .computeIfAbsent(corners.get(i), c -> new ArrayList<>())
          .add(corners.get(SculptMesh.next(i)));
    }
    Set<Corner> island = new HashSet<>();
    Deque<Corner> pending = new ArrayDeque<>();
    pending.push(
        Collections.min(
            corners, Comparator.comparingDouble(c -> Math.hypot(c.u() - 0.5, c.v() - 0.5))));
    while (!pending.isEmpty()) {
      Corner corner = pending.pop();
      if (island.add(corner)) {
        pending.addAll(neighbours.get(corner));
      }
    }
    return island;
  }

  /** The two corners of each edge that has a triangle on one side only. */
  private static Map<Integer, List<Corner>> rimsByStart(SculptMesh open) {
    Map<Edge, List<Corner>> lone = new LinkedHashMap<>();
    for (int i = 0; i < open.corners().size(); i++) {
      if (lone.remove(open.edge(i).reversed()) == null) {
        lone.put(
            open.edge(i), List.of(open.corners().get(i), open.corners().get(SculptMesh.next(i))));
      }
    }
    Map<Integer, List<Corner>> rims = new LinkedHashMap<>();
    lone.forEach((edge, ends) -> rims.put(edge.from(), ends));
    return rims;
  }

  private static Corner hub(List<Corner> loop, List<Vector3d> points) {
    Vector3d middle = new Vector3d();
    Vector3d uv = new Vector3d();
    for (Corner corner : loop) {
      middle.add(points.get(corner.point()));
      uv.add(corner.u(), corner.v(), 0);
    }
    points.add(middle.div(loop.size()));
    return new Corner(points.size() - 1, uv.x / loop.size(), uv.y / loop.size());
  }
}
