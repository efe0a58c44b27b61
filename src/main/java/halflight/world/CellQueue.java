package halflight.world;

import java.util.Arrays;

/**
 * A binary heap of cells, least key first. {@code PriorityQueue} would box each entry, and leaves
 * the order of equal keys to the platform.
 */
final class CellQueue {
  private int[] cells = new int[1024];
  private double[] keys = new double[1024];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(int cell, double key) {
    if (size == cells.length) {
      cells = Arrays.copyOf(cells, 2 * size);
      keys = Arrays.copyOf(keys, 2 * size);
    }
    int at = size++;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) {
      move((at - 1) >> 1, at);
    }
    cells[at] = cell;
    keys[at] = key;
  }

  int take() {
    int least = cells[0];
    size--;
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) {
        child++;
      }
      if (keys[child] >= keys[size]) {
        break;
      }
      move(child, at);
      at = child;
    }
    move(size, at);
    return least;
  }

  private void move(int from, int to) {
    cells[to] = cells[from];
    keys[to] = keys[from];
  }
}
