package halflight.bake;

import halflight.mesh.Mesh;

/**
 * A bounding volume hierarchy over a mesh's triangles, for finding a ray's nearest hit. Boxes are
 * split at their middle: that builds several times faster than a search for the best split, and few
 * rays are cast.
 */
final class Bvh {
  private static final int LEAF = 4;

  /** Below this depth boxes are halved by count, which bounds the stack. */
  private static final int SPATIAL_DEPTH = 32;

  private final Coverage coverage;

  /** The triangle in each slot. A node covers a run of slots. */
  private final int[] triangles;

  /** Nine for each slot: its corners. While the tree is built, three: the sum of its corners. */
  private final float[] points;

  /** Six for each node: low xyz, high xyz. */
  private final float[] boxes;

  /** Two for each node: a leaf's first slot and end; or the first of two children, and ~axis. */
  private final int[] links;

  private final int[] stack = new int[SPATIAL_DEPTH + 32];
  private int nodeCount = 1;

  Bvh(Mesh mesh, Coverage coverage) {
    this.coverage = coverage;
    int count = mesh.indices().length / 3;
    triangles = new int[count];
    points = new float[count * 9];
    links = new int[count * 4];
    for (int i = 0; i < count * 9; i++) {
      triangles[i / 9] = i / 9;
      points[i / 9 * 3 + i % 3] += mesh.positions()[mesh.indices()[i / 3] * 3 + i % 3];
    }
    split(0, 0, count, 0, new float[6]);
    for (int i = 0; i < count * 9; i++) {
      points[i] = mesh.positions()[mesh.indices()[triangles[i / 9] * 3 + i / 3 % 3] * 3 + i % 3];
    }
    boxes = new float[nodeCount * 6];
    fitBoxes();
  }

  /** Finds the nearest hit between two distances, and leaves it in the ray. */
  boolean trace(Ray ray, double from, double to) {
    double x = ray.origin[0];
    double y = ray.origin[1];
    double z = ray.origin[2];
    double perX = reciprocal(ray.direction[0]);
    double perY = reciprocal(ray.direction[1]);
    double perZ = reciprocal(ray.direction[2]);
    int nearX = perX < 0 ? 3 : 0;
    int nearY = perY < 0 ? 3 : 0;
    int nearZ = perZ < 0 ? 3 : 0;
    float[] b = boxes;
    ray.distance = to;
    stack[0] = 0;
    for (int top = 1; top > 0; ) {
      int node = stack[--top];
      int at = node * 6;
      double enter =
          greater(
              greater(from, (b[at + nearX] - x) * perX),
              greater((b[at + 1 + nearY] - y) * perY, (b[at + 2 + nearZ] - z) * perZ));
      double leave =
          lesser(
              lesser(ray.distance, (b[at + 3 - nearX] - x) * perX),
              lesser((b[at + 4 - nearY] - y) * perY, (b[at + 5 - nearZ] - z) * perZ));
      // The margin covers rounding where a box is flat.
      if (enter <= leave + 1e-7) {
        top = enter(node, ray, from, top);
      }
    }
    return ray.distance < to;
  }

  /** Tests a leaf's triangles, or stacks a node's children with the nearer on top. */
  private int enter(int node, Ray ray, double from, int top) {
    int first = links[node * 2];
    int end = links[node * 2 + 1];
    if (end < 0) {
      int nearer = ray.direction[~end] < 0 ? 1 : 0;
      stack[top] = first + 1 - nearer;
      stack[top + 1] = first + nearer;
      return top + 2;
    }
    for (int slot = first; slot < end; slot++) {
      intersect(slot, ray, from);
    }
    return top;
  }

  /** Möller and Trumbore's test. A triangle with no area gives NaN, which fails each comparison. */
  private void intersect(int slot, Ray ray, double from) {
    float[] p = points;
    float[] d = ray.direction;
    int at = slot * 9;
    double ax = p[at + 3] - p[at];
    double ay = p[at + 4] - p[at + 1];
    double az = p[at + 5] - p[at + 2];
    double bx = p[at + 6] - p[at];
    double by = p[at + 7] - p[at + 1];
    double bz = p[at + 8] - p[at + 2];
    double sx = ray.origin[0] - p[at];
    double sy = ray.origin[1] - p[at + 1];
    double sz = ray.origin[2] - p[at + 2];
    double hx = d[1] * bz - d[2] * by;
    double hy = d[2] * bx - d[0] * bz;
    double hz = d[0] * by - d[1] * bx;
    double scale = 1 / (ax * hx + ay * hy + az * hz);
    double u = (sx * hx + sy * hy + sz * hz) * scale;
    if (u >= 0 && u <= 1) {
      double qx = sy * az - sz * ay;
      double qy = sz * ax - sx * az;
      double qz = sx * ay - sy * ax;
      double v = (d[0] * qx + d[1] * qy + d[2] * qz) * scale;
      double t = (bx * qx + by * qy + bz * qz) * scale;
      if (v >= 0
          && u + v <= 1
          && t > from
          && t < ray.distance
          && coverage.covers(triangles[slot], u, v)) {
        ray.distance = t;
        ray.triangle = triangles[slot];
        ray.u = u;
        ray.v = v;
      }
    }
  }

  private void split(int node, int first, int end, int depth, float[] box) {
    links[node * 2] = first;
    links[node * 2 + 1] = end;
    if (end - first > LEAF) {
      enclose(points, first * 3, end * 3, box, 0);
      int axis = box[3] - box[0] > box[4] - box[1] ? 0 : 1;
      axis = box[5] - box[2] > box[axis + 3] - box[axis] ? 2 : axis;
      int middle = partition(first, end, axis, (box[axis] + box[axis + 3]) / 2);
      if (middle == first || middle == end || depth > SPATIAL_DEPTH) {
        middle = (first + end) / 2;
      }
      int child = nodeCount;
      nodeCount += 2;
      links[node * 2] = child;
      links[node * 2 + 1] = ~axis;
      split(child, first, middle, depth + 1, box);
      split(child + 1, middle, end, depth + 1, box);
    }
  }

  private int partition(int first, int end, int axis, float plane) {
    int middle = first;
    for (int slot = first; slot < end; slot++) {
      if (points[slot * 3 + axis] < plane) {
        for (int i = 0; i < 3; i++) {
          float coordinate = points[slot * 3 + i];
          points[slot * 3 + i] = points[middle * 3 + i];
          points[middle * 3 + i] = coordinate;
        }
        int triangle = triangles[slot];
        triangles[slot] = triangles[middle];
        triangles[middle++] = triangle;
      }
    }
    return middle;
  }

  /** Children come after their parent, so going backwards meets them first. */
  private void fitBoxes() {
    for (int node = nodeCount - 1; node >= 0; node--) {
      int first = links[node * 2];
      int end = links[node * 2 + 1];
      if (end < 0) {
        enclose(boxes, first * 6, first * 6 + 12, boxes, node * 6);
      } else {
        enclose(points, first * 9, end * 9, boxes, node * 6);
      }
    }
  }

  /** Writes the box round a run of xyz points. */
  private static void enclose(float[] xyz, int from, int to, float[] box, int at) {
    for (int axis = 0; axis < 3; axis++) {
      float low = xyz[from + axis];
      float high = low;
      for (int i = from + axis; i < to; i += 3) {
        low = xyz[i] < low ? xyz[i] : low;
        high = xyz[i] > high ? xyz[i] : high;
      }
      box[at + axis] = low;
      box[at + axis + 3] = high;
    }
  }

  /** A branchless maximum: these comparisons are most of a traversal, and are hard to predict. */
  private static double greater(double a, double b) {
    return (a + b + Math.abs(a - b)) * 0.5;
  }

  private static double lesser(double a, double b) {
    return (a + b - Math.abs(a - b)) * 0.5;
  }

  /** Clamped, or the sums in the branchless maximum would lose their smaller term to rounding. */
  private static double reciprocal(double component) {
    return Math.abs(component) < 1e-7 ? 1e7 : 1 / component;
  }
}
