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

/** Splits long edges, the longest of each triangle first, to give strokes enough vertices. */
final class Refinement {
  private final List<Vector3d> points;
  private final List<Vector3d> normals;
  private final ToDoubleFunction<Vector3dc> longestEdge;
  private final Map<Edge, Integer> middles = new HashMap<>();
  private final List<Corner> corners = new ArrayList<>();

  private Refinement(SculptMesh mesh, ToDoubleFunction<Vector3dc> longestEdge) {
    points = new ArrayList<>(mesh.points());
    normals = new ArrayList<>(mesh.normals());
    this.longestEdge = longestEdge;
  }

  /**
   * Whether an edge is split depends on that edge alone, so both its triangles agree. The limit
   * must not fall steeply from place to place: beside a long edge that may stay, the halving would
   * never end.
   */
  static SculptMesh of(SculptMesh mesh, ToDoubleFunction<Vector3dc> longestEdge) {
    Refinement refinement = new Refinement(mesh, longestEdge);
    for (int i = 0; i < mesh.corners().size(); i += 3) {
      refinement.add(mesh.corners().get(i), mesh.corners().get(i + 1), mesh.corners().get(i + 2));
    }
    return new SculptMesh(refinement.points, refinement.corners);
  }

  private void add(Corner a, Corner b, Corner c) {
    double ab = lengthIfTooLong(a, b);
    double bc = lengthIfTooLong(b, c);
    double ca = lengthIfTooLong(c, a);
    if (ab + bc + ca == 0) {
      corners.addAll(List.of(a, b, c));
    } else if (ab >= bc && ab >= ca) {
      split(a, b, c);
    } else if (bc >= ca) {
      split(b, c, a);
    } else {
      split(c, a, b);
    }
  }

  private void split(Corner a, Corner b, Corner opposite) {
    Edge edge = new Edge(a.point(), b.point()).undirected();
    Corner middle = a.toward(b, 0.5, middles.computeIfAbsent(edge, this::addMiddle));
    add(a, middle, opposite);
    add(middle, b, opposite);
  }

  /** On the cubic that meets both ends' tangent planes, as in Vlachos's PN triangles. */
  private int addMiddle(Edge edge) {
    Vector3d from = normals.get(edge.from());
    Vector3d to = normals.get(edge.to());
    Vector3d span = new Vector3d(points.get(edge.to())).sub(points.get(edge.from()));
    Vector3d middle = new Vector3d(points.get(edge.from())).fma(0.5, span);
    points.add(middle.fma(-span.dot(from) / 8, from).fma(span.dot(to) / 8, to));
    normals.add(new Vector3d(from).add(to).normalize());
    return points.size() - 1;
  }

  private double lengthIfTooLong(Corner a, Corner b) {
    Vector3d from = points.get(a.point());
    Vector3d to = points.get(b.point());
    double length = from.distance(to);
    return length > longestEdge.applyAsDouble(new Vector3d(from).add(to).div(2)) ? length : 0;
  }
}
