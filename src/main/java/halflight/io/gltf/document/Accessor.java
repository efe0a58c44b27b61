package halflight.io.gltf.document;

import halflight.io.file.Bytes;
import halflight.io.file.TypedViews;
import halflight.scene.Attribute;
import org.jspecify.annotations.Nullable;

/** A glTF accessor, read in place: a count that the file merely claims takes no memory. */
public final class Accessor extends Attribute {
  public static final int UNSIGNED_INT = 5125;
  private static final int FLOAT = 5126;
  private static final int BYTE = 5120;
  private static final int SHORT = 5122;

  public final int type;

  /** Of one component, in bytes. */
  public final int size;

  private final byte[] bytes;
  private final int start;
  private final int stride;
  private final double scale;
  private final TypedViews views;

  /** With no {@code view}, every element is zero. */
  public Accessor(GltfObject json, @Nullable ByteRange view, int viewStride, TypedViews views) {
    super(json.whole("count"), width(json.text("type", "")));
    this.views = views;
    type = json.whole("componentType");
    if (width <= 0 || type < BYTE || type > FLOAT || type == UNSIGNED_INT - 1) {
      throw json.refusal("there is no such type or componentType");
    }
    size = type < SHORT ? 1 : type < UNSIGNED_INT ? 2 : 4;
    int signBits = type == BYTE || type == SHORT ? 1 : 0;
    scale = json.flag("normalized") && size < 4 ? 1.0 / ((1 << (size * 8 - signBits)) - 1) : 1;
    stride = view == null ? 0 : Math.max(viewStride, width * size);
    ByteRange data =
        view == null
            ? ByteRange.of(new byte[width * size])
            : view.cut(json, Math.max(0, (count - 1.0) * stride + width * size));
    bytes = data.bytes();
    start = data.start();
  }

  @Override
  public double get(int element, int component) {
    int bits = Bytes.integer(bytes, start + element * stride + component * size, size);
    if (type == FLOAT) {
      return Float.intBitsToFloat(bits);
    }
    int value = type == BYTE ? (byte) bits : type == SHORT ? (short) bits : bits;
    return scale == 1 ? value : Math.max(value * scale, -1);
  }

  /** Floats are moved as they are, which is several times faster than by way of their bytes. */
  @Override
  public void copy(int @Nullable [] chosen, int length, int components, float[] out, int first) {
    if (type != FLOAT || (start | stride) % 4 != 0) {
      super.copy(chosen, length, components, out, first);
      return;
    }
    float[] floats = views.asFloats(bytes);
    int from = start / 4;
    int step = stride / 4;
    int at = components * first;
    if (chosen == null && step == components) {
      System.arraycopy(floats, from, out, at, components * length);
      return;
    }
    for (int i = 0; i < length; i++) {
      for (int c = from + (chosen == null ? i : chosen[i]) * step, end = c + components;
          c < end;
          c++) {
        out[at++] = floats[c];
      }
    }
  }

  /** The first elements as unsigned integers, which past 2³¹ are negative. */
  public int[] integers(int length) {
    int[] values = new int[length];
    if (size == 4 && stride == 4 && start % 4 == 0) {
      System.arraycopy(views.asInts(bytes), start / 4, values, 0, length);
    } else {
      for (int i = 0; i < length; i++) {
        values[i] = Bytes.integer(bytes, start + i * stride, size);
      }
    }
    return values;
  }

  private static int width(String type) {
    int vector = type.length() == 4 && type.startsWith("VEC") ? type.charAt(3) - '0' : 0;
    return type.equals("SCALAR") ? 1 : type.equals("MAT4") ? 16 : vector <= 4 ? vector : 0;
  }
}
