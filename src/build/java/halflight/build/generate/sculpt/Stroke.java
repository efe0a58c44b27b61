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
   * Draws them all at once, so that none is bent by another, adding points where they need them.
   */
  static SculptMesh drawAll(List<Stroke> strokes, SculptMesh clay) {
    List<Vector3d> normals = clay.normals();
    List<Mark> marks = new ArrayList<>();
    for (Stroke stroke : strokes) {
      boolean central = stroke.path[0] == -stroke.path[stroke.path.length - 3];
      for (int side : central ? List.of(1) : List.of(1, -1)) {
        marks.add(new Mark(stroke, new Polyline(stroke.laidOn(clay.points(), normals, side))));
      }
    }
    return Refinement.of(
            clay, p -> marks.stream().mapToDouble(mark -> mark.longestEdge(p)).min().orElseThrow())
        .melted(p -> 0.5, 3)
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

  /** A stroke where it lies on the clay. */
  private record Mark(Stroke stroke, Polyline line) {
    double height(Vector3dc p) {
      if (!line.mayBeWithin(REACH * stroke.width, p)) {
        return 0;
      }
      Polyline.Foot foot = line.footOf(p);
      double pressure = smoothstep(0, 0.3, foot.share()) * smoothstep(1, 0.7, foot.share());
      double across = foot.distance() / (stroke.width * Curves.mix(0.7, 1, pressure));
      double profile = stroke.brush.profile().applyAsDouble(across, foot.share() * line.length());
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
