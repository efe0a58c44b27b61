package halflight.build.generate.sculpt;

import halflight.build.generate.Edge;
import halflight.build.generate.sculpt.SculptMesh.Corner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Cuts a piece off a mesh and caps the hole, whose rim must be one star-shaped loop. */
final class Cut {
  /** The cap's rings, as shares of the way in. The first is narrow, to keep the edge crisp. */
  private static final double[] RINGS = {0, 0.008, 0.035, 0.11, 0.3, 0.6};

  /** Where the scan's normal map is flat, and the UV scale at which the cap is mapped there. */
  private static final double FLAT_U = 0.04;

  private static final double FLAT_V = 0.04;
  private static final double UV_PER_UNIT = 0.0012;

  private final List<Vector3d> points;
  private final double[] depth;
  private final Vector3dc bulge;
  private final List<Corner> corners = new ArrayList<>();
  private final Map<Edge, Integer> crossings = new HashMap<>();
  private final List<Edge> rim = new ArrayList<>();

  private Cut(SculptMesh mesh, ToDoubleFunction<Vector3dc> inside, Vector3dc bulge) {
    this.bulge = bulge;
    points = new ArrayList<>(mesh.points());
    depth = points.stream().mapToDouble(inside).toArray();
  }

  /** Keeps the part where {@code inside} is positive. The cap is a dome, {@code bulge} high. */
  static SculptMesh of(SculptMesh mesh, ToDoubleFunction<Vector3dc> inside, Vector3dc bulge) {
    Cut cut = new Cut(mesh, inside, bulge);
    for (int i = 0; i < mesh.corners().size(); i += 3) {
      cut.clip(mesh.corners().subList(i, i + 3));
    }
    cut.cap();
    return new SculptMesh(cut.points, cut.corners).compacted();
  }

  private void clip(List<Corner> triangle) {
    List<Corner> kept = new ArrayList<>();
    int leaves = -1;
    for (int k = 0; k < 3; k++) {
      Corner from = triangle.get(k);
      Corner to = triangle.get(SculptMesh.next(k));
      if (isKept(from)) {
        kept.add(from);
      }
      if (isKept(from) != isKept(to)) {
        leaves = isKept(from) ? kept.size() : leaves;
        kept.add(isKept(from) ? crossing(from, to) : crossing(to, from));
      }
    }
    if (leaves >= 0) {
      rim.add(new Edge(kept.get((leaves + 1) % kept.size()).point(), kept.get(leaves).point()));
    }
    fan(kept);
  }

  private boolean isKept(Corner corner) {
    return depth[corner.point()] > 0;
  }

  private Corner crossing(Corner kept, Corner lost) {
    double exact = depth[kept.point()] / (depth[kept.point()] - depth[lost.point()]);
    int point =
        crossings.computeIfAbsent(
            new Edge(kept.point(), lost.point()),
            e -> add(new Vector3d(points.get(e.from())).lerp(points.get(e.to()), exact)));
    return kept.toward(lost, exact, point);
  }

  private void cap() {
    Vector3d middle = middleOfRim();
    Corner hub = onCap(add(new Vector3d(middle).add(bulge)), middle);
    Map<Integer, List<Corner>> spokes = new HashMap<>();
    for (Edge edge : rim) {
      List<Corner> from = spokes.computeIfAbsent(edge.from(), p -> spoke(p, middle));
      List<Corner> to = spokes.computeIfAbsent(edge.to(), p -> spoke(p, middle));
      for (int ring = 1; ring < RINGS.length; ring++) {
        fan(List.of(from.get(ring - 1), to.get(ring - 1), to.get(ring), from.get(ring)));
      }
      fan(List.of(from.get(RINGS.length - 1), to.get(RINGS.length - 1), hub));
    }
  }

  private Vector3d middleOfRim() {
    Vector3d sum = new Vector3d();
    double total = 0;
    for (Edge edge : rim) {
      double length = points.get(edge.from()).distance(points.get(edge.to()));
      sum.fma(length, points.get(edge.from()));
      total += length;
    }
    return sum.div(total);
  }

  private List<Corner> spoke(int start, Vector3d middle) {
    List<Corner> spoke = new ArrayList<>();
    for (double share : RINGS) {
      Vector3d flat = new Vector3d(points.get(start)).lerp(middle, share);
      int point = share == 0 ? start : add(flat.fma(Math.sqrt(share * (2 - share)), bulge));
      spoke.add(onCap(point, middle));
    }
    return spoke;
  }

  private Corner onCap(int point, Vector3d middle) {
    Vector3d offset = new Vector3d(points.get(point)).sub(middle).mul(UV_PER_UNIT);
    return new Corner(point, FLAT_U + offset.x + 0.3 * offset.y, FLAT_V + offset.z);
  }

  private void fan(List<Corner> polygon) {
    for (int k = 2; k < polygon.size(); k++) {
      corners.addAll(List.of(polygon.get(0), polygon.get(k - 1), polygon.get(k)));
    }
  }

  private int add(Vector3d point) {
    points.add(point);
    return points.size() - 1;
  }
}
