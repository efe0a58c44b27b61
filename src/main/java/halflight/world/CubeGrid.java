package halflight.world;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Cells over the sphere, in the order of a cube map's texels. They are spread more evenly than a
 * plain cube's: {@code onCube} in {@code world/fields.glsl} is the inverse of {@link #spread}.
 */
final class CubeGrid {
  static final int NEIGHBOURS = 8;

  /** For each face, where its normal, its columns and its rows point: ±1 is x, ±2 y and ±3 z. */
  private static final int[] AXES = {
    1, -3, -2, -1, 3, -2, 2, 1, 3, -2, 1, -3, 3, 1, -2, -3, -1, -2
  };

  /** One for each size in use. */
  private static final Map<Integer, CubeGrid> MADE = new LinkedHashMap<>();

  final int side;
  final int cells;

  /** The middle of each cell, on the unit sphere. */
  final double[] x;

  final double[] y;
  final double[] z;

  /** Each cell's share of the sphere. */
  final double[] area;

  /** Eight to a cell. At a corner of the cube, which has only seven, the eighth is the cell. */
  final int[] neighbours;

  /** No world changes its grid, so all share it. */
  static CubeGrid of(int side) {
    return MADE.computeIfAbsent(side, CubeGrid::new);
  }

  private CubeGrid(int side) {
    this.side = side;
    cells = 6 * side * side;
    x = new double[cells];
    y = new double[cells];
    z = new double[cells];
    area = new double[cells];
    neighbours = new int[NEIGHBOURS * cells];
    double total = 0;
    int[] point = new int[3];
    for (int cell = 0; cell < cells; cell++) {
      int face = cell / (side * side);
      int row = cell / side % side;
      int column = cell % side;
      place(cell, onCube(face, column, row, point));
      link(cell, face, column, row, point);
      total += area[cell];
    }
    for (int cell = 0; cell < cells; cell++) {
      area[cell] /= total;
    }
  }

  /** The chord between two cells' middles. */
  double distance(int from, int to) {
    double dx = x[to] - x[from];
    double dy = y[to] - y[from];
    double dz = z[to] - z[from];
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  private void place(int cell, int[] point) {
    double px = spread(point[0]);
    double py = spread(point[1]);
    double pz = spread(point[2]);
    double length = Math.sqrt(px * px + py * py + pz * pz);
    x[cell] = px / length;
    y[cell] = py / length;
    z[cell] = pz / length;
    // The spread stretches each axis by (1 + p²)^1.5, and projection shrinks by length³.
    double stretch = Math.sqrt((1 + px * px) * (1 + py * py) * (1 + pz * pz)) / length;
    area[cell] = stretch * stretch * stretch;
  }

  private double spread(int coordinate) {
    double s = (double) coordinate / side;
    return s / Math.sqrt(2 - s * s);
  }

  private void link(int cell, int face, int column, int row, int[] point) {
    int at = NEIGHBOURS * cell;
    for (int r = row - 1; r <= row + 1; r++) {
      for (int c = column - 1; c <= column + 1; c++) {
        boolean isOffColumns = c < 0 || c == side;
        boolean isOffRows = r < 0 || r == side;
        if (isOffColumns && isOffRows) {
          neighbours[at++] = cell;
        } else if (isOffColumns || isOffRows) {
          neighbours[at++] = overEdge(onCube(face, c, r, point));
        } else if (r != row || c != column) {
          neighbours[at++] = (face * side + r) * side + c;
        }
      }
    }
  }

  /** A cell's middle on a cube that runs from −side to side. */
  private int[] onCube(int face, int column, int row, int[] point) {
    set(point, AXES[3 * face], side);
    set(point, AXES[3 * face + 1], 2 * column + 1 - side);
    set(point, AXES[3 * face + 2], 2 * row + 1 - side);
    return point;
  }

  /** The cell that a point just past its face's edge folds on to. */
  private int overEdge(int[] point) {
    int face = 0;
    while (get(point, AXES[3 * face]) <= side) {
      face++;
    }
    int column = Math.min((get(point, AXES[3 * face + 1]) + side) / 2, side - 1);
    int row = Math.min((get(point, AXES[3 * face + 2]) + side) / 2, side - 1);
    return (face * side + row) * side + column;
  }

  private static void set(int[] point, int axis, int value) {
    point[Math.abs(axis) - 1] = axis < 0 ? -value : value;
  }

  private static int get(int[] point, int axis) {
    return axis < 0 ? -point[-axis - 1] : point[axis - 1];
  }
}
