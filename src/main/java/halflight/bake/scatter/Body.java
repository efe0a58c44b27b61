package halflight.bake.scatter;

import halflight.bake.OrientedMesh;
import halflight.scene.geometry.Vectors;
import java.util.List;

/** The surface that light enters and leaves by, and what lies under each of its triangles. */
final class Body {
  /** How many points a round spreads over the surface. */
  static final int POINTS = 1 << 15;

  /** A place on the surface. One is reused for a whole bake. */
  static final class Point {
    final float[] position = new float[3];

    /** The triangle's, on this side of it. */
    final float[] normal = new float[3];

    int triangle;

    /** The weights of the triangle's second and third corner. */
    double u;

    double v;
  }

  /** Takes a point, and a number that is its own among all rounds. */
  interface Visitor {
    void visit(Point point, int number);
  }

  final OrientedMesh mesh;
  final TriangleGrid grid;

  /** With both sides of each sheet. */
  final double area;

  private final List<Medium> media;
  private final float[] normals;
  private final float[] areas;

  /** {@code media} has one for each part. */
  Body(OrientedMesh mesh, List<Medium> media) {
    this.mesh = mesh;
    this.media = media;
    int[] corners = mesh.corners();
    grid = new TriangleGrid(mesh.positions(), corners);
    normals = new float[corners.length];
    areas = new float[corners.length / 3];
    double sum = 0;
    for (int at = 0; at < corners.length; at += 3) {
      Vectors.cross(
          mesh.positions(), 3 * corners[at], 3 * corners[at + 1], 3 * corners[at + 2], normals, at);
      areas[at / 3] = (float) (Vectors.normalize(normals, at) * (mesh.isSheet()[at / 3] ? 1 : 0.5));
      sum += areas[at / 3];
    }
    area = sum;
  }

  Medium mediumOf(int triangle) {
    return media.get(mesh.parts()[triangle]);
  }

  /** Visits {@link #POINTS} points that lie evenly by area, and between those of earlier rounds. */
  void spread(int round, Visitor visitor) {
    Point point = new Point();
    double spacing = area / POINTS;
    double next = spacing * fraction(0.5 + 0.7548776662466927 * round);
    int count = 0;
    for (int triangle = 0; triangle < areas.length; next -= areas[triangle++]) {
      for (; next < areas[triangle]; next += spacing, count++) {
        double along = next / areas[triangle] * (mesh.isSheet()[triangle] ? 2 : 1);
        double away = Math.sqrt(fraction(along));
        double across = fraction(0.6180339887498949 * count + 0.5698402909980532 * round);
        place(point, triangle, away * across, away * (1 - across), along < 1);
        visitor.visit(point, round * POINTS + count);
      }
    }
  }

  /** Sets a point to the grid's last crossing, on the side that the step came from or went to. */
  void placeAtCrossing(Point point, boolean isBeyond) {
    place(point, grid.triangle, grid.u, grid.v, grid.isLeaving == isBeyond);
  }

  /**
   * The model's vertex that is nearest to a point, which the point follows when the model moves.
   */
  int anchorOf(Point point) {
    int corner = 1 - point.u - point.v > Math.max(point.u, point.v) ? 0 : point.u > point.v ? 1 : 2;
    return mesh.modelVertices()[mesh.corners()[3 * point.triangle + corner]];
  }

  /** The smooth normal at a point, from those of the model's vertices, on the point's own side. */
  float[] shadingNormal(Point point, float[] vertexNormals) {
    float[] normal = new float[3];
    for (int corner = 0; corner < 3; corner++) {
      int at = 3 * mesh.modelVertices()[mesh.corners()[3 * point.triangle + corner]];
      double side = Math.signum(Vectors.dot(vertexNormals, at, point.normal, 0));
      Vectors.add(normal, 0, vertexNormals, at, 3, side * weight(corner, point.u, point.v));
    }
    return Vectors.normalize(normal, 0) > 0 ? normal : point.normal;
  }

  private void place(Point point, int triangle, double u, double v, boolean isFront) {
    point.triangle = triangle;
    point.u = u;
    point.v = v;
    float[] positions = mesh.positions();
    int[] corners = mesh.corners();
    int a = 3 * corners[3 * triangle];
    int b = 3 * corners[3 * triangle + 1];
    int c = 3 * corners[3 * triangle + 2];
    for (int axis = 0; axis < 3; axis++) {
      point.position[axis] =
          (float)
              ((1 - u - v) * positions[a + axis]
                  + u * positions[b + axis]
                  + v * positions[c + axis]);
      point.normal[axis] = normals[3 * triangle + axis] * (isFront ? 1 : -1);
    }
  }

  private static double weight(int corner, double u, double v) {
    return corner == 0 ? 1 - u - v : corner == 1 ? u : v;
  }

  private static double fraction(double x) {
    return x - Math.floor(x);
  }
}
