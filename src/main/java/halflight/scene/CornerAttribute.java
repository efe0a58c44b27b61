package halflight.scene;

import org.jspecify.annotations.Nullable;

/**
 * An attribute of a format that gives each corner of a face an index of its own into the values.
 */
public final class CornerAttribute extends Attribute {
  /**
   * A primitive's vertices.
   *
   * @param corners from {@code first} on: for each vertex, one of the corners that it stands for
   */
  public record Vertices(int[] corners, int first, int count) {}

  private final float[] values;
  private final int[] indices;
  private final int[] corners;
  private final int first;

  /** {@code indices} has an element's number for each corner. A negative one stands for zeros. */
  public CornerAttribute(float[] values, int width, int[] indices, Vertices vertices) {
    super(vertices.count, width);
    this.values = values;
    this.indices = indices;
    corners = vertices.corners;
    first = vertices.first;
  }

  @Override
  public double get(int element, int component) {
    int index = indices[corners[first + element]];
    return index < 0 ? 0 : values[index * width + component];
  }

  /** The same as the inherited one, without a call for each value. */
  @Override
  public void copy(int @Nullable [] chosen, int length, int components, float[] out, int firstOut) {
    for (int i = 0, at = firstOut * components; i < length; i++) {
      int from = indices[corners[first + (chosen == null ? i : chosen[i])]] * width;
      for (int c = 0; c < components; c++) {
        out[at++] = from < 0 ? 0 : values[from + c];
      }
    }
  }
}
