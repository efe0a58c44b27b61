package halflight.world;

import static halflight.world.GradientNoise.ease;

import halflight.look.World;
import halflight.look.param.Values;
import java.util.Arrays;

/**
 * Where rain falls: in belts of latitude, and from air that dries on its way from the sea. It dries
 * fast against the wind and over mountains, which so have a wet side and a dry one.
 */
final class Rain {
  /** In radians of flat land, along the wind. No air is drier than this. */
  private static final double DRIEST = 1.5;

  /** About 1 in a forest. The Look's rainfall scales it. */
  final double[] fall;

  /** How far the air has come from the sea, counted as {@link #DRIEST} is. */
  final double[] inland;

  Rain(CubeGrid grid, Relief relief, Values world) {
    fall = new double[grid.cells];
    inland = new double[grid.cells];
    blowInland(grid, relief);
    GradientNoise noise = new GradientNoise(new Dice(world.get(World.SEED), "rain"));
    for (int cell = 0; cell < grid.cells; cell++) {
      double y = grid.y[cell];
      double chance = noise.fractal(grid.x[cell], y, grid.z[cell], 2.4, 3, 0.55);
      double belt = Math.abs(y + 0.22 * chance);
      double rising = 1.15 * ease(0.42, 0.05, belt) + 0.85 * ease(0.42, 0.78, belt);
      double moisture = 1 / (1 + 2.5 * inland[cell]);
      fall[cell] = (0.3 + rising) * (0.12 + moisture) * (0.45 + 1.1 * ease(-0.8, 0.8, chance));
    }
  }

  /** Dijkstra's shortest paths from the sea. */
  private void blowInland(CubeGrid grid, Relief relief) {
    Arrays.fill(inland, DRIEST);
    CellQueue queue = new CellQueue();
    boolean[] isDone = new boolean[grid.cells];
    for (int cell = 0; cell < grid.cells; cell++) {
      if (relief.shore[cell] < 0) {
        inland[cell] = 0;
        isDone[cell] = !relief.isCoast(cell);
        if (!isDone[cell]) {
          queue.add(cell, 0);
        }
      }
    }
    while (!queue.isEmpty()) {
      int cell = queue.take();
      if (isDone[cell]) {
        continue;
      }
      isDone[cell] = true;
      // The trade winds blow west, and those of middle latitudes east.
      double wind = 2 * ease(0.35, 0.6, Math.abs(grid.y[cell])) - 1;
      for (int k = 0; k < CubeGrid.NEIGHBOURS; k++) {
        int next = grid.neighbours[CubeGrid.NEIGHBOURS * cell + k];
        if (!isDone[next]) {
          double east = grid.x[next] * grid.z[cell] - grid.z[next] * grid.x[cell];
          double climb = Math.max(relief.height[next] - relief.height[cell], 0);
          double way = inland[cell] + 2.4 * grid.distance(cell, next) - 1.6 * wind * east + climb;
          if (way < inland[next]) {
            inland[next] = way;
            queue.add(next, way);
          }
        }
      }
    }
  }
}
