package halflight.shading.reference;

import static halflight.shading.reference.GlslBuiltins.cross;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.MathGlsl.unit;

import halflight.mesh.Mesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where rays meet a mesh, for {@link PathTracer}. It shares no code with the bake that it
 * checks.
 */
final class TriangleTree {
  /** {@code facet} is the triangle's own normal, and {@code N} the smooth one. */
  record Crossing(double distance, Vec3 point, Vec3 facet, Vec3 N) {}

  private record Triangle(Vec3 origin, Vec3 first, Vec3 second, List<Vec3> normals) {
    Vec3 middle() {
      return origin.plus(first.plus(second).over(3));
    }

    /** Möller and Trumbore's test. */
    @Nullable Crossing crossing(Vec3 from, Vec3 direction, double reach) {
      Vec3 across = cross(direction, second);
      double scale = 1 / dot(first, across);
      Vec3 offset = from.minus(origin);
      double u = dot(offset, across) * scale;
      Vec3 turned = cross(offset, first);
      double v = dot(direction, turned) * scale;
      double distance = dot(second, turned) * scale;
      if (!(u >= 0 && v >= 0 && u + v <= 1 && distance > 0 && distance < reach)) {
        return null;
      }
      Vec3 N =
          normals
              .get(0)
              .times(1 - u - v)
              .plus(normals.get(1).times(u))
              .plus(normals.get(2).times(v));
      return new Crossing(
          distance, from.plus(direction.times(distance)), unit(cross(first, second)), unit(N));
    }
  }

  private static final int LEAF = 2;

  private final double[] low = {1e9, 1e9, 1e9};
  private final double[] high = {-1e9, -1e9, -1e9};
  private final Triangle[] triangles;
  private final TriangleTree[] halves;

  private TriangleTree(List<Triangle> all) {
    for (Triangle triangle : all) {
      for (Vec3 edge : List.of(Vec3.ZERO, triangle.first, triangle.second)) {
        for (int axis = 0; axis < 3; axis++) {
          low[axis] = Math.min(low[axis], triangle.origin.plus(edge).at(axis) - 1e-9);
          high[axis] = Math.max(high[axis], triangle.origin.plus(edge).at(axis) + 1e-9);
        }
      }
    }
    int longer = high[0] - low[0] > high[1] - low[1] ? 0 : 1;
    int longest = high[2] - low[2] > high[longer] - low[longer] ? 2 : longer;
    all.sort(Comparator.comparingDouble(triangle -> triangle.middle().at(longest)));
    int half = all.size() / 2;
    triangles = all.size() > LEAF ? new Triangle[0] : all.toArray(Triangle[]::new);
    halves =
        all.size() <= LEAF
            ? new TriangleTree[0]
            : new TriangleTree[] {
              new TriangleTree(all.subList(0, half)),
              new TriangleTree(all.subList(half, all.size()))
            };
  }

  static TriangleTree of(Mesh mesh) {
    List<Triangle> triangles = new ArrayList<>();
    for (int at = 0; at < mesh.indices().length; at += 3) {
      List<Vec3> corners = cornersOf(mesh.positions(), mesh.indices(), at);
      Vec3 origin = corners.get(0);
      triangles.add(
          new Triangle(
              origin,
              corners.get(1).minus(origin),
              corners.get(2).minus(origin),
              cornersOf(mesh.normals(), mesh.indices(), at)));
    }
    return new TriangleTree(triangles);
  }

  /** The nearest within reach. */
  @Nullable Crossing crossing(Vec3 from, Vec3 direction, double reach) {
    double enter = 0;
    double leave = reach;
    for (int axis = 0; axis < 3; axis++) {
      double per = 1 / direction.at(axis);
      double near = ((per < 0 ? high : low)[axis] - from.at(axis)) * per;
      double far = ((per < 0 ? low : high)[axis] - from.at(axis)) * per;
      enter = near > enter ? near : enter;
      leave = far < leave ? far : leave;
    }
    Crossing nearest = null;
    for (int i = 0; enter <= leave && i < halves.length + triangles.length; i++) {
      double left = nearest == null ? reach : nearest.distance;
      Crossing found =
          halves.length > 0
              ? halves[i].crossing(from, direction, left)
              : triangles[i].crossing(from, direction, left);
      nearest = found == null ? nearest : found;
    }
    return nearest;
  }

  private static List<Vec3> cornersOf(float[] vectors, int[] indices, int first) {
    List<Vec3> corners = new ArrayList<>();
    for (int i = first; i < first + 3; i++) {
      corners.add(
          new Vec3(
              vectors[3 * indices[i]], vectors[3 * indices[i] + 1], vectors[3 * indices[i] + 2]));
    }
    return corners;
  }
}
