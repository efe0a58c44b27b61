package halflight.world;

import java.util.Arrays;

/**
 * Where the rain runs, and the valleys and lakes that it leaves. The land is flooded upward from
 * the sea, lowest cell first (Barnes and others, Priority-Flood, 2014), and each cell drains to the
 * one that it was reached from. So every river has a way out, through the lowest pass.
 */
final class Drainage {
  /** A hollow keeps a lake only where it is this much deeper than its pass. */
  private static final double BREACH = 0.022;

  /** The cell that each one drains to. The sea drains to itself, as does a dry world's sink. */
  final int[] receiver;

  /** The rain that runs through each cell, with areas as shares of the sphere. */
  final double[] flow;

  /** The depth of a lake. It is negative on dry land. */
  final double[] lake;

  /** The relief's, with lakes level and valleys cut. It never rises downstream. */
  final double[] height;

  private final CubeGrid grid;

  /** The land's cells, each after its receiver. */
  private final int[] order;

  private int count;

  Drainage(CubeGrid grid, Relief relief, Rain rain, double wear) {
    this.grid = grid;
    receiver = new int[grid.cells];
    flow = new double[grid.cells];
    lake = new double[grid.cells];
    height = relief.height.clone();
    order = new int[grid.cells];
    flood(relief);
    fillLakes();
    for (int i = count - 1; i >= 0; i--) {
      int cell = order[i];
      flow[cell] += rain.fall[cell] * grid.area[cell];
      flow[receiver[cell]] += flow[cell];
      height[receiver[cell]] = Math.min(height[receiver[cell]], height[cell]);
    }
    cutValleys(relief, wear);
  }

  private void flood(Relief relief) {
    Arrays.fill(receiver, -1);
    CellQueue queue = new CellQueue();
    int lowest = 0;
    for (int cell = 0; cell < grid.cells; cell++) {
      lowest = height[cell] < height[lowest] ? cell : lowest;
      if (relief.shore[cell] < 0) {
        receiver[cell] = cell;
        if (relief.isCoast(cell)) {
          queue.add(cell, relief.shore[cell]);
        }
      }
    }
    if (receiver[lowest] < 0) {
      receiver[lowest] = lowest;
      queue.add(lowest, 0);
    }
    while (!queue.isEmpty()) {
      int cell = queue.take();
      for (int k = 0; k < CubeGrid.NEIGHBOURS; k++) {
        int next = grid.neighbours[CubeGrid.NEIGHBOURS * cell + k];
        if (receiver[next] < 0) {
          receiver[next] = cell;
          order[count++] = next;
          // On a smooth slope, rivers would run side by side along the grid and never join.
          queue.add(next, height[next] * (1 + 0.3 * Dice.share(Dice.hash(next))));
        }
      }
    }
  }

  private void fillLakes() {
    double[] pass = height.clone();
    Arrays.fill(lake, -BREACH);
    for (int i = 0; i < count; i++) {
      int cell = order[i];
      pass[cell] = Math.max(pass[cell], pass[receiver[cell]]);
      lake[cell] = pass[cell] - BREACH - height[cell];
      height[cell] += Math.max(lake[cell], 0);
    }
    for (int cell = 0; cell < grid.cells; cell++) {
      if (receiver[cell] == cell && height[cell] > 0) {
        lake[cell] = BREACH;
      }
    }
  }

  /**
   * Lowers the land toward the steady state of the stream power law, in which a river's slope is
   * the uplift over the root of its flow. {@code wear} is how far, from 0 to 1.
   */
  private void cutValleys(Relief relief, double wear) {
    double[] steady = height.clone();
    for (int i = 0; i < count; i++) {
      int cell = order[i];
      int below = receiver[cell];
      double slope = (0.003 + 0.12 * relief.uplift[cell]) / Math.sqrt(flow[cell]);
      double rise = lake[cell] > 0 ? 0 : slope * grid.distance(cell, below);
      steady[cell] = Math.min(height[cell], steady[below] + rise);
      // The maximum only undoes rounding.
      height[cell] = Math.max(height[cell] + wear * (steady[cell] - height[cell]), height[below]);
    }
  }
}
