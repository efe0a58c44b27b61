package halflight.world;

import static halflight.world.GradientNoise.ease;

import halflight.look.World;
import halflight.look.param.Values;
import java.util.List;
import org.joml.Vector3d;

/** Continents, mountain chains and impact basins, before any rain has fallen on them. */
final class Relief {
  private static final int MOST_BASINS = 14;

  /** How far inland each cell is, in no unit. It is negative at sea, once that has been filled. */
  final double[] shore;

  /** 0 at sea level, and about 1 on the highest peaks. */
  final double[] height;

  /** 0 on plains, and 1 in the heart of a range. */
  final double[] uplift;

  /** A coordinate that runs across the nearest range, so that its folds can run along it. */
  final double[] across;

  private final CubeGrid grid;
  private final Values world;
  private final Plates plates;

  /** Those of an earlier age, whose ranges are worn down and lie inside today's continents. */
  private final Plates oldPlates;

  private final GradientNoise[] noises = new GradientNoise[7];
  private final Vector3d[] basins;
  private final double[] basinRadii;
  private final double frequency;
  private final double mountains;

  /** 1 where plates shape the shore, and 0 on a battered world, where round basins do. */
  private final double tectonics;

  Relief(CubeGrid grid, Values world) {
    this.grid = grid;
    this.world = world;
    shore = new double[grid.cells];
    height = new double[grid.cells];
    uplift = new double[grid.cells];
    across = new double[grid.cells];
    double seed = world.get(World.SEED);
    double continents = world.get(World.CONTINENTS);
    frequency = 0.75 * Math.sqrt(continents);
    mountains = world.get(World.MOUNTAINS);
    tectonics = 1 - ease(0.25, 0.7, world.get(World.CRATERS));
    plates = new Plates(new Dice(seed, "plates"), 6 + 2 * (int) continents);
    oldPlates = new Plates(new Dice(seed, "old plates"), 22);
    Dice dice = new Dice(seed, "relief");
    for (int i = 0; i < noises.length; i++) {
      noises[i] = new GradientNoise(dice);
    }
    basins = new Vector3d[(int) (MOST_BASINS * world.get(World.CRATERS))];
    basinRadii = new double[basins.length];
    for (int i = 0; i < basins.length; i++) {
      basins[i] = dice.direction();
      basinRadii[i] = (dice.between(0.1, 0.16) + 0.5 / (i + 2)) * (1 + 0.3 * (1 - tectonics));
    }
  }

  /** Shapes the cells from {@code first} up to {@code end}. */
  void raise(int first, int end) {
    for (int cell = first; cell < end; cell++) {
      raise(cell, grid.x[cell], grid.y[cell], grid.z[cell]);
    }
  }

  /** Sets the sea's level so that it covers its share, and measures heights from there. */
  void fillSea() {
    balance();
    double level = levelCovering(world.get(World.SEA_LEVEL));
    for (int cell = 0; cell < grid.cells; cell++) {
      double inland = shore[cell] - level;
      shore[cell] = inland;
      height[cell] =
          inland < 0 ? 0 : 0.1 * inland / (inland + 0.6) + height[cell] * ease(0, 0.12, inland);
    }
  }

  /** Whether a cell is of the sea, and next to land. */
  boolean isCoast(int cell) {
    for (int k = 0; k < CubeGrid.NEIGHBOURS && shore[cell] < 0; k++) {
      if (shore[grid.neighbours[CubeGrid.NEIGHBOURS * cell + k]] >= 0) {
        return true;
      }
    }
    return false;
  }

  private void raise(int cell, double x, double y, double z) {
    double wx = x + 0.2 * noises[0].fractal(x, y, z, 1.6, 3, 0.42);
    double wy = y + 0.2 * noises[1].fractal(x, y, z, 1.6, 3, 0.42);
    double wz = z + 0.2 * noises[2].fractal(x, y, z, 1.6, 3, 0.42);
    double swell = noises[3].fractal(x, y, z, 3.5, 2, 0.6);
    double hills = noises[4].fractal(x, y, z, 8, 4, 0.6);
    // Ranges die out along their length, or they would outline every plate.
    double alive = noises[6].fractal(x, y, z, 2.4, 1, 1);
    // These bend a plate's edge again, into arcs and kinks.
    wx += 0.075 * swell + 0.022 * hills;
    wy += 0.022 * hills - 0.075 * swell;
    wz += 0.06 * alive - 0.03 * hills;
    double scale = 1 / Math.sqrt(wx * wx + wy * wy + wz * wz);

    plates.visit(wx * scale, wy * scale, wz * scale, 0.12 + 0.13 * ease(-0.5, 0.9, swell));
    oldPlates.visit(wx * scale, wy * scale, wz * scale, 0.14);
    double young = Math.max(plates.collision, 0) * ease(-0.4, 0.15, alive + 0.1 * hills);
    double crest = 0.4 + 0.6 * ease(0.08, -0.02, plates.inside);
    double old = Math.max(oldPlates.collision, 0) * ease(0.1, -0.4, swell + 0.3 * hills);
    double range = (young * crest + 0.45 * old * old * (1 - young)) * (0.88 + 0.4 * hills);
    double land = noises[5].fractal(x + wx, y + wy, z + wz, 0.56 * frequency, 5, 0.52);
    shore[cell] =
        0.8 * land + tectonics * (0.36 * plates.crust + 0.26 * plates.collision + 0.1 * old);
    // Land at the poles is seldom seen.
    shore[cell] -= 0.2 * tectonics * y * y;
    // On a battered world, the low ground is in the basins.
    shore[cell] *= 1 - 0.03 * basins.length;
    uplift[cell] = mountains * range;
    double plateau = ease(0.1, 0.7, swell + 0.3 * hills);
    height[cell] =
        0.66 * uplift[cell]
            + 0.05 * ease(-1, 1, hills) * (0.3 + plateau)
            + 0.08 * mountains * plateau;
    across[cell] =
        Math.min(plates.inside, 0.25) + 0.6 * Math.min(oldPlates.inside, 0.1) * (1 - young);
    for (int i = 0; i < basins.length; i++) {
      double out = Math.sqrt(Math.abs(2 - 2 * Plates.dot(basins[i], x, y, z))) / basinRadii[i];
      if (out < 1.6) {
        double floor = ease(1.15, 0.6, out + 0.06 * hills + 0.2 * tectonics * swell);
        double rim = ease(1.6, 1, out) * ease(0.85, 1.05, out);
        shore[cell] += floor * (-0.2 - 0.55 * shore[cell]);
        uplift[cell] = uplift[cell] * (1 - floor) + 0.2 * rim;
        height[cell] = height[cell] * (1 - floor) + 0.14 * rim * Math.max(1 + hills, 0);
      }
    }
  }

  /** Takes out most of the land's lean to one side, which would leave a hemisphere empty. */
  private void balance() {
    for (double[] axis : List.of(grid.x, grid.y, grid.z)) {
      double lean = 0;
      for (int cell = 0; cell < grid.cells; cell++) {
        lean += 3 * grid.area[cell] * shore[cell] * axis[cell];
      }
      for (int cell = 0; cell < grid.cells; cell++) {
        shore[cell] -= lean * axis[cell];
      }
    }
  }

  /** The quantile of {@link #shore} by area, by bisection. */
  private double levelCovering(double share) {
    double low = 0;
    double high = 0;
    for (double each : shore) {
      low = each < low ? each : low;
      high = each > high ? each : high;
    }
    if (share == 0 || share == 1) {
      // Clear of the finer coasts that are painted later.
      return share == 0 ? low - 0.3 : high + 0.3;
    }
    for (int step = 0; step < 16; step++) {
      double level = (low + high) / 2;
      double covered = 0;
      for (int cell = 0; cell < grid.cells; cell++) {
        covered += shore[cell] < level ? grid.area[cell] : 0;
      }
      low = covered < share ? level : low;
      high = covered < share ? high : level;
    }
    return high;
  }
}
