package halflight.bake.scatter;

import halflight.scene.geometry.Vectors;
import java.util.Arrays;

/**
 * A uniform grid over triangles, for the short steps of a random walk. Most steps end in the cell
 * that they start in, where a hierarchy of boxes would be descended from its root for each.
 */
final class TriangleGrid {
  /** About how many cells there are. */
  private static final int CELLS = 350_000;

  /** The last crossing that was found. */
  int triangle;

  double distance;

  /** The weights, there, of the triangle's second and third corner. */
  double u;

  double v;

  /** Whether it was from behind the triangle. */
  boolean isLeaving;

  /** A measure of the time that crossings have taken, in cells. */
  double work;

  private final double side;
  private final double cellsInUnit;
  private final double[] low = {9, 9, 9};
  private final int[] counts = new int[3];

  /** Twelve for each triangle: the planes whose values at a point are its height, u and v. */
  private final float[] planes;

  /** Cell c has the triangles from {@code starts[c]} to {@code starts[c + 1]} of the list. */
  private final int[] starts;

  private final int[] list;

  /** The first plane of each triangle in the list, so that a cell's lie together in memory. */
  private final float[] listedPlanes;

  /** For each cell, a distance within which none of its points has a triangle. */
  private final float[] clearances;

  /**
   * The cells round the triangle in hand. In the browser, a new array takes longer than its use.
   */
  private final int[] first = new int[3];

  private final int[] last = new int[3];

  TriangleGrid(float[] positions, int[] corners) {
    double[] high = {-9, -9, -9};
    for (int i = 0; i < 3 * corners.length; i++) {
      low[i % 3] = Math.min(low[i % 3], positions[3 * corners[i / 3] + i % 3]);
      high[i % 3] = Math.max(high[i % 3], positions[3 * corners[i / 3] + i % 3]);
    }
    // The margin keeps the cells of a flat model from being countless.
    double margin = 0.02;
    double volume = 1;
    for (int axis = 0; axis < 3; axis++) {
      low[axis] -= margin;
      volume *= high[axis] + margin - low[axis];
    }
    side = Math.pow(volume / CELLS, 1.0 / 3);
    cellsInUnit = 1 / side;
    for (int axis = 0; axis < 3; axis++) {
      counts[axis] = (int) ((high[axis] + margin - low[axis]) / side) + 1;
    }
    planes = new float[4 * corners.length];
    starts = new int[counts[0] * counts[1] * counts[2] + 1];
    int[] noList = new int[0];
    for (int t = 0; t < corners.length / 3; t++) {
      setPlanes(t, positions, corners);
      enter(t, positions, corners, noList);
    }
    for (int cell = 1; cell < starts.length; cell++) {
      starts[cell] += starts[cell - 1];
    }
    list = new int[starts[starts.length - 1]];
    for (int t = 0; t < corners.length / 3; t++) {
      enter(t, positions, corners, list);
    }
    listedPlanes = new float[4 * list.length];
    for (int at = 0; at < listedPlanes.length; at++) {
      listedPlanes[at] = planes[12 * list[at >> 2] + (at & 3)];
    }
    clearances = measureClearances();
  }

  /** No triangle is nearer to the point than this. */
  double clearance(double x, double y, double z) {
    return clearances[cell(x, 0) + counts[0] * (cell(y, 1) + counts[1] * cell(z, 2))];
  }

  /** Finds the first triangle that a step in a unit direction crosses. */
  boolean cross(double x, double y, double z, double dx, double dy, double dz, double length) {
    distance = length;
    int visits = 0;
    for (double t = 0; t < distance; ) {
      int i = cell(x + t * dx, 0);
      int j = cell(y + t * dy, 1);
      int k = cell(z + t * dz, 2);
      int cell = i + counts[0] * (j + counts[1] * k);
      visits++;
      if (clearances[cell] > 0) {
        t += clearances[cell];
        continue;
      }
      float[] p = listedPlanes;
      for (int at = 4 * starts[cell], end = 4 * starts[cell + 1]; at < end; at += 4) {
        double height = p[at] * x + p[at + 1] * y + p[at + 2] * z + p[at + 3];
        double rise = p[at] * dx + p[at + 1] * dy + p[at + 2] * dz;
        if (height * (height + rise * distance) < 0) {
          double reach = -height / rise;
          if (holds(list[at >> 2], x + reach * dx, y + reach * dy, z + reach * dz)) {
            distance = reach;
            isLeaving = rise > 0;
          }
        }
      }
      work += 0.15 * (starts[cell + 1] - starts[cell]);
      double exitX = exit(i, 0, x, dx);
      double exitY = exit(j, 1, y, dy);
      double exitZ = exit(k, 2, z, dz);
      double exit = exitX < exitY ? exitX : exitY;
      exit = exitZ < exit ? exitZ : exit;
      // The nudge lands in the next cell, whatever the rounding.
      t = (exit > t ? exit : t) + 1e-7;
    }
    work += visits;
    return distance < length;
  }

  /** The outer cells reach to infinity. */
  private int cell(double coordinate, int axis) {
    int cell = (int) ((coordinate - low[axis]) * cellsInUnit);
    return cell < 0 ? 0 : cell < counts[axis] ? cell : counts[axis] - 1;
  }

  private double exit(int cell, int axis, double from, double direction) {
    if (direction > 0 && cell + 1 < counts[axis]) {
      return (low[axis] + (cell + 1) * side - from) / direction;
    }
    return direction < 0 && cell > 0 ? (low[axis] + cell * side - from) / direction : 9;
  }

  /** Whether a point in a triangle's plane lies within it. If so, it is noted as the crossing. */
  private boolean holds(int t, double x, double y, double z) {
    float[] p = planes;
    int at = 12 * t;
    double second = p[at + 4] * x + p[at + 5] * y + p[at + 6] * z + p[at + 7];
    double third = p[at + 8] * x + p[at + 9] * y + p[at + 10] * z + p[at + 11];
    if (second >= 0 && third >= 0 && second + third <= 1) {
      triangle = t;
      u = second;
      v = third;
      return true;
    }
    return false;
  }

  private void setPlanes(int t, float[] positions, int[] corners) {
    int at = 12 * t;
    int origin = 3 * corners[3 * t];
    Vectors.cross(positions, origin, 3 * corners[3 * t + 1], 3 * corners[3 * t + 2], planes, at);
    double twiceArea = Vectors.normalize(planes, at);
    for (int row = 1; row < 3; row++) {
      // A corner's weight rises square to the opposite edge.
      int end = 3 * corners[3 * t + 3 - row];
      for (int axis = 0; axis < 3; axis++) {
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        double across =
            (positions[end + next] - positions[origin + next]) * (double) planes[at + last]
                - (positions[end + last] - positions[origin + last]) * (double) planes[at + next];
        planes[at + 4 * row + axis] = (float) (across * (3 - 2 * row) / twiceArea);
      }
    }
    for (int row = at; row < at + 12; row += 4) {
      planes[row + 3] = (float) -Vectors.dot(planes, row, positions, origin);
    }
  }

  /** Counts a triangle in each cell that it may touch; or, given the list, puts it there. */
  private void enter(int t, float[] positions, int[] corners, int[] into) {
    for (int axis = 0; axis < 3; axis++) {
      int a = cell(positions[3 * corners[3 * t] + axis], axis);
      int b = cell(positions[3 * corners[3 * t + 1] + axis], axis);
      int c = cell(positions[3 * corners[3 * t + 2] + axis], axis);
      first[axis] = Math.min(a, Math.min(b, c));
      last[axis] = Math.max(a, Math.max(b, c));
    }
    for (int k = first[2]; k <= last[2]; k++) {
      for (int j = first[1]; j <= last[1]; j++) {
        for (int i = first[0]; i <= last[0]; i++) {
          if (meetsPlane(12 * t, i, j, k)) {
            int cell = i + counts[0] * (j + counts[1] * k);
            if (into.length == 0) {
              starts[cell]++;
            } else {
              into[--starts[cell]] = t;
            }
          }
        }
      }
    }
  }

  private boolean meetsPlane(int at, int i, int j, int k) {
    float[] p = planes;
    double height =
        p[at] * (low[0] + (i + 0.5) * side)
            + p[at + 1] * (low[1] + (j + 0.5) * side)
            + p[at + 2] * (low[2] + (k + 0.5) * side)
            + p[at + 3];
    return Math.abs(height)
        < 0.501 * side * (Math.abs(p[at]) + Math.abs(p[at + 1]) + Math.abs(p[at + 2]));
  }

  /** A distance transform, axis by axis, of the squared gaps between cells. */
  private float[] measureClearances() {
    float[] squares = new float[starts.length - 1];
    for (int cell = 0; cell < squares.length; cell++) {
      squares[cell] = starts[cell] < starts[cell + 1] ? 0 : 24 * 24;
    }
    for (int axis = 0, stride = 1; axis < 3; stride *= counts[axis++]) {
      float[] before = Arrays.copyOf(squares, squares.length);
      for (int cell = 0; cell < squares.length; cell++) {
        int place = cell / stride % counts[axis];
        float least = before[cell];
        for (int gap = 0; gap * gap < least; gap++) {
          float lower = gap < place ? before[cell - (gap + 1) * stride] : least;
          float upper = place + gap + 1 < counts[axis] ? before[cell + (gap + 1) * stride] : least;
          float square = (lower < upper ? lower : upper) + gap * gap;
          least = square < least ? square : least;
        }
        squares[cell] = least;
      }
    }
    for (int cell = 0; cell < squares.length; cell++) {
      squares[cell] = (float) (side * Math.sqrt(squares[cell]));
    }
    return squares;
  }
}
