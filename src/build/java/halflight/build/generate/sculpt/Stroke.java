package halflight.build.generate.sculpt;

import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.Curves;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A sculptor's stroke, mirrored across the body unless it is its own mirror image: a ridge, or with
 * a negative height a groove, that fades at its ends.
 *
 * @param path xyz of points near the surface, which the stroke is laid on
 */
record Stroke(Brush brush, double width, double height, double... path) {
  private static final int SEGMENTS = 28;

  /** The brush reaches no further than this many widths. */
  private static final double REACH = 2.6;

  /**
   * Applies all the strokes at once, so that none distorts another, and refines the mesh where they
   * need it.
   */
  static SculptMesh drawAll(List<Stroke> strokes, SculptMesh mesh) {
    List<Vector3d> normals = mesh.normals();
    List<ProjectedStroke> marks = new ArrayList<>();
    for (Stroke stroke : strokes) {
      boolean central = stroke.path[0] == -stroke.path[stroke.path.length - 3];
      for (int side : central ? List.of(1) : List.of(1, -1)) {
        marks.add(
            new ProjectedStroke(stroke, new Polyline(stroke.laidOn(mesh.points(), normals, side))));
      }
    }
    return Refinement.of(
            mesh, p -> marks.stream().mapToDouble(mark -> mark.longestEdge(p)).min().orElseThrow())
        .relaxed(p -> 0.5, 3)
        .raised(p -> marks.stream().mapToDouble(mark -> mark.height(p)).sum());
  }

  private List<Vector3d> laidOn(List<Vector3d> points, List<Vector3d> normals, int side) {
    Spline spline = Spline.through(path);
    return IntStream.rangeClosed(0, SEGMENTS)
        .parallel()
        .mapToObj(i -> landed(spline.at((double) i / SEGMENTS).mul(side, 1, 1), points, normals))
        .toList();
  }

  private static Vector3d landed(Vector3d at, List<Vector3d> points, List<Vector3d> normals) {
    int nearest = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < points.size(); i++) {
      double distance = at.distanceSquared(points.get(i));
      if (distance < least) {
        least = distance;
        nearest = i;
      }
    }
    Vector3d normal = normals.get(nearest);
    return at.fma(new Vector3d(points.get(nearest)).sub(at).dot(normal), normal);
  }

  /** A stroke projected onto the mesh. */
  private record ProjectedStroke(Stroke stroke, Polyline line) {
    double height(Vector3dc p) {
      if (!line.mayBeWithin(REACH * stroke.width, p)) {
        return 0;
      }
      Polyline.Projection projection = line.project(p);
      double pressure =
          smoothstep(0, 0.3, projection.share()) * smoothstep(1, 0.7, projection.share());
      double across = projection.distance() / (stroke.width * Curves.mix(0.7, 1, pressure));
      double profile =
          stroke.brush.profile().applyAsDouble(across, projection.share() * line.length());
      return stroke.height * pressure * smoothstep(REACH, 0.5 * REACH, across) * profile;
    }

    double longestEdge(Vector3dc p) {
      if (!line.mayBeWithin(REACH * stroke.width, p)) {
        return Double.POSITIVE_INFINITY;
      }
      double outside = Math.max(0, line.distanceTo(p) - stroke.brush.core() * stroke.width);
      return stroke.brush.grain().applyAsDouble(stroke.width) + 0.6 * outside;
    }
  }
}
