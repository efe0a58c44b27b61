package halflight.io.scan;

import halflight.color.SrgbTables;
import halflight.color.Unorm;
import halflight.io.file.Limits;
import halflight.io.scan.PlyHeader.Column;
import halflight.json.BadInputException;
import java.util.List;

/** Reads one element of a PLY file. The caller first asks for the columns that it wants. */
final class PlyTable {
  /** Past this, floats would lose a scan's detail, so positions are taken from the first one. */
  private static final double FAR = 1000;

  /** A column of lists: all their values, and where each row's end. Floats are held as bits. */
  record Lists(IntList values, int[] ends, boolean isOfFloats) {}

  /** Where a column's values go. */
  private static final class Sink {
    final int type;
    final int lengthType;
    float[] floats = new float[0];
    int width;
    int component;
    boolean isPosition;
    Lists lists = NO_LISTS;

    Sink(Column column) {
      type = column.type();
      lengthType = column.lengthType();
    }
  }

  static final Lists NO_LISTS = new Lists(new IntList(0), new int[0], false);

  final int rows;

  /** What the positions are relative to. */
  final double[] origin = new double[3];

  private final List<Column> columns;
  private final PlyValues values;
  private final Sink[] sinks;
  private int white;

  PlyTable(PlyHeader.Table table, PlyValues values) {
    this.values = values;
    columns = table.columns();
    sinks = new Sink[columns.size()];
    double rowBytes = 0;
    for (int i = 0; i < sinks.length; i++) {
      sinks[i] = new Sink(columns.get(i));
      rowBytes += values.size(columns.get(i).isList() ? sinks[i].lengthType : sinks[i].type);
    }
    values.need(rowBytes * table.rows());
    rows = sinks.length == 0 ? 0 : (int) table.rows();
    Limits.checkVertices(rows);
  }

  /**
   * Room for a vector to each row, which {@link #read} fills; empty if no set of names is there.
   */
  float[] vectors(int width, String... namesInSets) {
    for (int first = 0; first < namesInSets.length; first += width) {
      boolean hasAll = true;
      for (int i = 0; i < width; i++) {
        hasAll &= find(namesInSets[first + i], false) >= 0;
      }
      if (hasAll) {
        float[] vectors = new float[rows * width];
        for (int i = 0; i < width; i++) {
          Sink sink = sinks[find(namesInSets[first + i], false)];
          sink.floats = vectors;
          sink.width = width;
          sink.component = i;
          sink.isPosition = namesInSets[first].equals("x");
        }
        return vectors;
      }
    }
    return new float[0];
  }

  /** The same for colours, which {@link #linearize} then finishes. */
  float[] colors() {
    float[] colors =
        vectors(
            3,
            "red",
            "green",
            "blue",
            "r",
            "g",
            "b",
            "diffuse_red",
            "diffuse_green",
            "diffuse_blue");
    for (Sink sink : sinks) {
      white = sink.floats == colors ? PlyValues.white(sink.type) : white;
    }
    return colors;
  }

  /** They are sRGB. As floats they run to 1, or to 255. */
  void linearize(float[] colors) {
    float scale = white;
    for (int i = 0; white == 0 && i < colors.length; i++) {
      scale = Math.max(scale, colors[i] > 2 ? 255 : 1);
    }
    for (int i = 0; i < colors.length; i++) {
      colors[i] = SrgbTables.decode(Unorm.toByte(colors[i] / scale));
    }
  }

  /** Room for the first of these columns of lists that is there; else {@link #NO_LISTS}. */
  Lists lists(boolean isOfFloats, String... names) {
    for (String name : names) {
      if (find(name, true) >= 0) {
        Lists lists = new Lists(new IntList(3 * rows), new int[rows], isOfFloats);
        sinks[find(name, true)].lists = lists;
        return lists;
      }
    }
    return NO_LISTS;
  }

  void read() {
    for (int row = 0; row < rows; row++) {
      for (Sink sink : sinks) {
        if (sink.lengthType != PlyValues.NO_TYPE) {
          readList(sink, row);
          continue;
        }
        double value = values.next(sink.type);
        if (sink.isPosition) {
          if (row == 0 && Math.abs(value) > FAR) {
            origin[sink.component] = value;
          }
          value -= origin[sink.component];
        }
        if (sink.width > 0) {
          sink.floats[row * sink.width + sink.component] = (float) value;
        }
      }
    }
  }

  private void readList(Sink sink, int row) {
    double length = values.next(sink.lengthType);
    if (!(length >= 0)) {
      throw new BadInputException("the length of a list is negative, or not a number");
    }
    values.need(length * values.size(sink.type));
    Lists lists = sink.lists;
    boolean isKept = lists.ends.length > 0;
    Limits.checkVertices(
        isKept ? (lists.values.size + (int) length) / (lists.isOfFloats ? 2 : 1) : 0);
    for (int i = (int) length; i > 0; i--) {
      double value = values.next(sink.type);
      if (lists.isOfFloats) {
        lists.values.add(Float.floatToRawIntBits((float) value));
      } else if (isKept) {
        lists.values.add(Math.abs(value) < Integer.MAX_VALUE ? (int) value : Integer.MAX_VALUE);
      }
    }
    if (isKept) {
      lists.ends[row] = lists.values.size;
    }
  }

  private int find(String name, boolean isList) {
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).name().equals(name) && columns.get(i).isList() == isList) {
        return i;
      }
    }
    return -1;
  }
}
