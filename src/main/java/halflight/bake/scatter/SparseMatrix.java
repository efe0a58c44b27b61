package halflight.bake.scatter;

import java.util.Arrays;

/**
 * A matrix of red, green and blue weights, most of them zero, that is built by adding to entries.
 */
final class SparseMatrix {
  private static final int LONGEST_ROW = 64;

  final int rowCount;

  /** Four for each entry: its weights, then its column. */
  float[] entries = new float[1 << 12];

  int[] rows = new int[entries.length / 4];
  int entryCount;

  /**
   * Open addressing; a slot holds an entry plus one. A map of boxed keys is several times slower.
   */
  private int[] slots = new int[2 * rows.length];

  SparseMatrix(int rowCount) {
    this.rowCount = rowCount;
  }

  void add(int row, int column, int channel, double weight) {
    int at = 4 * entry(row, column);
    entries[at + channel] += (float) weight;
  }

  /** Adds the same to all three channels. */
  void add(int row, int column, double weight) {
    int at = 4 * entry(row, column);
    for (int channel = 0; channel < 3; channel++) {
      entries[at + channel] += (float) weight;
    }
  }

  void add(int row, int column, double[] weights, double factor) {
    int at = 4 * entry(row, column);
    for (int channel = 0; channel < 3; channel++) {
      entries[at + channel] += (float) (weights[channel] * factor);
    }
  }

  /** Ends a row with four numbers that need be no entry, and that nothing is added to. */
  void append(int row, float[] first, double last) {
    if (entryCount == rows.length) {
      grow();
    }
    rows[entryCount] = row;
    for (int i = 0; i < 3; i++) {
      entries[4 * entryCount + i] = first[i];
    }
    entries[4 * entryCount++ + 3] = (float) last;
  }

  /** Three for each row. */
  float[] rowSums() {
    float[] sums = new float[3 * rowCount];
    for (int i = 0; i < 3 * entryCount; i++) {
      sums[3 * rows[i / 3] + i % 3] += entries[i / 3 * 4 + i % 3];
    }
    return sums;
  }

  void scale(int channel, double factor) {
    for (int entry = 0; entry < entryCount; entry++) {
      entries[4 * entry + channel] *= (float) factor;
    }
  }

  /** The entries, sorted by row. Those of row r start at {@code starts[r]}, which this fills in. */
  int[] byRow(int[] starts) {
    for (int entry = 0; entry < entryCount; entry++) {
      starts[rows[entry]]++;
    }
    for (int row = 0; row < rowCount; row++) {
      starts[row + 1] += starts[row];
    }
    int[] sorted = new int[entryCount];
    for (int entry = entryCount - 1; entry >= 0; entry--) {
      sorted[--starts[rows[entry]]] = entry;
    }
    return sorted;
  }

  /**
   * The same with its longest rows cut short, since a frame waits for them. Large entries stay, and
   * an even sample of the small ones takes on their sum. None may be negative.
   */
  SparseMatrix thinned() {
    SparseMatrix thinned = new SparseMatrix(rowCount);
    int[] starts = new int[rowCount + 1];
    int[] sorted = byRow(starts);
    double[] passedOver = new double[3];
    double[] kept = new double[3];
    for (int row = 0; row < rowCount; row++) {
      int[] own = Arrays.copyOfRange(sorted, starts[row], starts[row + 1]);
      double large = own.length <= LONGEST_ROW ? 0 : leastLarge(own);
      Arrays.fill(passedOver, 0);
      double due = large / 2;
      for (int i = 0; i < own.length; i++) {
        int at = 4 * own[i];
        boolean isSmall = size(own[i]) < large;
        double[] weights = isSmall ? passedOver : kept;
        for (int channel = 0; channel < 3; channel++) {
          weights[channel] += entries[at + channel];
        }
        due += isSmall ? size(own[i]) : 0;
        if (!isSmall || due >= large) {
          thinned.add(row, (int) entries[at + 3], weights, 1);
          Arrays.fill(weights, 0);
          due -= isSmall ? large : 0;
        }
      }
    }
    return thinned;
  }

  /** The size at which the entries above it, and one for each such sum of the rest, fill a row. */
  private double leastLarge(int[] row) {
    double large = Double.MAX_VALUE;
    for (int pass = 0; pass < 3; pass++) {
      double small = 0;
      int room = LONGEST_ROW;
      for (int entry : row) {
        small += size(entry) < large ? size(entry) : 0;
        room -= size(entry) < large ? 0 : 1;
      }
      large = small / Math.max(room, 1);
    }
    return large;
  }

  private double size(int entry) {
    return entries[4 * entry] + entries[4 * entry + 1] + entries[4 * entry + 2];
  }

  private int entry(int row, int column) {
    int slot = slotOf(row, column);
    if (slots[slot] == 0) {
      if (entryCount == rows.length) {
        grow();
        slot = slotOf(row, column);
      }
      rows[entryCount] = row;
      entries[4 * entryCount + 3] = column;
      slots[slot] = ++entryCount;
    }
    return slots[slot] - 1;
  }

  /** A row's entries lie near each other, since they are mostly added one after another. */
  private int slotOf(int row, int column) {
    int mask = slots.length - 1;
    int slot = (((row * 0x9e3779b1) >>> 7) + ((column * 0x85ebca6b) >>> 24)) & mask;
    while (slots[slot] > 0
        && (rows[slots[slot] - 1] != row || entries[4 * slots[slot] - 1] != column)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    entries = Arrays.copyOf(entries, 4 * entries.length);
    rows = Arrays.copyOf(rows, 4 * rows.length);
    slots = new int[2 * rows.length];
    for (int entry = 0; entry < entryCount; entry++) {
      slots[slotOf(rows[entry], (int) entries[4 * entry + 3])] = entry + 1;
    }
  }
}
