package halflight.scene;

import org.jspecify.annotations.Nullable;

/** A list of vectors, read in place from wherever the reader found them. */
public abstract class Attribute {
  /** How many elements it has, and how many components each of those. */
  public final int count;

  public final int width;

  protected Attribute(int count, int width) {
    this.count = count;
    this.width = width;
  }

  public abstract double get(int element, int component);

  /**
   * Writes the first components of {@code length} elements, from {@code first} elements in.
   *
   * @param chosen their numbers; null for the first ones, in order
   */
  public void copy(int @Nullable [] chosen, int length, int components, float[] out, int first) {
    for (int i = 0, at = first * components; i < length; i++) {
      int element = chosen == null ? i : chosen[i];
      for (int c = 0; c < components; c++) {
        out[at++] = (float) get(element, c);
      }
    }
  }

  /** The first components of every element. */
  public final float[] toFloats(int components) {
    float[] values = new float[count * components];
    copy(null, count, components, values, 0);
    return values;
  }
}
