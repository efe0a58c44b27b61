package halflight.io.scan;

/** A growing list of ints, without boxes. */
final class IntList {
  int[] values;
  int size;

  IntList(int room) {
    values = new int[room];
  }

  void add(int value) {
    int at = extend(1);
    values[at] = value;
  }

  /** Makes room for more values, which the caller writes. Returns the place of the first. */
  int extend(int count) {
    if (size + count > values.length) {
      values = resized(2 * size + count + 16);
    }
    size += count;
    return size - count;
  }

  /** It may be the list's own array. */
  int[] toArray() {
    return size == values.length ? values : resized(size);
  }

  /** In the browser, {@code Arrays.copyOf} goes value by value and this does not. */
  private int[] resized(int length) {
    int[] resized = new int[length];
    System.arraycopy(values, 0, resized, 0, size);
    return resized;
  }
}
