package halflight.bake.scatter;

import java.util.List;

/**
 * How light gets through a body, as the table that {@code host/gather.frag} reads. It is a list of
 * texels of four numbers:
 *
 * <ul>
 *   <li>the lattice's counts and resolution;
 *   <li>where the interior's flags start, as a count of numbers;
 *   <li>for each stage, its count of rows, and where its list of their first texels starts.
 * </ul>
 *
 * <p>A row of the first stage lists samples of the surface: see {@link LightSamples}. Each later
 * stage is a sparse matrix, with a texel to an entry: three weights and a column. The columns
 * number the first stage's results, and then those of the stage before.
 */
public record TransportTable(float[] table) {
  public static final int STAGES = 6;

  /** In texels. The table is a whole number of such rows. */
  public static final int WIDTH = 2048;

  private static final int HEADER = 4 * (2 + STAGES);

  static TransportTable of(Lattice lattice, float[] interior, List<SparseMatrix> stages) {
    int lists = HEADER + interior.length;
    int texels = 0;
    for (SparseMatrix stage : stages) {
      lists += stage.rowCount + 1;
      texels += stage.entryCount;
    }
    int texel = lists / 4 + 1;
    float[] table = new float[4 * WIDTH * ((texel + texels) / WIDTH + 1)];
    for (int axis = 0; axis < 3; axis++) {
      table[axis] = lattice.counts()[axis];
    }
    table[3] = lattice.resolution();
    table[4] = HEADER;
    System.arraycopy(interior, 0, table, HEADER, interior.length);
    int list = HEADER + interior.length;
    for (int i = 0; i < STAGES; i++) {
      SparseMatrix stage = stages.get(i);
      table[8 + 4 * i] = stage.rowCount;
      table[9 + 4 * i] = list;
      write(stage, table, list, texel);
      list += stage.rowCount + 1;
      texel += stage.entryCount;
    }
    return new TransportTable(table);
  }

  public Lattice lattice() {
    return new Lattice(new int[] {(int) table[0], (int) table[1], (int) table[2]}, (int) table[3]);
  }

  public int rowCount(int stage) {
    return (int) table[8 + 4 * stage];
  }

  /** Where a stage's list of its rows' first texels starts, as a count of numbers. */
  public int listOf(int stage) {
    return (int) table[9 + 4 * stage];
  }

  /** The row's entries end at the next row's first texel. */
  public int firstTexel(int stage, int row) {
    return (int) table[listOf(stage) + row];
  }

  /**
   * What {@code host/gather.frag} finds before it fills the atlas: the deep light that leaves each
   * of the finest patches. {@code lit} is the first stage's results. Both have three numbers to a
   * row.
   */
  float[] deepLight(float[] lit) {
    float[] before = lit;
    for (int stage = 1; stage < STAGES - 1; stage++) {
      float[] results = new float[3 * rowCount(stage)];
      for (int row = 0; row < rowCount(stage); row++) {
        int end = 4 * firstTexel(stage, row + 1);
        for (int at = 4 * firstTexel(stage, row); at < end; at += 4) {
          int column = 3 * (int) table[at + 3];
          float[] source = column < lit.length ? lit : before;
          column -= column < lit.length ? 0 : lit.length;
          for (int channel = 0; channel < 3; channel++) {
            results[3 * row + channel] += table[at + channel] * source[column + channel];
          }
        }
      }
      before = results;
    }
    return before;
  }

  private static void write(SparseMatrix stage, float[] table, int list, int firstTexel) {
    int[] starts = new int[stage.rowCount + 1];
    int[] sorted = stage.byRow(starts);
    for (int row = 0; row < starts.length; row++) {
      table[list + row] = firstTexel + starts[row];
    }
    for (int i = 0; i < 4 * sorted.length; i++) {
      table[4 * firstTexel + i] = stage.entries[4 * sorted[i / 4] + i % 4];
    }
  }
}
