package halflight.io.scan;

import halflight.color.SrgbTables;
import halflight.color.Unorm;
import halflight.io.file.Limits;
import halflight.io.scan.PlyHeader.Property;
import halflight.json.BadInputException;
import java.util.List;

/** Reads one element of a PLY file. The caller first asks for the columns that it wants. */
final class PlyTable {
  /** Past this, floats would lose a scan's detail, so positions are taken from the first one. */
  private static final double FAR = 1000;

  /** A column of lists: all their values, and where each row's end. Floats are held as bits. */
  record Lists(IntList values, int[] ends, boolean isOfFloats) {}

  /** Where a column's values go. */
  private static final class Destination {
    final int type;
    final int lengthType;
    float[] floats = new float[0];
    int width;
    int component;
    boolean isPosition;
    Lists lists = NO_LISTS;

    Destination(Property column) {
      type = column.type();
      lengthType = column.lengthType();
    }
  }

  static final Lists NO_LISTS = new Lists(new IntList(0), new int[0], false);

  final int rows;

  /** What the positions are relative to. */
  final double[] origin = new double[3];

  private final List<Property> columns;
  private final PlyValues values;
  private final Destination[] destinations;
  private int white;

  PlyTable(PlyHeader.Element element, PlyValues values) {
    this.values = values;
    columns = element.properties();
    destinations = new Destination[columns.size()];
    double rowBytes = 0;
    for (int i = 0; i < destinations.length; i++) {
      destinations[i] = new Destination(columns.get(i));
      rowBytes +=
          values.size(columns.get(i).isList() ? destinations[i].lengthType : destinations[i].type);
    }
    values.need(rowBytes * element.rows());
    rows = destinations.length == 0 ? 0 : (int) element.rows();
    Limits.checkVertices(rows);
  }

  /**
   * An array with a vector for each row, which {@link #read} fills from the first set of {@code
   * width} names that the element has. It is empty if it has none of the sets.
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
          Destination destination = destinations[find(namesInSets[first + i], false)];
          destination.floats = vectors;
          destination.width = width;
          destination.component = i;
          destination.isPosition = namesInSets[first].equals("x");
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
    for (Destination destination : destinations) {
      white = destination.floats == colors ? PlyValues.white(destination.type) : white;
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
        destinations[find(name, true)].lists = lists;
        return lists;
      }
    }
    return NO_LISTS;
  }

  void read() {
    for (int row = 0; row < rows; row++) {
      for (Destination destination : destinations) {
        if (destination.lengthType != PlyValues.NO_TYPE) {
          readList(destination, row);
          continue;
        }
        double value = values.next(destination.type);
        if (destination.isPosition) {
          if (row == 0 && Math.abs(value) > FAR) {
            origin[destination.component] = value;
          }
          value -= origin[destination.component];
        }
        if (destination.width > 0) {
          destination.floats[row * destination.width + destination.component] = (float) value;
        }
      }
    }
  }

  private void readList(Destination destination, int row) {
    double length = values.next(destination.lengthType);
    if (!(length >= 0)) {
      throw new BadInputException("the length of a list is negative, or not a number");
    }
    values.need(length * values.size(destination.type));
    Lists lists = destination.lists;
    int count = (int) length;
    if (lists.ends.length == 0) {
      for (int i = 0; i < count; i++) {
        values.next(destination.type);
      }
      return;
    }
    if (lists.isOfFloats) {
      Limits.checkVertices((lists.values.size + count) / 2);
      for (int i = 0; i < count; i++) {
        lists.values.add(Float.floatToRawIntBits((float) values.next(destination.type)));
      }
    } else {
      Limits.checkVertices(lists.values.size + count);
      values.nextIndices(destination.type, count, lists.values);
    }
    lists.ends[row] = lists.values.size;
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
