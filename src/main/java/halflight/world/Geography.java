package halflight.world;

import halflight.look.World;
import halflight.look.param.Param;
import halflight.look.param.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rocky world on a coarse grid, as the cube maps that {@code world/fields.glsl} reads. It is
 * built in short steps, so that a worker can turn to a newer request between any two.
 */
public final class Geography {
  /** Cells to a side of the cube. Maps of every size are painted from this grid. */
  public static final int WHOLE = 128;

  /** The same for a sketch, which has the same coasts and ranges but other rivers. */
  public static final int ROUGH = 22;

  private static final int CELLS_A_STEP = 8192;
  private static final List<Param> READS =
      List.of(World.SEED, World.SEA_LEVEL, World.CONTINENTS, World.MOUNTAINS, World.CRATERS);

  /** A stream with less flow than this is never drawn. */
  private static final double LEAST_RIVER = 3e-6;

  public final int side;

  private final Values world;
  private final List<Runnable> steps = new ArrayList<>();
  private @Nullable CubeGrid grid;
  private @Nullable Relief relief;
  private @Nullable Rain rain;
  private @Nullable Drainage drainage;

  public Geography(Values world, int side) {
    this.world = world;
    this.side = side;
    steps.add(() -> grid = CubeGrid.of(side));
    steps.add(() -> relief = new Relief(grid(), world));
    int cells = 6 * side * side;
    for (int cell = 0; cell < cells; cell += CELLS_A_STEP) {
      int first = cell;
      steps.add(() -> relief().raise(first, Math.min(first + CELLS_A_STEP, cells)));
    }
    steps.add(() -> relief().fillSea());
    steps.add(() -> rain = new Rain(grid(), relief(), world));
    // Craters last only where little wears the ground down.
    double wear = 0.65 * (1 - world.get(World.CRATERS));
    steps.add(() -> drainage = new Drainage(grid(), relief(), rain(), wear));
  }

  /** Whether it serves for these values too: climate, clouds and colours do not change it. */
  public boolean isOf(Values other) {
    for (Param param : READS) {
      if (!world.json(param).equals(other.json(param))) {
        return false;
      }
    }
    return true;
  }

  public boolean isBuilt() {
    return steps.isEmpty();
  }

  /** Takes the next step. */
  public void step() {
    steps.remove(0).run();
  }

  /** Takes all the steps that are left. */
  public Geography built() {
    while (!isBuilt()) {
      step();
    }
    return this;
  }

  /** For each cell: the shore, the height, the uplift and the coordinate across ranges. */
  public float[] landTexels() {
    return texels(relief().shore, drainage().height, relief().uplift, relief().across);
  }

  /** For each cell: the rain, the way from the sea, a lake's depth, and the flow's fourth root. */
  public float[] waterTexels() {
    double[] stream = new double[grid().cells];
    for (int cell = 0; cell < stream.length; cell++) {
      stream[cell] = Math.sqrt(Math.sqrt(drainage().flow[cell]));
    }
    return texels(rain().fall, rain().inland, drainage().lake, stream);
  }

  /** For each cell: where its stretch of river starts, and its flow. That is 0 if it has none. */
  public float[] sourceTexels() {
    return riverTexels(false);
  }

  /** For each cell: where its stretch of river ends, and its flow. */
  public float[] mouthTexels() {
    return riverTexels(true);
  }

  CubeGrid grid() {
    return Objects.requireNonNull(grid);
  }

  Relief relief() {
    return Objects.requireNonNull(relief);
  }

  Rain rain() {
    return Objects.requireNonNull(rain);
  }

  Drainage drainage() {
    return Objects.requireNonNull(drainage);
  }

  private float[] riverTexels(boolean isEnd) {
    CubeGrid cube = grid();
    int[] receiver = drainage().receiver;
    double[] flow = drainage().flow;
    float[] texels = new float[4 * cube.cells];
    for (int cell = 0; cell < cube.cells; cell++) {
      if (receiver[cell] != cell && flow[cell] >= LEAST_RIVER) {
        int at = isEnd ? receiver[cell] : cell;
        int next = receiver[at];
        // Moving each point downstream cuts the grid's corners.
        texels[4 * cell] = (float) (0.55 * cube.x[at] + 0.45 * cube.x[next]);
        texels[4 * cell + 1] = (float) (0.55 * cube.y[at] + 0.45 * cube.y[next]);
        texels[4 * cell + 2] = (float) (0.55 * cube.z[at] + 0.45 * cube.z[next]);
        texels[4 * cell + 3] = (float) flow[cell];
      }
    }
    return texels;
  }

  private static float[] texels(double[] red, double[] green, double[] blue, double[] alpha) {
    float[] texels = new float[4 * red.length];
    for (int cell = 0; cell < red.length; cell++) {
      texels[4 * cell] = (float) red[cell];
      texels[4 * cell + 1] = (float) green[cell];
      texels[4 * cell + 2] = (float) blue[cell];
      texels[4 * cell + 3] = (float) alpha[cell];
    }
    return texels;
  }
}
