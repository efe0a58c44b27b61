package halflight.mesh.read;

import halflight.io.file.Bytes;
import org.jspecify.annotations.Nullable;

/** A glTF accessor, read in place: a count that the file merely claims takes no memory. */
final class Accessor {
  static final int UNSIGNED_INT = 5125;
  static final int FLOAT = 5126;
  private static final int BYTE = 5120;
  private static final int SHORT = 5122;

  final Entry entry;
  final int count;
  final int width;
  final int type;

  /** Of one component, in bytes. */
  final int size;

  final byte[] bytes;
  final int start;
  final int stride;
  private final double scale;

  /** With no {@code view}, every element is zero. */
  Accessor(Entry entry, @Nullable Slice view, int viewStride) {
    this.entry = entry;
    count = entry.whole("count");
    width = width(entry.text("type", ""));
    type = entry.whole("componentType");
    if (width <= 0 || type < BYTE || type > FLOAT || type == UNSIGNED_INT - 1) {
      throw entry.refusal("there is no such type or componentType");
    }
    size = type < SHORT ? 1 : type < UNSIGNED_INT ? 2 : 4;
    int signBits = type == BYTE || type == SHORT ? 1 : 0;
    scale = entry.flag("normalized") && size < 4 ? 1.0 / ((1 << (size * 8 - signBits)) - 1) : 1;
    stride = view == null ? 0 : Math.max(viewStride, width * size);
    Slice data =
        view == null
            ? Slice.of(new byte[width * size])
            : view.cut(entry, Math.max(0, (count - 1.0) * stride + width * size));
    bytes = data.bytes();
    start = data.start();
  }

  /** This accessor, if it has so many elements of so many components. */
  Accessor covering(int elements, int components) {
    if (count < elements || width < components) {
      throw entry.refusal("it has fewer elements or components than its use needs");
    }
    return this;
  }

  double get(int element, int component) {
    int bits = bits(element, component);
    if (type == FLOAT) {
      return Float.intBitsToFloat(bits);
    }
    int value = type == BYTE ? (byte) bits : type == SHORT ? (short) bits : bits;
    return scale == 1 ? value : Math.max(value * scale, -1);
  }

  /** A component as an unsigned integer, which past 2³¹ is negative. */
  int bits(int element, int component) {
    return Bytes.integer(bytes, start + element * stride + component * size, size);
  }

  /** Writes the first components of the chosen elements, from {@code first} elements in. */
  void copy(int[] elements, int components, float[] out, int first) {
    for (int i = 0, at = first * components; i < elements.length; i++) {
      for (int c = 0; c < components; c++) {
        out[at++] = (float) get(elements[i], c);
      }
    }
  }

  private static int width(String type) {
    int vector = type.length() == 4 && type.startsWith("VEC") ? type.charAt(3) - '0' : 0;
    return type.equals("SCALAR") ? 1 : type.equals("MAT4") ? 16 : vector <= 4 ? vector : 0;
  }
}
