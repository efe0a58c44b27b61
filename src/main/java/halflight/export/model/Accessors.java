package halflight.export.model;

import static halflight.export.model.GltfBuilder.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Adds arrays to a glTF file. Each method gives the index of its accessor. */
final class Accessors {
  private static final int UNSIGNED_SHORT = 5123;
  private static final int UNSIGNED_INT = 5125;
  private static final int FLOAT = 5126;
  private static final int VERTICES = 34962;
  private static final int INDICES = 34963;

  private final GltfBuilder file;

  Accessors(GltfBuilder file) {
    this.file = file;
  }

  int attribute(float[] values, int width) {
    return add(floats(values, width, "target", VERTICES));
  }

  int positions(float[] values) {
    return add(withBounds(floats(values, 3, "target", VERTICES), values, 3));
  }

  /** A morph target's. Most move few vertices, and are then sparse. */
  int offsets(float[] values) {
    int count = values.length / 3;
    // glTF has no sparse accessor of no elements.
    int[] moved =
        IntStream.range(0, count)
            .filter(
                i ->
                    i == 0
                        || values[3 * i] != 0
                        || values[3 * i + 1] != 0
                        || values[3 * i + 2] != 0)
            .toArray();
    if (2 * moved.length > count) {
      return positions(values);
    }
    float[] kept = new float[3 * moved.length];
    for (int i = 0; i < moved.length; i++) {
      System.arraycopy(values, 3 * moved[i], kept, 3 * i, 3);
    }
    Map<String, Object> sparse = object("count", moved.length);
    sparse.put("indices", object("bufferView", view(moved), "componentType", UNSIGNED_INT));
    sparse.put("values", object("bufferView", view(kept)));
    return add(
        withBounds(
            object("count", count, "componentType", FLOAT, "type", "VEC3", "sparse", sparse),
            values,
            3));
  }

  int joints(short[] values) {
    int view =
        file.view(2 * values.length, into -> into.asShortBuffer().put(values), "target", VERTICES);
    return add(accessor(view, UNSIGNED_SHORT, values.length, 4));
  }

  int indices(int[] values) {
    return add(accessor(view(values, "target", INDICES), UNSIGNED_INT, values.length, 1));
  }

  int times(float[] values) {
    return add(withBounds(floats(values, 1), values, 1));
  }

  /** For what is not of vertices: keys, matrices and instances. */
  int data(float[] values, int width) {
    return add(floats(values, width));
  }

  private Map<String, Object> floats(float[] values, int width, Object... ofView) {
    return accessor(view(values, ofView), FLOAT, values.length, width);
  }

  private int view(float[] values, Object... members) {
    return file.view(4 * values.length, into -> into.asFloatBuffer().put(values), members);
  }

  private int view(int[] values, Object... members) {
    return file.view(4 * values.length, into -> into.asIntBuffer().put(values), members);
  }

  private int add(Map<String, Object> accessor) {
    return file.add("accessors", accessor);
  }

  private static Map<String, Object> accessor(int view, int type, int length, int width) {
    String shape = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + width;
    return object(
        "bufferView", view, "count", length / width, "componentType", type, "type", shape);
  }

  private static Map<String, Object> withBounds(
      Map<String, Object> accessor, float[] values, int width) {
    List<Float> least = new ArrayList<>();
    List<Float> most = new ArrayList<>();
    for (int axis = 0; axis < width; axis++) {
      float low = values[axis];
      float high = low;
      for (int i = axis; i < values.length; i += width) {
        low = values[i] < low ? values[i] : low;
        high = values[i] > high ? values[i] : high;
      }
      least.add(low);
      most.add(high);
    }
    accessor.putAll(object("min", least, "max", most));
    return accessor;
  }
}
